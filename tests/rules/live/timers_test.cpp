// Timers of objects and states.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Timers = Scene;

TEST_F(Timers, EveryRepeatsAndAfterRunsOnce) {
  box("a").every(1, hit).after(1, mark(1));
  after("wait 59", "hits == 0; trail == 0");
  after("wait 1", "hits == 1; trail == 1");
  after("wait 119", "hits == 2");
  after("wait 1", "hits == 3; trail == 1");
}

TEST_F(Timers, SecondsAreRoundedToFramesAndAreOneAtLeast) {
  window(400, 300, 10);
  boxes("a", 5).variable("n", 0).every("pick(index, 0, -3, 0.24, 0.26, 1e300)", inc("self.n"));
  after("wait 12", "a.1.n == 12; a.2.n == 12; a.3.n == 6; a.4.n == 4; a.5.n == 0");
}

TEST_F(Timers, AnUncappedGameCountsSixtyFramesAsASecond) {
  window(400, 300, 0);
  first().every(1, hit);
  after("wait 120", "hits == 2");
}

TEST_F(Timers, TheLengthIsWorkedOutOnARoundsFirstFrame) {
  global("length", 4);
  first().every("length / 60", hit);
  after("wait 1; set length 100; wait 3", "hits == 1");
  after("set length 2; wait 2", "hits == 2");
}

TEST_F(Timers, CountOnlyWhileTheGuardHolds) {
  box("a").every("4 / 60", hit, "not trail");
  after("wait 3; set trail 1; wait 9", "hits == 0");
  after("set trail 0; wait 1", "hits == 1");
}

TEST_F(Timers, WaitUnderAnotherState) {
  box("a").every("4 / 60", mark(1));
  first().after("4 / 60", mark(2)).key("p", "<push state='paused'/>");
  state("paused").key("p", "<pop/>");
  after("wait 3; tap p; wait 9", "trail == 0");
  after("tap p", "trail == 12");
  after("tap p; tap p; wait 2", "trail == 12");
}

TEST_F(Timers, RunInObjectOrderAndThenTheStates) {
  first().every(0, mark(5)).every(0, mark(6));
  box("still").every(0, mark(1)).every(0, mark(2));
  box("moving").velocity(1, 0).every(0, mark(3));
  box("last").every(0, mark(4));
  after("wait 1", "trail == 123456");
}

TEST_F(Timers, RunAfterKeysAndBeforeVelocities) {
  box("a").acceleration(1, 0).every(0, set("self.vx", "hits"));
  first().key("k", set("hits", 10));
  after("tap k", "a.x == 11");
}

TEST_F(Timers, WhatTheyBringInCountsFromTheNextFrame) {
  pool("early", 1).every(0, mark(1));
  box("a").after(0, spawn("early") + spawn("late"));
  pool("late", 1).every(0, mark(2));
  after("wait 1", "trail == 0");
  after("wait 1", "trail == 12");
}

TEST_F(Timers, WhatAKeyBringsInCountsThatFrame) {
  pool("a", 1).every("2 / 60", hit);
  first().key("k", spawn("a"));
  after("wait 3; tap k; wait 1", "hits == 1");
}

TEST_F(Timers, AnObjectThatOneKillsRunsNoMore) {
  box("a").every(0, mark(1) + "<die/>" + on("die", "b")).every(0, mark(2));
  box("b").every(0, mark(3));
  after("wait 2", "trail == 1");
}

TEST_F(Timers, EnteringAStateRestartsItsAftersButNotItsEverys) {
  first().after("3 / 60", mark(1)).every("5 / 60", mark(2)).key("g", "<goto state='main'/>");
  after("wait 3; tap g", "trail == 1");
  after("wait 1", "trail == 12");
  after("wait 1", "trail == 121");
}

TEST_F(Timers, TheLastChangeOfStateWinsAndComesAfterTheMove) {
  box("a").velocity(1, 0).after(0, "<push state='b'/>");
  first().after(0, "<push state='c'/>").after(0, hit).condition("", when(1) + mark(1));
  state("b");
  state("c").condition("", when(1) + mark(2));
  after("wait 1", "state c; a.x == 1; hits == 1; trail == 2");
  EXPECT_EQ(now().world().stack().size(), 2U);
}

TEST_F(Timers, AMoveShiftsOnce) {
  boxes("a", 2, "index * 20").lockstep().after(0, move("down", 5), "index = 1");
  after("wait 3", "a.1.y == 5; a.2.y == 5; a.1.vy == 0");
}

TEST_F(Timers, AStatesCanResetTheWholeGame) {
  global("rounds", 0, "keep='true'");
  box("a").every(0, hit);
  first().after("3 / 60", inc("rounds") + "<reset/>");
  after("wait 3", "rounds == 1; hits == 0");
  after("wait 2", "rounds == 1; hits == 2");
  after("wait 1", "rounds == 2");
}

TEST_F(Timers, CannotTriggerWhatNeedsAHeldKey) {
  box("a").action("go", move("right", 1)).every(1, trigger("", "go"));
  expectRefused("go");
}

TEST_F(Timers, AreAddedToByLike) {
  boxes("a", 2).every(0, hit).unshown();
  group("b").like("a").count(3).every(0, inc("trail"));
  first().every(0, inc("hits", 100)).key("g", "<goto state='next'/>");
  state("next").like("main");
  after("wait 1", "hits == 103; trail == 3; remaining(a) == 2");
  after("tap g", "hits == 206");
}

}  // namespace
}  // namespace xge::test
