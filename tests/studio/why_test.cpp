#include <cmath>

#include "studio/run_filter.hpp"
#include "studio/studied.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> logOf(const Session& session, const RunFilter& filter = {}) {
  std::vector<std::string> lines;
  const Trace* before = nullptr;
  for (const auto& trace : session.journal().traces()) {
    for (const Run* run : runsThatPass(*trace, std::exchange(before, trace.get()), filter)) {
      lines.push_back(std::to_string(trace->frame) + std::string(run->depth + 1, ' ') +
                      trace->version->rules().ofList(run->list).title + " | " + causeText(*trace, *run) +
                      " | " + effectText(*trace, *run));
    }
  }
  return lines;
}

Session traced(const GameText& text) {
  Session session = sessionOf(gameFrom(text));
  session.setTracing(true);
  return session;
}

/// The frames on which play would stop.
std::vector<std::uint64_t> stopsIn(Session& session, int frames) {
  std::vector<std::uint64_t> stops;
  for (; frames > 0; --frames) {
    if (session.play({})) stops.push_back(session.now().frame());
  }
  return stops;
}

const std::string wallRule = "ball: <collision object=\"wall\">";

TEST(Log, TellsOfRulesInputsTimersAndConditionsAndWhatEachChanged) {
  GameText text = court();
  text.first().condition("", when("clock > 0") + set("clock", 0) + set("pace", 2) + on("die", "wall"));
  Session session = traced(text);
  playOn(session, 1, {press(keyD)});
  playOn(session, 59, {release(keyD)});
  EXPECT_THAT(
      logOf(session),
      ElementsAre(
          "1 main: <input button=\"d\"> | key d | trigger bat d",
          "1  bat: <action name=\"d\"> | bat, by key d | move right",
          "10 " + wallRule + " | ball, its right against wall | ball.vx 4 → -4; score 0 → 1",
          "34 ball: <collision edge=\"left\"> | ball at the left edge | ball.vx -4 → 4",
          HasSubstr("score 1 → 2"), "60 main: <timer> every 1 |  | clock 0 → 1",
          "60 main: <condition> when clock > 0 |  | clock 1 → 0; set pace (no change); wall leaves play"));
}

TEST(Log, IsTheSameWhenItIsTurnedOnAfterwardsOrAfterGoingBack) {
  Session live = traced(court());
  playOn(live, 100, {press(keyD)});
  Session late = sessionOf(gameFrom(court()));
  playOn(late, 100, {press(keyD)});
  EXPECT_THAT(logOf(late), IsEmpty());
  late.setTracing(true);
  late.work();
  playOn(late, 20);
  playOn(live, 20);
  finishWork(late);
  EXPECT_EQ(logOf(late), logOf(live));
  playOn(late, 50);
  late.seek(120);
  finishWork(late);
  EXPECT_EQ(logOf(late), logOf(live));
}

TEST(Log, FiltersByWordsObjectAndRepeats) {
  GameText text = court();
  text.box("pump").every(0.01, inc("bat.fuel"));
  Session session = traced(text);
  playOn(session, 20);
  EXPECT_EQ(logOf(session).size(), 21);
  EXPECT_THAT(logOf(session, {.words = "SCORE"}), ElementsAre(HasSubstr(wallRule)));
  EXPECT_THAT(logOf(session, {.object = "wall"}), ElementsAre(HasSubstr(wallRule)));
  EXPECT_EQ(logOf(session, {.object = "bat"}).size(), 20);
  EXPECT_THAT(logOf(session, {.hidesRepeats = true, .wholeFrame = 20}),
              ElementsAre(HasSubstr("fuel 3 → 4"), HasSubstr(wallRule), HasSubstr("fuel 22 → 23")));
}

TEST(Log, NeverHidesTheFrameOnWhichARepeatedRuleChangesSomething) {
  GameText text = court();
  text.first().every(0.01, set("pace", "if(score, 5, 2)"));
  Session session = traced(text);
  playOn(session, 20);
  for (const char* words : {"", "pace"}) {
    EXPECT_THAT(logOf(session, {.words = words, .hidesRepeats = true}),
                testing::Contains(HasSubstr("pace 2 → 5")));
  }
}

TEST(Log, SaysThatNothingChangedOnlyWhenNothingDid) {
  GameText text;
  text.link("boss", "a");
  text.box("a").acceleration(0, 0).variable("own", 0).link("friend");
  text.box("b");
  const std::string sets =
      set("boss", "b") + set("a.friend", "b") + set("a.mirrored", 1) + set("a.ay", 1) + set("a.own", 1);
  text.first().after(0.01, sets + sets);
  Session session = traced(text);
  playOn(session, 1);
  EXPECT_THAT(logOf(session), ElementsAre(HasSubstr("boss a → b; a.friend nobody → b; a.mirrored 0 → 1; a.ay "
                                                    "0 → 1; a.own 0 → 1; set boss (no change)")));
}

