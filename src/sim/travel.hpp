#pragma once

#include <span>

#include "sim/world_view.hpp"

namespace xge {

/// Moves each active object whose bit in `changed` is clear by its velocity. Gives whether all are within
/// limits.
bool travel(const WorldView& world, std::span<const Bits> changed);

/// Brings what has crossed a joined edge back within the world.
void wrapRound(const WorldView& world);

/// Gives the last object that was out of bounds.
ObjectId clampPositions(const WorldView& world);

}  // namespace xge
