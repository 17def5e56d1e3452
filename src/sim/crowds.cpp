#include "sim/crowds.hpp"

#include "sim/vacancies.hpp"

#include <array>
#include <bit>

namespace xge {
namespace {

/// `Bounds::swept`, in the one form in which the compiler works on both axes at once.
inline Bounds boundsOverAFrame(const Body& body) {
  const auto [position, velocity, size] = std::bit_cast<std::array<std::array<double, 2>, 3>>(body);
  std::array<double, 2> least;
  std::array<double, 2> most;
#pragma GCC unroll 1
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double start = position[axis];
    const double end = start + velocity[axis];
    least[axis] = (end < start ? end : start) - nearMargin;
    most[axis] = (end > start ? end : start) + size[axis] + nearMargin;
  }
  return {static_cast<float>(least[0]), static_cast<float>(least[1]), static_cast<float>(most[0]),
          static_cast<float>(most[1])};
}

}  // namespace

Crowds::Crowds(const WorldView& world, const Paths& paths, const Model& model)
    : world_(world), paths_(paths), handleOf_(model.movableCount) {
  moving_.reserve(model.crowds.size());
  for (const Crowd& crowd : model.crowds) {
    Moving& moving = moving_.emplace_back(Moving{BoxIndex(crowd.fixed ? 0 : crowd.members.size())});
    moving.isLoose = !crowd.fixed;
    moving.isLarge = crowd.members.size() > 4 * BoxIndex::few && !model.wrap.any();
    moving.isRound = true;
    crowd.members.forEach([&](ObjectId id) {
      const Object& object = model.objects[id];
      moving.isRound &= object.round && !object.changesLook && !object.hasHull && !object.pixel;
    });
    if (moving.isLoose && crowd.members.size() == 1 && !model.wrap.any()) {
      crowd.members.forEach([&](ObjectId id) { moving.sole = id; });
    }
  }
}

void Crowds::gather(std::uint32_t crowd) {
  Moving& moving = moving_[crowd];
  moving.move = move_;
  moving.scans = 0;
  const auto fill = [&](auto boundsOf) {
    std::uint32_t* const handles = handleOf_.data();
    moving.index.fill([&](auto add) {
      for (const auto& word : occupied(world_, world_.model->crowds[crowd].members)) {
        forEachBit(word.index, word.bits & world_.flags[word.index].stirring(),
                   [&](ObjectId id) { handles[id] = add(id, boundsOf(id)); });
      }
    });
    gathered_ += moving.index.size();
  };
  if (!pathsArePlain()) return fill([&](ObjectId id) { return paths_.boundsAhead(id); });
  fill([bodies = world_.bodies](ObjectId id) { return boundsOverAFrame(bodies[id]); });
}

std::span<BoxIndex::IdPair> Crowds::thatComeClose(std::span<BoxIndex::IdPair> pairs, bool areRound) const {
  std::size_t kept = 0;
  const auto keepIf = [&](auto comeClose) {
    for (const BoxIndex::IdPair pair : pairs) {
      pairs[kept] = pair;
      kept += comeClose(pair.first, pair.second) ? 1 : 0;
    }
  };
  const auto plain = [bodies = world_.bodies](ObjectId id) {
    return Trail{bodies[id].position, bodies[id].size, bodies[id].velocity};
  };
  if (!pathsArePlain()) {
    keepIf([&](ObjectId a, ObjectId b) { return boxesComeClose(trailOf(a), trailOf(b)); });
  } else if (areRound) {
    keepIf([&](ObjectId a, ObjectId b) { return circlesComeClose(plain(a), plain(b)); });
  } else {
    keepIf([&](ObjectId a, ObjectId b) { return boxesComeClose(plain(a), plain(b)); });
  }
  return pairs.first(kept);
}

void Crowds::catchUp() {
  for (const ObjectId id : paths_.freshChanges()) {
    const std::uint32_t crowd = world_.model->objects[id].crowd;
    if (crowd == none || moving_[crowd].move != move_ || !world_.tangible(id)) continue;
    moving_[crowd].index.put(id, handleOf_[id], paths_.boundsAhead(id));
  }
}

}  // namespace xge
