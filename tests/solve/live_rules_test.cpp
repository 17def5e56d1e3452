#include <fmt/format.h>
#include <gmock/gmock.h>

#include "solve/guide.hpp"
#include "solving.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string object(std::string_view name, std::string_view content, std::string_view tag = "object") {
  return fmt::format(
      "<{0} name='{1}'><sprite><rectangle><width>6</width><height>6</height></rectangle></sprite>"
      "<position><x>311</x><y>47</y></position>{2}</{0}>",
      tag, name, content);
}

std::string state(std::string_view name, std::string_view shown, std::string_view content = "") {
  return fmt::format("<state name='{}'><shows>{}</shows>{}</state>", name,
                     shown.empty() ? "" : fmt::format("<show object='{}'/>", shown), content);
}

/// A key runs the commands.
std::string on(std::string_view key, std::string_view commands) {
  return fmt::format("<input button='{}'>{}</input>", key, commands);
}

std::string inputs(std::string_view content) { return fmt::format("<inputs>{}</inputs>", content); }

/// It has a last state, 'won', and the globals `n` and `level`.
Game gameOf(std::string_view objects, std::string_view states, std::string_view globals = "") {
  return gameFromText(
      fmt::format("<game><window><width>400</width><height>300</height><background>color.black</"
                  "background><fullscreen>0</fullscreen>"
                  "<framerate>60</framerate></window><variables><variable name='n'>0</variable><variable "
                  "name='level'>1</variable>{}</variables>"
                  "<objects>{}</objects><states>{}{}</states></game>",
                  globals, objects, states, state("won", "")));
}

/// How the guide to 'won' ranks the worlds that the pieces of a script lead to, one after another.
std::vector<Standing> standingsAlong(const Game& game, std::initializer_list<std::string_view> pieces) {
  PlayedGame played(game);
  const Model& model = *WorldView::reading(played.world()).model;
  const Occasions occasions(model);
  const Guide guide(model, occasions, {{static_cast<std::uint32_t>(model.states.size() - 1)}});
  std::vector<Standing> standings{guide.standingOf(WorldView::reading(played.world()))};
  for (const std::string_view piece : pieces) {
    played.play(piece);
    standings.push_back(guide.standingOf(WorldView::reading(played.world())));
  }
  return standings;
}

