#include <gmock/gmock.h>

#include "support/played_game.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

/// Walls, with a coin at the end of each row.
GameText gameWithMap(std::size_t columns, std::size_t rows) {
  const std::string row = std::string(columns - 1, '#') + "o ";
  std::string all;
  for (std::size_t each = 0; each < rows; ++each) all += row;
  GameText game;
  game.map("level", 10).legend(tile('#', "wall") + tile('o', "coin")).rows(all);
  return game;
}

void expectRefused(const GameText& game, const char* words) {
  const LoadResult result = loadGame(game.xml(), "test.xml", *memoryAssets({}));
  EXPECT_FALSE(result.game);
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_THAT(result.diagnostics[0].message, testing::HasSubstr(words));
}

TEST(LargeMaps, OneAtTheLimitPlays) {
  GameText text = gameWithMap(4000, 4000);
  text.box("a", 40'010, 39'990).velocity(-100, 0).sticksTo("wall").rule("class='coin'", on("die", "other"));
  PlayedGame game(gameFromText(text.xml()));
  game.play("wait 1");
  game.expect("a.x == 39990; remaining(coin) == 3999; remaining(wall) == 3999 * 4000");
}

TEST(LargeMaps, OnePastItIsRefused) {
  expectRefused(gameWithMap(4000, 4001),
                "4000 columns and 4001 rows, the game has 16004000 tiles, past the limit of 16000000");
}

TEST(LargeMaps, TheLimitIsOnAllTogether) {
  GameText game = gameWithMap(100, 100);
  game.map("maze", 1).legend(tile('#', "wall")).maze("wall='#'", 3999, 3999);
  expectRefused(game, "the game has 16002001 tiles");
}

}  // namespace
}  // namespace xge::test
