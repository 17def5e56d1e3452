// One world of each shipped game, under random keys for as many frames as XGE_FRAMES says.

#include <gtest/gtest.h>

#include <cstdlib>

#include "support/bytes_in_use.hpp"
#include "support/finite_world.hpp"
#include "support/random_keys.hpp"
#include "support/shipped_games.hpp"
#include "xge/painter.hpp"
#include "xge/stepper.hpp"

namespace xge::test {
namespace {

class Endurance : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(Endurance, BringsNoFaultNoNaNAndNoGrowth) {
  const char* const wanted = std::getenv("XGE_FRAMES");
  const std::uint64_t frames = wanted != nullptr ? std::stoull(wanted) : 2'000;
  const Game game = loadGame(GetParam()).game.value();
  World world = game.start(1);
  Stepper stepper(world);
  std::minstd_rand random(1);
  // The first picture readies what all later ones share.
  Painter().draw(world);
  const std::size_t before = bytesInUse();
  for (std::uint64_t frame = 1; frame <= frames; ++frame) {
    stepper.step(world, randomKeys(game, world, random));
    if (stepper.hasFaults()) FAIL() << "frame " << frame << ": " << toText(stepper.takeFaults().front());
    if (frame % 1000 != 0) continue;
    ASSERT_EQ(firstNonFinite(world), "") << "frame " << frame;
    ASSERT_FALSE(Painter().draw(world).quads.empty());
  }
  // The allocator counts what it keeps for reuse.
  EXPECT_LE(bytesInUse(), before + (std::size_t{256} << 10U));
}

INSTANTIATE_TEST_SUITE_P(ShippedGames, Endurance, testing::ValuesIn(everyShippedGame()));

}  // namespace
}  // namespace xge::test
