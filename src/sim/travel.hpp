#pragma once

#include <span>

#include "sim/forecast.hpp"
#include "sim/vacancies.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Moves some of 64 steady bodies, both axes at once. That is quicker for many, and slower for a few.
void glide(Body* bodies, Bits bits);

/// Moves each active object whose bit in `changed` is clear by its velocity. Gives whether all are sure to be
/// within limits.
inline bool travel(const WorldView& world, std::span<const Bits> changed) {
  Body* const bodies = world.bodies;
  double squares = 0;
  for (const auto& word : occupied(world, world.model->travellers)) {
    const Flags& flags = world.flags[word.index];
    Bits bits = word.bits & flags.active() & ~changed[word.index] & ~knownStill(world, word.index);
    // Those that have changed leave gaps at random, which cut the runs short.
    if (world.model->travelsInRuns && changed[word.index] == 0 && (bits & flags.steady) != 0) {
      glide(bodies + std::size_t{word.index} * 64, bits & flags.steady);
      bits &= ~flags.steady;
    }
    forEachBit(word.index, bits, [&](ObjectId id) {
      const Vec2 position = bodies[id].position = bodies[id].position + bodies[id].velocity;
      squares += dot(position, position);
    });
  }
  return squares < limits::coordinate * limits::coordinate;
}

/// Brings what has crossed a joined edge back within the world.
void wrapRound(const WorldView& world);

/// Gives the last object that was out of bounds, or `none`.
ObjectId clampPositions(const WorldView& world);

}  // namespace xge
