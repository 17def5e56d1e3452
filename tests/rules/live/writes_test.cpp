// `<set>`, `<goto>`, `keep` and `<with>`.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Writing = Scene;
using Keeping = Scene;
using With = Scene;

TEST_F(Writing, EveryPropertyCanBeSetAndChanged) {
  box("a").heading(0).unshown();
  first().key("s", set("a.x", 1) + set("a.y", 2) + set("a.vx", 3) + set("a.vy", 4) + set("a.ax", 5) +
                       set("a.ay", 6) + set("a.heading", -10) + set("a.mirrored", 7));
  first().key("i", inc("a.x", 10) + "<dec variable='a.vy'/>" + inc("a.ax") + inc("a.heading", 30) +
                       "<dec variable='a.mirrored'/>");
  after("tap s",
        "a.x == 1; a.y == 2; a.vx == 3; a.vy == 4; a.ax == 5; a.ay == 6; a.heading == 350; a.mirrored == 1");
  after("tap i", "a.x == 11; a.vy == 3; a.ax == 6; a.heading == 20; a.mirrored == 0");
}

TEST_F(Writing, TheOtherPropertiesAreReadOnly) {
  for (const char* name :
       {"a.width", "a.height", "a.alive", "a.grounded", "a.index", "a.row", "mouse.x", "window.width"}) {
    box("a");
    first().key("k", set(name, 1));
    expectRefused(name);
  }
}

TEST_F(Writing, AnObjectAtRestIsSetGoingAndThenTouches) {
  box("a").rule("", std::string(hit) + "<stop/>");
  box("b", 15).collides();
  box("c", 0, 50);
  first().key("k", set("a.vx", 10) + set("c.ay", 1));
  after("wait 5; tap k; wait 1", "hits == 1; a.x == 5; c.y == 53");
}

TEST_F(Writing, AWallThatIsPutElsewhereIsMetThere) {
  box("a").velocity(10, 0).rule("", "<stick/>");
  box("wall", 300, 200).collides();
  first().key("k", set("wall.x", 45) + set("wall.y", 0));
  after("wait 2; tap k; wait 5", "a.x == 35");
}

TEST_F(Writing, InATouchTheRestOfTheFrameStartsFromTheNewPlace) {
  box("a")
      .velocity(100, 0)
      .rule("object='portal'", set("self.y", 100) + set("self.vx", 50))
      .rule("object='wall'", "<stick/>");
  box("portal", 30).collides();
  box("wall", 60, 100).collides();
  after("wait 1", "a.x == 50; a.y == 100");
}

TEST_F(Writing, AGroupsNameMeansItsFirstMember) {
  boxes("a", 2).variable("hp", 1);
  first().key("k", set("a.hp", 5) + set("a.x", "a.hp * 2"));
  after("tap k", "a.1.hp == 5; a.1.x == 10; a.2.hp == 1; a.2.x == 0");
}

TEST_F(Writing, StartingValuesNeverSeeWrites) {
  global("start", 30);
  box("a", "start");
  first().key("k", set("start", 90) + on("reset", "a")).key("r", "<reset/>");
  after("tap k", "a.x == 30; start == 90");
  after("tap r", "start == 30");
}

TEST_F(Writing, APlaceIsHeldWithinTheLimit) {
  box("a").onKey("k", set("self.x", "1e300"));
  after("tap k", "a.x == 1e9");
  expectFaults(1);
}

TEST_F(Writing, GotoReplacesTheTopState) {
  first().key("p", "<push state='b'/>").key("g", "<goto state='c'/>");
  state("b").key("g", "<goto state='c'/>");
  state("c").key("o", "<pop/>").key("r", "<reset/>");
  after("tap p; tap g", "state c");
  after("tap o", "state main");
  after("tap g; tap o", "state c");
  after("tap r", "state main");
}

