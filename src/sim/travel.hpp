#pragma once

#include <span>

#include "sim/forecast.hpp"
#include "sim/vacancies.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Moves each active object whose bit in `changed` is clear by its velocity. Gives whether all are sure to be
/// within limits.
inline bool travel(const WorldView& world, std::span<const Bits> changed) {
  Body* const bodies = world.bodies;
  Duo farthest{};
  for (const auto& word : occupied(world, world.model->travellers)) {
    const Flags& flags = world.flags[word.index];
    Bits bits = word.bits & flags.active() & ~changed[word.index] & ~knownStill(world, word.index);
    // Those that have changed leave gaps at random, which cut the runs short.
    if (world.model->travelsInRuns && changed[word.index] == 0 && (bits & flags.steady) != 0) {
      forEachBitInRuns(word.index, bits & flags.steady, [&](std::size_t id) {
        store(bodies[id].position, duoOf(bodies[id].position) + duoOf(bodies[id].velocity));
      });
      bits &= ~flags.steady;
    }
    forEachBit(word.index, bits, [&](ObjectId id) {
      const Duo position = duoOf(bodies[id].position) + duoOf(bodies[id].velocity);
      store(bodies[id].position, position);
      farthest = mostOf(farthest, absOf(position));
    });
  }
  return isWithinLimits(farthest);
}

/// Brings what has crossed a joined edge back within the world.
void wrapRound(const WorldView& world);

/// Gives the last object that was out of bounds, or `none`.
ObjectId clampPositions(const WorldView& world);

}  // namespace xge
