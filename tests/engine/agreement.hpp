#pragma once

#include <gtest/gtest.h>

#include <cstdint>

#include "xge/game.hpp"

namespace xge::test {

/// Plays a game under random keys by the oracle and in each of the engine's ways, and compares them on every
/// frame. Adds its touches to `allTouches`.
testing::AssertionResult agreesWithOracle(const Game& game, std::uint64_t seed, int frames,
                                          std::uint64_t& allTouches);

}  // namespace xge::test
