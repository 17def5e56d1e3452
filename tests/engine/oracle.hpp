#pragma once

#include <cstdint>
#include <span>

#include "xge/input.hpp"
#include "xge/world.hpp"

namespace xge::test {

/// Plays a frame the plain way: after every reaction it looks at every pair again, and it keeps no cache and
/// trusts no flag that lets work be skipped. Gives the number of touches.
std::uint64_t stepByOracle(World& world, std::span<const Input> inputs);

/// Plays a frame as the engine does in a crush. By turns its queue of touches overflows again and again,
/// every crowd is taken for a pile, every object that changes gets a vigil, or all three.
std::uint64_t stepCramped(World& world, std::span<const Input> inputs);

}  // namespace xge::test
