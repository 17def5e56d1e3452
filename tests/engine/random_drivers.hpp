#pragma once

#include <cstdint>
#include <string>

namespace xge::test {

/// A game of two seats, three minds and five bodies, whose keys, timers and rules pair, swap, kill, reset and
/// spawn them at random, in three states.
std::string randomDrivers(std::uint64_t seed);

}  // namespace xge::test