void expectProgressAlong(const Game& game, std::initializer_list<std::string_view> pieces) {
  const std::vector<Standing> standings = standingsAlong(game, pieces);
  for (std::size_t piece = 1; piece < standings.size(); ++piece) {
    EXPECT_LT(standings[piece].rank, standings[piece - 1].rank) << "piece " << piece;
  }
  expectSolved(game, {{"won"}}, within(500'000));
}

const std::string countUp = on("a", "<inc variable='n'/>");

TEST(Guide, FollowsAChainOfCommandsToAGuardInAFormula) {
  const std::string fuse = object(
      "fuse",
      "<hidden>true</hidden><actions><action name='end'><when>ready</when><goto "
      "state='won'/></action></actions>"
      "<arrives><with object='fuse'><die object='it'/></with></arrives><dies><trigger action='end'/></dies>");
  const Game game =
      gameOf(fuse,
             state("title", "", "<timers><timer><after>2</after><goto state='main'/></timer></timers>") +
                 state("main", "", inputs(countUp + on("b", "<spawn object='fuse'/>"))),
             "<formula name='ready'>n atleast 20</formula>");
  expectProgressAlong(game, {"wait 70", "wait 60", "tap a", "tap a"});
}

TEST(Guide, MeasuresAnObjectsConditionAndTheSetThatFeedsIt) {
  const std::string judge =
      object("judge",
             "<variables><variable name='laps'>0</variable></variables><conditions>"
             "<condition variable='laps'><atleast>3</atleast><goto state='won'/></condition>"
             "<condition><when>n == 4</when><set variable='n'>0</set><set variable='self.laps'>self.laps + "
             "1</set></condition>"
             "</conditions>");
  expectProgressAlong(gameOf(judge, state("main", "judge", inputs(countUp))),
                      {"tap a", "set n 3", "tap a", "tap a"});
}

TEST(Guide, AnActionWaitsForThoseBeforeItToFail) {
  const std::string judge =
      object("judge",
             "<actions><action name='go'><when>n under 9</when><inc variable='n'/></action>"
             "<action name='go'><goto state='won'/></action></actions>");
  expectProgressAlong(
      gameOf(judge, state("main", "", inputs(on("a", "<trigger object='judge' action='go'/>")))),
      {"tap a", "tap a"});
}

TEST(Guide, WorksBackThroughModes) {
  const std::string judge = object("judge",
                                   "<modes><mode name='playing'><conditions><condition><when>n atleast "
                                   "5</when><become mode='cheering'/></condition></conditions></mode>"
                                   "<mode name='cheering'><timers><timer><after>3</after><goto "
                                   "state='won'/></timer></timers></mode></modes>");
  expectProgressAlong(gameOf(judge, state("main", "judge", inputs(countUp))),
                      {"tap a", "set n 5; wait 1", "wait 70"});
}

TEST(Guide, AModeThatIsGivenByNumberMayBeAny) {
  const std::string judge =
      object("judge",
             "<conditions><condition once='true'><when>n atleast 5</when><become>level + "
             "1</become></condition></conditions>"
             "<modes><mode name='playing'/><mode name='done'><timers><timer><after>0</after><goto "
             "state='won'/></timer></timers></mode></modes>");
  expectProgressAlong(gameOf(judge, state("main", "judge", inputs(countUp))), {"tap a", "tap a"});
}

TEST(Guide, ANewLevelIsProgressThoughItUndoesTheRest) {
  const std::string win =
      "<conditions><condition><when>n == 9 and level == 3</when><goto state='won'/></condition>";
  const std::string levelUp = "<inc variable='level'/><set variable='n'>0</set>";
  const Game direct = gameOf("", state("main", "",
                                       inputs(countUp) + win + "<condition><when>n == 9</when>" + levelUp +
                                           "</condition></conditions>"));
  expectProgressAlong(direct, {"tap a", "set n 8", "tap a", "set n 8", "tap a", "tap a"});

  const Game withInterlude = gameOf(
      "", state("main", "",
                inputs(countUp) + win +
                    "<condition><when>n == 9</when><goto state='next'/></condition></conditions>") +
              state("next", "",
                    "<timers><timer><after>1</after>" + levelUp + "<goto state='main'/></timer></timers>"));
  const std::vector<Standing> standings = standingsAlong(withInterlude, {"set n 8", "tap a", "wait 60"});
  EXPECT_LT(standings[1].rank, standings[0].rank);
  EXPECT_LT(standings[2].rank, standings[1].rank);
  EXPECT_LT(standings[3].rank, standings[2].rank);
  expectSolved(withInterlude, {{"won"}}, within(500'000));
}

TEST(Guide, NearingAnotherEndingIsDanger) {
  const std::string judge =
      object("judge",
             "<conditions><condition><when>n atleast 3</when><become mode='dying'/></condition></conditions>"
             "<modes><mode name='well'/><mode name='dying'><timers><timer><after>1</after><goto "
             "state='lost'/></timer></timers></mode></modes>");
  const Game game = gameOf(
      judge, state("main", "judge", inputs(countUp + on("b", "<goto state='won'/>"))) + state("lost", ""));
  const std::vector<Standing> standings = standingsAlong(game, {"set n 2"});
  EXPECT_GT(standings[1].rank, standings[0].rank);
}

TEST(Guide, ATestThatIsPastAFramesLimitsIsOnlyFarOff) {
  // Each count looks at every object for each object that the count round it looks at.
  const std::string costly = "remaining(dust, remaining(dust, remaining(dust, 1)))";
  const Game game = gameOf(object("dust", "<count>1000</count>", "group"),
                           state("main", "",
                                 "<conditions><condition variable='n'><atleast>" + costly +
                                     "</atleast><goto state='won'/></condition></conditions>"));
  EXPECT_GE(standingsAlong(game, {}).front().rank[2], 1e8);
}

TEST(Occasions, KnowWhatIsSteeredThroughLinksChoicesAndThePointer) {
  const std::string steps = "<actions><action name='go'><hop direction='up'>1</hop></action></actions>";
  const auto steeredBy = [](std::string_view objects, std::string_view shown, std::string_view commands) {
    const World world =
        gameOf(objects, state("main", shown, inputs(on("a", commands))), "<link name='hero'/>").start(0);
    return Occasions(*WorldView::reading(world).model).steered().size();
  };
  EXPECT_EQ(
      steeredBy(object("one", steps) + object("two", steps), "one", "<trigger object='hero' action='go'/>"),
      2U);
  EXPECT_EQ(steeredBy(object("team", "<count>3</count>", "group"), "team",
                      "<with object='team'><inc variable='it.x'/></with>"),
            3U);
  const auto follower = [](std::string_view what) {
    return object(
        "bat",
        fmt::format("<timers><timer><every>0</every><set variable='self.x'>{}</set></timer></timers>", what));
  };
  EXPECT_EQ(steeredBy(follower("mouse.x"), "bat", ""), 1U);
  EXPECT_EQ(steeredBy(follower("n"), "bat", ""), 0U);
}

TEST(Solve, PointsAtWhatMustBeClicked) {
  const Game game =
      gameOf(object("dot", ""),
             state("main", "dot",
                   inputs(on("mouse.left", "<when>at(mouse.x, mouse.y, dot)</when><goto state='won'/>"))));
  EXPECT_EQ(toText(expectSolved(game, {{"won"}}, within(20'000))),
            "seed 0\npoint 314 50\nhold mouse.left\nwait 1\nexpect state won\n");
}

TEST(Explore, CoversTimersAndDeathsAndCountsWhatIsInheritedOnce) {
  const std::string parts =
      "<timers><timer><when>n == 40</when><after>1</after><die/></timer><timer><when>n under "
      "0</when><every>1</every></timer></timers>"
      "<dies><goto state='won'/></dies>";
  const Game game = gameOf(object("pattern", parts) + "<object name='heir' like='pattern'/>",
                           "<state name='main' like='plan'/>" + state("plan", "heir", inputs(countUp)));
  const Exploration found = explore(game, within(500'000));
  EXPECT_TRUE(found.statesNeverReached.empty());
  EXPECT_EQ(found.stateCount, 2U);
  EXPECT_EQ(found.ruleCount, 4U);
  EXPECT_THAT(found.rulesNeverRun,
              ElementsAre(testing::Field(&Diagnostic::message, HasSubstr("<timer> never ran"))));
}

}  // namespace
}  // namespace xge::test
