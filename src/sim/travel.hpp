#pragma once

#include <span>

#include "sim/forecast.hpp"
#include "sim/vacancies.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Moves each active object whose bit in `changed` is clear by its velocity. Gives whether all are sure to be
/// within limits.
template <bool InRuns>
bool travel(const WorldView& world, std::span<const Bits> changed) {
  Body* const bodies = world.bodies;
  Vec2 squares;
  const auto move = [&](std::size_t id) {
    const Vec2 position = bodies[id].position = bodies[id].position + bodies[id].velocity;
    squares = squares + Vec2{position.x * position.x, position.y * position.y};
  };
  for (const auto& word : occupied(world, world.model->travellers)) {
    const Bits bits =
        word.bits & world.flags[word.index].active() & ~changed[word.index] & ~knownStill(world, word.index);
    // Those that have changed leave gaps at random, which cut the runs short.
    InRuns&& changed[word.index] == 0 ? forEachBitInRuns(word.index, bits, move)
                                      : forEachBit(word.index, bits, move);
  }
  return squares.x + squares.y < limits::coordinate * limits::coordinate;
}
/// The same with both axes at once, which is quicker for many and slower for a few.
bool travelInRuns(const WorldView& world, std::span<const Bits> changed);

/// Brings what has crossed a joined edge back within the world.
void wrapRound(const WorldView& world);

/// Gives the last object that was out of bounds, or `none`.
ObjectId clampPositions(const WorldView& world);

}  // namespace xge
