#include "sim/pile_walk.hpp"

#include <algorithm>
#include <span>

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

/// The lowest rank from `second_` of a tangible member.
std::uint32_t PileWalk::nextPartner(const Crowd& crowd) const {
  // Ranks rise with ids among the movable objects and among the scenery, and a crowd with sleepers has both.
  const ObjectId firstScenery = frame_.model.movableCount;
  const std::uint32_t movable = nextAmong(crowd, {0, firstScenery});
  return crowd.fixed ? std::min(movable, nextAmong(crowd, {firstScenery, frame_.model.firstStandIn}))
                     : movable;
}

std::uint32_t PileWalk::nextAmong(const Crowd& crowd, Range ids) const {
  const std::span<const Object> objects = ids.of(frame_.model.objects);
  const auto first =
      ids.first +
      static_cast<ObjectId>(std::ranges::lower_bound(objects, second_, {}, &Object::rank) - objects.begin());
  auto word = std::ranges::lower_bound(crowd.members, wordOf(first), {}, &IdSet::Word::index);
  for (; word != crowd.members.end() && word->index * 64 < ids.end; ++word) {
    Bits bits = word->bits & frame_.world.flags[word->index].tangible();
    if (word->index == wordOf(first)) bits &= ~(bitOf(first) - 1);
    if (bits == 0) continue;
    const ObjectId id = firstIn(word->index, bits);
    return id < ids.end ? frame_.model.objects[id].rank : none;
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
