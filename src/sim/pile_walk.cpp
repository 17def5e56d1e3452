#include "sim/pile_walk.hpp"

#include <algorithm>
#include <bit>

namespace xge {
namespace {

// Partners are tried one by one until that has cost a share of what a search for them all would.
constexpr std::size_t fewestTries = 4;
constexpr std::size_t foundForATry = 8;

}  // namespace

void PileWalk::moveTo(std::uint32_t rank) {
  first_ = rank;
  second_ = rank + 1;
  tries_ = 0;
}

void PileWalk::feed(const TouchQueue& queue, const Examine& examine) {
  const Model& model = frame_.model;
  while (isUnderWay() && queue.hasNoneBefore(TouchQueue::soonest(frame_.paths.now(), first_, second_))) {
    const ObjectId id = model.byRank[first_];
    std::uint32_t next = none;
    if (model.objects[id].crowd != none && frame_.paths.isColliding(id)) {
      if (++tries_ > fewestTries + lastFound_ / foundForATry) {
        examineTheRest(id, examine);
      } else {
        for (const std::uint32_t partner : model.crowds[model.objects[id].crowd].partners) {
          next = std::min(next, nextPartner(model.crowds[partner]));
        }
      }
    }
    if (next == none) {
      moveTo(first_ + 1);
    } else {
      second_ = next + 1;
      examine({id, model.byRank[next]});
    }
  }
}

/// The lowest rank from `second_` of a tangible member. Within a crowd, ranks rise with ids.
std::uint32_t PileWalk::nextPartner(const Crowd& crowd) const {
  const std::vector<Object>& objects = frame_.model.objects;
  const auto isPast = [&](const IdSet::Word& word) {
    return objects[word.index * 64 + static_cast<ObjectId>(std::bit_width(word.bits)) - 1].rank < second_;
  };
  for (auto word = std::ranges::partition_point(crowd.members, isPast); word != crowd.members.end(); ++word) {
    for (Bits bits = word->bits & frame_.world.flags[word->index].tangible(); bits != 0; bits &= bits - 1) {
      const std::uint32_t rank = objects[firstIn(word->index, bits)].rank;
      if (rank >= second_) return rank;
    }
  }
  return none;
}

void PileWalk::examineTheRest(ObjectId id, const Examine& examine) {
  const Model& model = frame_.model;
  const Trail ahead = crowds_.trailOf(id);
  lastFound_ = 0;
  for (const std::uint32_t partner : model.crowds[model.objects[id].crowd].partners) {
    crowds_.searchAlong(partner, id, ahead, none, [&](ObjectId other) {
      ++lastFound_;
      if (model.objects[other].rank >= second_) examine({id, other});
    });
  }
}

}  // namespace xge
