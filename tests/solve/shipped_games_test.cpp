#include <filesystem>
#include <map>
#include <set>

#include "solving.hpp"
#include "support/shipped_games.hpp"

namespace xge::test {
namespace {

constexpr std::uint64_t budget = 30'000'000;

#ifdef NDEBUG
constexpr bool triesWins = true;
#else
// Unoptimised, the wins would take many minutes, and so would most losses.
constexpr bool triesWins = false;
#endif

/// The games whose wins it does not reach, as docs/solver.md lists them, and how far it does get.
const std::map<std::string, std::string> unwon{{"sokoban", "level atleast 3"}, {"vaults", "level atleast 2"}};

const std::set<std::string> quicklyLost{"breakout", "frogger", "kaboom", "lunarlander", "meadow", "snake"};

TEST(ShippedGames, EveryEndingIsFound) {
  int endings = 0;
  for (const std::filesystem::path& file : everyShippedGame()) {
    const Game game = loadGame(file).game.value();
    for (const StateInfo& state : game.states()) {
      const bool isWin = state.name == "won" || state.name.ends_with("wins");
      if (!isWin && state.name != "lost") continue;
      ++endings;
      SCOPED_TRACE(file.string() + " " + state.name);
      const auto part = isWin ? unwon.find(file.stem().string()) : unwon.end();
      const Goal goal = part == unwon.end() ? Goal{{state.name}} : Goal{.expression = part->second};
      if (triesWins || (!isWin && quicklyLost.contains(file.stem().string()))) {
        expectSolved(game, goal, within(budget));
      }
    }
  }
  EXPECT_GE(endings, 51);
}

TEST(ShippedGames, ThoseThatCannotBeWonArePlayedForAWhile) {
  if (!triesWins) GTEST_SKIP() << "too slow without optimisation";
  for (const std::string name :
       {"asteroids", "galaxian", "kaboom", "missilecommand", "spaceinvaders", "blocks"}) {
    SCOPED_TRACE(name);
    const Game game = loadGame(XGE_SOURCE_DIR "/games/" + name + ".xml").game.value();
    expectSolved(game, {.expression = name == "blocks" ? "lines atleast 2" : "wave atleast 3"},
                 within(budget));
  }
}

}  // namespace
}  // namespace xge::test
