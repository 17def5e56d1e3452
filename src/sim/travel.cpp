#include "sim/travel.hpp"

#include <algorithm>
#include <cmath>

namespace xge {

bool travel(const WorldView& world, std::span<const Bits> changed) {
  Body* const bodies = world.bodies;
  Vec2 farthest;
  for (const auto& word : world.model->travellers) {
    forEachBitInRuns(
        word.index, word.bits & world.flags[word.index].active() & ~changed[word.index], [&](std::size_t id) {
          const Vec2 position = bodies[id].position = bodies[id].position + bodies[id].velocity;
          farthest = {std::max(farthest.x, std::abs(position.x)), std::max(farthest.y, std::abs(position.y))};
        });
  }
  return isWithinLimits(farthest);
}

void wrapRound(const WorldView& world) {
  const Wrap wrap = world.model->wrap;
  for (const auto& word : world.model->wrapped) {
    const Flags& flags = world.flags[word.index];
    forEachBit(word.index, word.bits & flags.active() & flags.awake, [&](ObjectId id) {
      Vec2& position = world.bodies[id].position;
      position = wrap.within(position);
    });
  }
}

ObjectId clampPositions(const WorldView& world) {
  ObjectId clamped = none;
  for (ObjectId id = 0; id < world.model->movableCount; ++id) {
    Vec2& position = world.bodies[id].position;
    if (!isWithinLimits(position)) clamped = id;
    position = withinLimits(position);
  }
  world.header->extentsStale = true;
  return clamped;
}

}  // namespace xge