TEST(Log, DrawsNoRandomNumberOfItsOwn) {
  GameText text;
  text.global("sum", 0);
  text.boxes("crowd", 5).variable("hits", 0);
  text.first().every(0.01, with("object='crowd' pick='random'", inc("it.hits")) + inc("sum", random(0, 1)));
  Session watched = traced(text);
  Session plain = sessionOf(gameFrom(text));
  playOn(watched, 50);
  playOn(plain, 50);
  EXPECT_EQ(watched.now().world.hash(), plain.now().world.hash());
  EXPECT_THAT(logOf(watched), testing::Each(HasSubstr(".hits ")));
}

TEST(Log, KeepsOnlySoMuchOfABusyGameAndCountsTheRest) {
  GameText text;
  text.boxes("crowd", 6000).variable("age", 0).every(0.01, inc("self.age"));
  Session session = traced(text);
  playOn(session, 8);
  EXPECT_EQ(session.journal().traces().size(), 5);
  EXPECT_EQ(session.journal().traces().back()->runs.size(), 5000);
  EXPECT_EQ(session.journal().traces().back()->runsLeftOut, 1000);
}

TEST(Pauses, ComeEachTimeThatARuleRunsAndGiveItsLine) {
  GameText text = court();
  Session session = sessionOf(gameFrom(text));
  session.pauses().addRule(*session.now().version->rules().titled(wallRule));
  EXPECT_THAT(stopsIn(session, 60), ElementsAre(10, 57));
  session.seek(56);
  const Pauses::Cause cause = session.replay().value();
  EXPECT_EQ(cause.reason, wallRule + " ran");
  const std::string before = text.xml().substr(0, text.xml().find("<collision object='wall'"));
  EXPECT_EQ(cause.place.line, std::ranges::count(before, '\n') + 1);
  session.pauses().switchOn(0, false);
  EXPECT_THAT(stopsIn(session, 100), IsEmpty());
}

TEST(Pauses, ComeWhenAnExpressionBecomesTrueAndNotWhileItStaysSo) {
  Session session = sessionOf(gameFrom(court()));
  session.pauses().addExpression("ball.vx < 0", session.now());
  EXPECT_THAT(stopsIn(session, 60), ElementsAre(10, 57));
  EXPECT_THAT([&] { session.pauses().addExpression("bal.x", session.now()); },
              testing::ThrowsMessage<Error>(HasSubstr("ball")));
  EXPECT_EQ(session.pauses().count(), 1);
}

TEST(Pauses, OutlastEditsEvenOneThatLacksWhatTheyName) {
  Session session = sessionOf(gameFrom(court()));
  session.pauses().addRule(*session.now().version->rules().titled(wallRule));
  session.pauses().addExpression("clock == 2", session.now());
  GameText bare;
  bare.box("other");
  const Game without = gameFrom(bare);
  session.edit(without, without.start(7));
  EXPECT_FALSE(session.pauses().textIn(0, session.now()) || session.pauses().textIn(1, session.now()));
  EXPECT_THAT(stopsIn(session, 100), IsEmpty());

  const Game with = gameFrom(court(3));
  session.edit(with, with.start(7));
  EXPECT_THAT(stopsIn(session, 120), ElementsAre(110, 157, 204, 220));
}

TEST(Pauses, FollowARuleWhoseNumbersAreChanged) {
  const auto ticking = [](double seconds) {
    GameText text = court();
    text.first().every(seconds, inc("pace"));
    return gameFrom(text);
  };
  Session session = sessionOf(ticking(0.5));
  session.pauses().addRule(*session.now().version->rules().titled("main: <timer> every 0.5"));
  const Game edited = ticking(0.25);
  session.edit(edited, edited.start(7));
  EXPECT_EQ(session.pauses().textIn(0, session.now()), "main: <timer> every 0.25");
  EXPECT_THAT(stopsIn(session, 40), ElementsAre(15, 30));
}

TEST(Plots, ReachBackToBeforeTheyWereAskedForAndFollowChangesToThePast) {
  Session session = sessionOf(gameFrom(court()));
  playOn(session, 100, {press(keyD)});
  session.plot("bat.x / 2");
  EXPECT_TRUE(std::isnan(session.plots().value(0, 50)));
  finishWork(session);
  playOn(session, 10);
  for (int frame = 0; frame <= 110; ++frame) ASSERT_EQ(session.plots().value(0, frame), frame);

  session.seek(50);
  session.set("bat.x", 0);
  finishWork(session);
  for (int frame = 0; frame <= 110; ++frame) {
    ASSERT_EQ(session.plots().value(0, frame), frame - (frame < 50 ? 0 : 50));
  }
  playOn(session, 1);
  finishWork(session);
  EXPECT_EQ(session.plots().value(0, 51), 1);
  EXPECT_TRUE(std::isnan(session.plots().value(0, 52)));
}

TEST(Plots, ForgetWhatTheHistoryHasAndAreAtMostEight) {
  Session session = sessionOf(gameFrom(court()), {.seconds = 1});
  for (int plot = 0; plot < 8; ++plot) session.plot("clock + " + std::to_string(plot));
  session.plot("clock + 0");
  EXPECT_THAT([&] { session.plot("score"); }, testing::ThrowsMessage<Error>(HasSubstr("at most 8")));
  playOn(session, 200);
  session.removePlot(0);
  EXPECT_TRUE(std::isnan(session.plots().value(0, 139)));
  EXPECT_EQ(session.plots().value(0, 140), 3);
}

}  // namespace
}  // namespace xge::test
