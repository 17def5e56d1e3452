#include "xge/solver.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "language/query.hpp"
#include "solve/shortfall.hpp"
#include "solving.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void addWalker(GameText& game, double x, double y, double step) {
  ObjectText& walker = game.box("walker", x, y, 20, 20).collides();
  for (const char* way : {"up", "down", "left", "right"}) {
    walker.onKey(way, fmt::format("<move direction='{}'>{}</move>", way, step));
  }
  walker.rule("edge='all'", "<stick/>").rule("class='wall'", "<stick/>");
}

/// Eight keys in the right order, of four; a wrong one starts again. Random keys need 87,000 tries.
GameText combinationLock() {
  GameText game;
  game.global("right", 0);
  for (const char key : std::string_view("abcd")) {
    game.first().key(
        std::string(1, key),
        fmt::format("<inc variable='right'>if(pick(right + 1, 2,0,3,3,1,0,2,1) == {}, 1, -right)</inc>",
                    key - 'a'));
  }
  game.first().condition("variable='right'", "<atleast>8</atleast><push state='open'/>");
  game.state("open");
  return game;
}

TEST(Solve, FollowsTheConditionThatLeadsToTheGoal) {
  const Script script = expectSolved(gameFromText(combinationLock().xml()), {{"open"}}, within(100'000));
  std::string pressed;
  for (const ScriptLine& line : script.lines) {
    if (line.kind == ScriptLine::Kind::hold || line.kind == ScriptLine::Kind::tap) {
      pressed += nameOf(line.control);
    }
  }
  EXPECT_EQ(pressed, "caddbacb") << "it should leave out every key that does not matter";
}

TEST(Solve, FindsItsWayWithNothingToGuideIt) {
  GameText game;
  addWalker(game, 10, 10, 4);
  game.box("wall1", 100, 0, 10, 260).ofClass("wall").collides();
  game.box("wall2", 200, 40, 10, 260).ofClass("wall").collides();
  game.global("keys", 0);
  game.box("door", 200, 0, 10, 40).ofClass("wall").rule("", "<move direction='up'>keys * 100</move>");
  game.box("key", 10, 280).rule("", "<die/><inc variable='keys'/>");
  game.box("exit", 380, 280).rule("", "<push state='won'/>");
  game.state("won");
  expectSolved(gameFromText(game.xml()), {{"won"}}, within(2'000'000));
}

TEST(Solve, ReachesAnExpression) {
  GameText game;
  addWalker(game, 10, 10, 2);
  expectSolved(gameFromText(game.xml()), {.expression = "walker.x == 300 and not (walker.y under 250)"},
               within(1'000'000));
}

TEST(Solve, AGoalThatHoldsAtTheStartNeedsNoKeys) {
  EXPECT_EQ(toText(expectSolved(gameFromText(combinationLock().xml()), {{"main"}}, within(1))),
            "seed 0\nexpect state main\n");
}

TEST(Solve, GivesNothingWhenItsFramesRunOut) {
  const Solution solution =
      solve(gameFromText(combinationLock().xml()), {.expression = "right == 9"}, within(20'000));
  EXPECT_FALSE(solution.script);
  EXPECT_GE(solution.work.frames, 20'000U);
}

TEST(Solve, NamesAMisspeltGoal) {
  const Game game = gameFromText(combinationLock().xml());
  EXPECT_THAT([&] { solve(game, {{"opne"}}); },
              testing::ThrowsMessage<Error>(HasSubstr("did you mean 'open'?")));
  EXPECT_THAT([&] { solve(game, {.expression = "rihgt"}); },
              testing::ThrowsMessage<Error>(HasSubstr("did you mean 'right'?")));
}

TEST(Solve, TheNumberOfThreadsChangesNothing) {
  const Game game = loadGame(XGE_SOURCE_DIR "/bench/games/depthcharge.xml").game.value();
  SearchOptions options = within(2'000'000);
  options.seed = 3;
  options.threads = 1;
  const Goal goal{.expression = "ship.sunk atleast 2"};
  const std::string alone = toText(expectSolved(game, goal, options));
  options.threads = 2;
  EXPECT_EQ(toText(expectSolved(game, goal, options)), alone);
}

TEST(Solve, KeepsNoMoreWorldsThanItsMemoryHolds) {
  GameText text;
  addWalker(text, 10, 10, 3);
  const Game game = gameFromText(text.xml());
  const auto mostKept = [&](std::size_t bytes) {
    std::size_t most = 0;
    SearchOptions options = within(100'000);
    options.memoryBytes = bytes;
    options.onProgress = [&](const SearchProgress& work) { most = std::max(most, work.worlds); };
    solve(game, {.expression = "walker.x under 0"}, options);
    return most;
  };
  constexpr std::size_t tight = 1'000'000;
  constexpr std::size_t smallestWorld = 1024;
  EXPECT_LT(mostKept(tight), tight / smallestWorld);
  EXPECT_GT(mostKept(100 * tight), tight / smallestWorld);
}

TEST(Shortfall, AddsForAndTakesTheLeastForOrAndTurnsRoundForNot) {
  GameText text;
  text.global("a", 3);
  text.global("b", 10);
  const World world = gameFromText(text.xml()).start(0);
  const auto shortfallOf = [&](const char* expression) {
    const Query query = world.compile(expression);
    const WorldView view = WorldView::reading(world);
    Senses senses;
    return Shortfall(*view.model, query->program, query->code.of(query->program.code))({view, senses});
  };
  EXPECT_EQ(shortfallOf("a under b"), 0);
  EXPECT_EQ(shortfallOf("a + 1 atleast b"), 7);
  EXPECT_EQ(shortfallOf("a == 5 and b == 20"), 3 + 11);
  EXPECT_EQ(shortfallOf("a == 5 or b == 20"), 3);
  EXPECT_EQ(shortfallOf("not (a under 5 or b under 20)"), 3 + 11);
  EXPECT_EQ(shortfallOf("b == pick(a, 1, 2, 14, a) and a - 3"), 5 + 1);
}

std::vector<std::string> messagesOf(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> messages;
  messages.reserve(diagnostics.size());
  for (const Diagnostic& each : diagnostics) messages.push_back(each.context + ": " + each.message);
  return messages;
}

TEST(Explore, ListsWhatItNeverReachedAndShowsEachFault) {
  GameText text = combinationLock();
  text.global("share", 0);
  text.box("wall", 200, 0).rule("edge='left'", "<bounce/>").action("unused", "");
  text.first().key("e", "<inc variable='share'>1 / (right - 5)</inc>");
  addWalker(text, 0, 0, 4);
  text.box("block", 30, 0).ofClass("wall").collides();
  text.state("secret").key("x", "<pop/>");
  const Game game = gameFromText(text.xml());
  const Exploration found = explore(game, within(300'000));

  EXPECT_THAT(messagesOf(found.statesNeverReached), ElementsAre(": the state 'secret' was never reached"));
  EXPECT_THAT(messagesOf(found.rulesNeverRun),
              ElementsAre("object 'wall' > <collisions>: this <collision> never ran",
                          "object 'wall' > <actions>: this <action> never ran",
                          "state 'secret' > <inputs>: this <input> never ran"));
  EXPECT_EQ(found.ruleCount, 19U);
  ASSERT_EQ(found.faults.size(), 1U);
  EXPECT_THAT(found.faults[0].fault.message, HasSubstr("infinite"));
  EXPECT_EQ(problemsOf(game, found.faults[0].script), toText(found.faults[0].fault));
}

}  // namespace
}  // namespace xge::test
