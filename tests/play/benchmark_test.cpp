#include "xge/benchmark.hpp"

#include <gmock/gmock.h>

#include <set>

#include "play/small_games.hpp"

namespace xge::test {
namespace {

const std::string steerable = "<actions><action name='go'><move direction='down'>1</move></action></actions>";

/// A ball that is lost after 39 frames, a bat, a cursor for menus, and a star that drifts behind them.
const std::string objects =
    box("ball",
        "<velocity><x>5</x><y>0</y></velocity>"
        "<collisions><enabled>true</enabled><collision edge='right'><die /></collision></collisions>") +
    box("bat", steerable) + box("cursor", steerable) + box("star", "<velocity><x>1</x><y>0</y></velocity>");

std::string state(const std::string& name, const std::vector<std::string>& shown, const std::string& inputs,
                  const std::string& conditions = "") {
  std::string text = "<state name='" + name + "'><shows>";
  for (const std::string& object : shown) text += "<show object='" + object + "' />";
  text += "</shows><inputs>" + inputs + "</inputs>";
  return text + (conditions.empty() ? "" : "<conditions>" + conditions + "</conditions>") + "</state>";
}

std::string key(const std::string& button, const std::string& commands) {
  return "<input button='" + button + "'>" + commands + "</input>";
}

std::string push(const std::string& name) { return "<push state='" + name + "' />"; }

std::string playing() {
  return state("paused", {"ball"}, key("p", "<pop />")) +
         state("playing", {"ball", "bat"},
               key("p", push("paused")) + key("s", "<trigger object='bat' action='go' />"),
               "<condition object='ball'><remaining>0</remaining>" + push("over") + "</condition>");
}

/// Two menus, the first with a cursor and a moving background, stand before play.
Game gameWithMenus(const std::string& playAgain) {
  return gameOf(objects,
                state("title", {"cursor", "star"},
                      key("down", "<trigger object='cursor' action='go' />") + key("enter", push("ready"))) +
                    state("ready", {"bat"}, key("escape", "<pop />") + key("space", push("playing"))) +
                    playing() + state("over", {"star"}, key("r", playAgain)));
}

TEST(RandomPlayer, PassesMenusSteersAndStartsAfreshWithOtherSeeds) {
  const Game game = gameWithMenus("<reset />");
  RandomPlayer player(game);
  EXPECT_EQ(game.states()[player.playState()].name, "playing");
  std::set<std::string> states;
  std::set<std::uint64_t> seeds;
  std::set<double> batPlaces;
  for (int frame = 0; frame < 1000; ++frame) {
    player.play(1);
    states.insert(game.states()[player.world().state()].name);
    seeds.insert(player.world().seed());
    batPlaces.insert(player.world().object(1).y);
  }
  EXPECT_THAT(states, testing::ElementsAre("over", "playing"));
  EXPECT_EQ(player.tally().framesInPlay, 1000U);
  EXPECT_GT(player.tally().episodes, 20U);
  EXPECT_GT(seeds.size(), 10U);
  EXPECT_GT(batPlaces.size(), 10U);
}

TEST(RandomPlayer, GoesBackIntoPlayByAKeyWhereThereIsOne) {
  RandomPlayer player(gameWithMenus("<reset />" + push("playing")));
  player.play(1000);
  EXPECT_EQ(player.tally().episodes, 1U);
  EXPECT_EQ(player.tally().frames, 1000U);
  EXPECT_THAT(player.tally().framesInPlay, testing::AllOf(testing::Gt(950U), testing::Lt(1000U)));
}

TEST(RandomPlayer, WaitsOutAnIntroduction) {
  const std::string fuse = box("fuse",
                               "<velocity><x>2</x><y>0</y></velocity><collisions><enabled>true</enabled>"
                               "<collision edge='right'><die /></collision></collisions>");
  const Game game = gameOf(objects + fuse, state("intro", {"fuse"}, "",
                                                 "<condition object='fuse'><remaining>0</remaining>" +
                                                     push("playing") + "</condition>") +
                                               playing() + state("over", {"star"}, ""));
  EXPECT_EQ(game.states()[RandomPlayer(game).playState()].name, "playing");
}

TEST(RandomPlayer, PlaysAlikeHoweverTheFramesAreSharedOut) {
  RandomPlayer atOnce(gameWithMenus("<reset />"), 5);
  RandomPlayer inPieces(gameWithMenus("<reset />"), 5);
  atOnce.play(700);
  for (int piece = 0; piece < 100; ++piece) inPieces.play(7);
  EXPECT_EQ(atOnce.world().hash(), inPieces.world().hash());
}

TEST(RandomPlayer, MoreKeysForTheSameCommandsChangeNothing) {
  const auto placesAfterPlay = [](const std::string& moreKeys) {
    RandomPlayer player(gameOf(objects, state("only", {"bat", "cursor"},
                                              key("s", "<trigger object='bat' action='go' />") + moreKeys +
                                                  key("c", "<trigger object='cursor' action='go' />"))));
    player.play(500);
    return std::pair(player.world().object(1).y, player.world().object(2).y);
  };
  EXPECT_GT(placesAfterPlay("").first, 0);
  EXPECT_EQ(placesAfterPlay(key("pad.down", "<trigger object='bat' action='go' />")), placesAfterPlay(""));
}

TEST(RandomPlayer, PointsAllOverTheWindow) {
  RandomPlayer player(clickingGame());
  const Query quarter = player.world().compile("floor(mouse.x / 100) + 10 * floor(mouse.y / 50)");
  std::set<double> seen;
  for (int turn = 0; turn < 100; ++turn) {
    player.play(10);
    seen.insert(player.world().evaluate(quarter));
  }
  EXPECT_THAT(seen, testing::ElementsAre(0, 1, 10, 11));
}

TEST(RandomPlayer, ClicksOnAMenusButton) {
  const std::string button = box("button", "<variables><variable name='hits'>0</variable></variables>");
  const Game game = gameOf(
      objects + button,
      state("title", {"button"},
            key("mouse.left", "<inc variable='button.hits'>mouse.x under 10 and mouse.y under 10</inc>"),
            "<condition object='button' variable='hits'><atleast>1</atleast>" + push("playing") +
                "</condition>") +
          playing() + state("over", {"star"}, ""));
  EXPECT_EQ(game.states()[RandomPlayer(game).playState()].name, "playing");
}

TEST(Benchmark, TimesJustTheFramesAskedForInAGameWithNoKeys) {
  const std::string solid = "<collisions><enabled>true</enabled><collision><stop /></collision></collisions>";
  const Game game = gameOf(box("a", "<velocity><x>1</x><y>0</y></velocity>" + solid) + box("b", solid),
                           state("only", {"a", "b"}, ""));
  const BenchmarkResult result = benchmark(game, {.frames = 103, .seconds = 0.01});
  EXPECT_EQ(result.timed.frames, 103U);
  EXPECT_EQ(result.timed.touches, 1U);
  EXPECT_EQ(result.timed.episodes, 1U);
  EXPECT_EQ(result.shareInPlay(), 1);
  EXPECT_EQ(result.stateBytes, game.start(0).sizeInBytes());
}

}  // namespace
}  // namespace xge::test
