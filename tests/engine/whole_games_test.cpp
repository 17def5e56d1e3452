#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "engine/agreement.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

class WholeGames : public testing::TestWithParam<const char*> {};

TEST_P(WholeGames, AgreeWithTheOracle) {
  const Game game = loadGame(std::filesystem::path(XGE_SOURCE_DIR) / GetParam()).game.value();
  std::uint64_t touches = 0;
  EXPECT_TRUE(agreesWithOracle(game, 1, 10 * scenesToTry(60), touches));
}

INSTANTIATE_TEST_SUITE_P(Oracle, WholeGames,
                         testing::Values("games/pong.xml", "games/breakout.xml", "games/frogger.xml",
                                         "games/spaceinvaders.xml", "games/lunarlander.xml",
                                         "games/orbit.xml", "games/mazechase.xml", "bench/genres/crawler.xml",
                                         "bench/genres/bubbles.xml", "bench/genres/billiards.xml"));

}  // namespace
}  // namespace xge::test