TEST_F(Writing, ReverseTurnsTheVelocityRound) {
  box("a", 100, 100).velocity(3, -4).onKey("k", "<reverse/>");
  after("tap k", "a.vx == -3; a.vy == 4; a.x == 97");
}

TEST_F(Keeping, EveryResetAndSpawnLeavesAKeptVariable) {
  global("best", 1, "keep='true'");
  boxes("a", 2).variable("plain", 1).variable("wins", 1, "keep='true'");
  first().key("r", "<reset/>").key("o", on("reset", "a")).key("s", on("die", "a.2") + spawn("a"));
  for (const char* key : {"r", "o", "s"}) {
    after(std::string("set best 9; set a.2.wins 8; set a.2.plain 7; tap ") + key,
          "best == 9; a.2.wins == 8; a.2.plain == 1; a.1.wins == 1");
  }
  EXPECT_EQ(now().world().kept().size(), 3U);
}

TEST_F(Keeping, AKeptVariableIsNotDrawnAgain) {
  global("best", random(0, 1, "each"), "keep='true'");
  box("a").variable("wins", random(0, 1, "each"), "keep='true'");
  first().key("r", "<reset/>");
  after("set best 9; set a.wins 8; tap r", "best == 9; a.wins == 8");
}

TEST_F(Keeping, WhatReadsAKeptVariableSeesItStraightAfterAReset) {
  global("best", 0, "keep='true'");
  box("medal").onlyWhile("best over 5").every(0, hit);
  object("shown", number("best"));
  object("nine", label("900"));
  first().key("r", "<reset/>");
  after("set best 900; wait 1; tap r", "medal.alive; shown.width == nine.width");
}

TEST_F(With, RunsItsCommandsForEachInObjectOrder) {
  box("still").ofClass("c").variable("n", 1);
  box("moving").ofClass("c").velocity(1, 0).variable("n", 2);
  box("last").ofClass("c").variable("n", 3).unshown();
  box("dead").ofClass("c").variable("n", 4).hidden();
  first().key("k", with("class='c'", set("trail", "trail * 10 + it.n") + mark(0)));
  after("tap k", "trail == 102030");
}

TEST_F(With, NeedsItsObjectItsClassAndItsGuardAllToMatch) {
  boxes("a", 3).ofClass("c");
  boxes("b", 3).ofClass("c");
  first().key("k", with("object='a' class='c'", when("it.index != 2") + on("die", "it")));
  after("tap k", "remaining(a) == 1; a.2.alive; remaining(b) == 3");
}

TEST_F(With, SelectsBeforeAnyCommandRuns) {
  boxes("a", 5).hidden();
  first().key("s", spawn("a") + spawn("a")).key("k", with("object='a'", when("hits = 0") + hit + spawn("a")));
  after("tap s; tap k", "hits == 2; remaining(a) == 4");
}

TEST_F(With, LeavesSelfAndOtherAsTheyWere) {
  box("a", 1).velocity(10, 0).rule("", with("object='c'", inc("hits", "self.width + other.x + it.x")));
  box("b", 20).collides();
  boxes("c", 2, "index * 100");
  after("wait 1", "hits == 360");
}

TEST_F(With, PicksTheFirstOrTheNearestOfThoseThatPass) {
  const std::string note = set("trail", "trail * 10 + it.index");
  boxes("a", 5, "pick(index, 0, 90, 100, 130, 70)")
      .action("look", with("object='a' pick='first'", when("it.x over 0") + note) +
                          with("object='a' pick='nearest'", note) +
                          with("object='a' pick='nearest'", when("it.index != 2") + note));
  first().key("k", trigger("a.3", "look"));
  after("tap k", "trail == 224");
}

TEST_F(With, PicksEachMatchAtRandomAboutAsOften) {
  boxes("a", 4).variable("n", 0);
  first().every(0, with("object='a' pick='random'", when("it.index != 2") + inc("it.n")));
  after("wait 900", "a.1.n + a.3.n + a.4.n == 900; min(a.1.n, a.3.n, a.4.n) over 230");
}

