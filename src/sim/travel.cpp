#include "sim/travel.hpp"

#include "sim/vacancies.hpp"

#include <algorithm>
#include <cmath>

namespace xge {

void wrapRound(const WorldView& world) {
  const Wrap wrap = world.model->wrap;
  for (const auto& word : occupied(world, world.model->wrapped)) {
    const Flags& flags = world.flags[word.index];
    forEachBit(word.index, word.bits & flags.active() & flags.awake & ~knownInside(world, word.index),
               [&](ObjectId id) {
                 Vec2& position = world.bodies[id].position;
                 position = wrap.within(position);
               });
  }
}

ObjectId clampPositions(const WorldView& world) {
  ObjectId clamped = none;
  for (ObjectId id = 0; id < world.model->movableCount; ++id) {
    Vec2& position = world.bodies[id].position;
    if (isWithinLimits(position)) continue;
    clamped = id;
    position = withinLimits(position);
    world.noteStirring(id);
  }

  return clamped;
}

}  // namespace xge