TEST_F(With, NearestNeedsASelf) {
  box("a");
  first().key("k", with("object='a' pick='nearest'", hit));
  expectRefused("nearest");
}

TEST_F(With, NestsOnlyThroughAnAction) {
  box("a");
  first().key("k", with("object='a'", with("object='a'", hit)));
  expectRefused("<with>");
  boxes("a", 3).action("pair", with("object='a'", inc("hits", "self.index * it.index")));
  first().key("k", with("object='a'", trigger("it", "pair") + set("trail", "trail * 10 + it.index")));
  after("tap k", "hits == 36; trail == 123");
}

TEST_F(With, AKeyDrivesAllThatItTriggersUntilItComesUp) {
  boxes("a", 3).action("go", move("right", "index"));
  first().key("k", with("object='a'", trigger("it", "go")));
  after("hold k; wait 2", "a.1.x == 2; a.3.x == 6");
  after("release k; wait 2", "a.1.x == 2; a.3.x == 6");
}

TEST_F(With, AKeyKeptDownThroughAChangeOfStateRunsNothingAgain) {
  boxes("a", 2).action("go", move("right", 1) + hit);
  first().key("k", with("object='a'", trigger("it", "go") + mark(1))).key("p", "<goto state='main'/>");
  after("hold k; wait 1; tap p; wait 1", "a.2.x == 3; hits == 2; trail == 11");
}

TEST_F(Writing, SpeedAndCourseEachKeepTheOther) {
  box("a").velocity(-3, 4).unshown();
  first().key("s", inc("a.speed", 5)).key("c", set("a.course", 450));
  expect("a.speed == 5; a.course ~ 180 + atan2(3, 4) * 180 / pi");
  after("tap s", "a.vx ~ -6; a.vy ~ 8");
  after("tap c", "a.vx ~ 10; a.vy ~ 0; a.course ~ 90");
}

TEST_F(Writing, FromRestASpeedGoesAlongTheHeading) {
  box("a", 100, 100).heading(270).onKey("k", set("self.speed", 2));
  box("b", 100, 100).onKey("j", set("self.speed", 2));
  box("lamp").onlyWhile("b.speed");
  after("wait 2; hold j; tap k", "a.x ~ 98; a.y ~ 100; b.x ~ 100; b.y ~ 98; lamp.alive");
}

TEST_F(With, SelfGuardsAPartOfAList) {
  box("a").onKey("k", mark(1) + with("object='self'", when("hits") + mark(2)) + hit);
  after("tap k; tap k", "trail == 112");
}

using Reversing = Scene;

TEST_F(Reversing, TakesAnObjectsName) {
  boxes("a", 2).velocity(2, -1);
  box("still");
  first().key("k", on("reverse", "a") + on("reverse", "still"));
  after("tap k", "a.1.vx == -2; a.2.vy == 1; still.vx == 0");
}

using Watching = Scene;

TEST_F(Watching, AWriteReachesWhatReadsItThroughAFormulaAndALink) {
  box("holder").link("held", "a").formula("size", "self.held.n * 2");
  box("a").variable("n", 0).onKey("k", "<inc variable='self.n'/>");
  object("label", number("holder.size * 1000"));
  first().condition("once='true'", "<when>holder.size == 2</when>" + std::string(hit));
  after("wait 3", "hits == 0; label.width under 20");
  after("tap k", "hits == 1; label.width over 30");
}

TEST_F(Watching, AKeptVariableCannotHideBehindAGlobal) {
  global("a.best", 1);
  box("a").variable("best", 0, "keep='true'");
  expectRefused("which a global has too");
}

TEST_F(Watching, ASignFromAWordProcessorIsNamed) {
  first().condition("", "<when>hits \u2265 1</when>");
  expectRefused("write 'atleast' in place of");
}

}  // namespace
}  // namespace xge::test
