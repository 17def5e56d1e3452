// Conditions of objects, `once` on conditions, and `<while>`.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using OwnConditions = Scene;
using OnceConditions = Scene;
using While = Scene;

constexpr const char* once = "once='true'";

TEST_F(OwnConditions, AllThatHoldRunInObjectOrderBeforeTheStates) {
  box("still")
      .condition("", when(1) + mark(1))
      .condition("", when(0) + mark(9))
      .condition("", when(1) + mark(2));
  box("moving").velocity(1, 0).condition("", when(1) + mark(3));
  box("unshown").unshown().condition("", when(1) + mark(9));
  box("hidden").hidden().condition("", when(1) + mark(9));
  box("last").condition("", when(1) + mark(4));
  first().condition("", when(1) + mark(5)).condition("", when(1) + mark(9));
  after("wait 2", "trail == 1234512345");
}

TEST_F(OwnConditions, OneObjectsAreJudgedTogetherAndTheNextObjectsAfter) {
  box("a").condition("", when("hits = 0") + hit + mark(1)).condition("", when("hits = 1") + mark(2));
  box("b").condition("", when("hits = 1") + mark(3));
  after("wait 1", "trail == 13");
  after("wait 1", "trail == 1323");
}

TEST_F(OwnConditions, AVariableIsTheMembersOwnBeforeItIsAGlobal) {
  global("hp", 0);
  boxes("a", 3).variable("hp", "index").condition("variable='hp'", "<atmost>2</atmost><die/>");
  box("b").condition("variable='hits'", "<atleast>1</atleast><die/>");
  after("wait 1", "remaining(a) == 1; a.3.alive; b.alive");
  after("set hits 1; wait 1", "not b.alive");
}

TEST_F(OwnConditions, AGuardAndAThresholdMustBothHold) {
  box("foe").ofClass("c");
  box("a").condition("class='c'", when("trail") + "<remaining>0</remaining>" + hit);
  first().key("k", on("die", "foe"));
  after("set trail 1; wait 1; set trail 0; tap k", "hits == 0");
  after("set trail 1; wait 1", "hits == 1");
}

TEST_F(OwnConditions, NeedAGuardOrAThreshold) {
  box("a").condition("", hit);
  expectRefused("<when>");
}

TEST_F(OwnConditions, SeeThisFramesMoveAndShiftOnce) {
  box("a").velocity(10, 0).condition("", when("self.x atleast 30") + move("left", 25));
  after("wait 3", "a.x == 5; a.vx == 10");
}

TEST_F(OwnConditions, NoticeAllThatCanChangeInAQuietGame) {
  const std::string turn = "<turn direction='right'>5</turn>";
  for (const auto& [test, command] : std::initializer_list<std::pair<const char*, std::string>>{
           {"b.x", set("b.x", 1)},
           {"b.vx", move("right", 1)},
           {"b.ay", set("b.ay", 1)},
           {"b.heading", turn},
           {"b.mirrored", set("b.mirrored", 1)},
           {"not b.alive", "<die/>"},
           {"is(b, big)", become("big")},
           {"b.width over 10", become("big")},
           {"b.friend", set("b.friend", "a")},
           {"remaining(spare)", spawn("spare")},
           {"not b.last", on("fire", "spare")},
           {"b.y", "<hop direction='down'>5</hop>"},
           {"b.fuel under 5", "<thrust burn='fuel'>1</thrust>"},
           {"not touching(a, b)", set("b.x", 50)}}) {
    SCOPED_TRACE(test);
    clear();
    box("a").condition("", when(test) + hit);
    ObjectText& b =
        box("b").heading(0).link("friend").link("last", "spare").variable("fuel", 5).onKey("k", command);
    b.mode("small");
    b.mode("big").sprite(rectangle(20, 20));
    box("spare").hidden();
    box("lamp").onlyWhile(test);
    first().condition("", when(test) + mark(1));
    after("wait 3", "hits == 0; trail == 0; not lamp.alive");
    after("hold k; wait 1", "hits == 1; trail == 1; lamp.alive");
  }
}

TEST_F(OwnConditions, AGuardThatDrawsIsJudgedOnEveryFrame) {
  formula("coin", random(0, 1));
  box("a").condition("", when("coin under 0.5") + hit);
  first().condition("", when("coin under 0.1") + inc("trail"));
  after("wait 1000", "abs(hits - 500) under 80; abs(trail - 100) under 50");
}

TEST_F(OwnConditions, TheirChangeOfStateIsMadeInTheSameFrame) {
  box("a").condition("", when(1) + "<goto state='b'/>");
  state("b");
  after("wait 1", "state b");
}

TEST_F(OnceConditions, FireEachTimeThatTheyBecomeTrue) {
  boxes("a", 2).condition(once, when("trail atleast index") + hit);
  after("set trail 1; wait 3", "hits == 1");
  after("set trail 2; wait 3", "hits == 2");
  after("set trail 0; wait 1; set trail 2; wait 3", "hits == 4");
}

TEST_F(OnceConditions, OneThatHasFiredLetsTheStatesNextRun) {
  first()
      .condition(once, when(1) + mark(1))
      .condition(once, when(1) + mark(2))
      .condition("", when(1) + mark(3));
  after("wait 4", "trail == 1233");
}

TEST_F(OnceConditions, AreArmedAgainWhileAnEarlierOneRuns) {
  first().condition("", when("hits = 0") + mark(1)).condition(once, when("hits") + mark(2));
  after("set hits 1; wait 2; set hits 0; wait 1; set hits 1; wait 2", "trail == 212");
}

TEST_F(OnceConditions, AStatesRemembersUnderAnotherState) {
  first().condition(once, when(1) + hit + "<push state='note'/>");
  state("note").key("o", "<pop/>");
  after("wait 2; tap o; wait 2", "state main; hits == 1");
}

TEST_F(OnceConditions, AFullResetArmsThemAll) {
  box("a").condition(once, when(1) + mark(1));
  first().condition(once, when(1) + mark(2)).key("r", "<reset/>");
  after("wait 2; tap r; wait 2", "trail == 12");
}

TEST_F(While, KeepsAnObjectOutFromTheStart) {
  box("a").velocity(1, 0).onlyWhile("hits");
  expect("not a.alive");
  expectPixels(0, 0, ".");
  after("wait 2; set hits 1; wait 2", "a.alive; a.x == 2");
}

TEST_F(While, IsJudgedAsAFrameEnds) {
  box("door").onlyWhile("not hits");
  first().condition("", when(1) + hit);
  after("wait 1", "not door.alive");
}

TEST_F(While, AllAreJudgedTogether) {
  box("a").onlyWhile("hits");
  box("b").onlyWhile("a.alive");
  box("c").onlyWhile("b.alive");
  after("wait 3; set hits 1; wait 1", "a.alive; b.alive; not c.alive");
  after("wait 1", "c.alive");
}

TEST_F(While, NeitherResetsNorRunsArrivesOrDies) {
  box("a")
      .velocity(1, 0)
      .onlyWhile("not hits")
      .variable("n", 0)
      .arrives(mark(1))
      .dies(mark(2))
      .every("4 / 60", inc("self.n"));
  after("wait 3; set hits 1; wait 5; set hits 0; wait 1", "a.x == 4; a.n == 1; trail == 1");
}

TEST_F(While, NeverRevives) {
  box("a").onlyWhile("not hits");
  box("b").hidden().onlyWhile(1);
  first().key("k", on("die", "a"));
  after("set hits 1; wait 1; tap k; set hits 0; wait 2", "not a.alive; not b.alive");
}

TEST_F(While, FreesNoPlaceInAPool) {
  box("gun").onKey("k", spawn("a", mark(1)) + on("fire", "a") + on("release", "a"));
  box("a", 100).onlyWhile("hits").arrives(mark(2));
  after("tap k", "trail == 0; a.x == 100");
}

TEST_F(While, ANewcomerIsInPlayUntilTheNextJudging) {
  pool("a", 1).velocity(1, 0).onlyWhile(0);
  first().key("k", spawn("a", set("hits", "it.alive")));
  after("tap k; wait 2", "hits == 1; a.x == 1; not a.alive");
}

TEST_F(While, ADoorBlocksOnlyWhileItIsInPlay) {
  box("a").rule("", "<stick/>").onKey("k", move("right", 5));
  box("door", 20).collides().onlyWhile("not hits");
  after("hold k; wait 5", "a.x == 10");
  after("set hits 1; wait 5", "a.x == 35");
}

TEST_F(While, EachMemberHasItsOwn) {
  boxes("hearts", 100).onlyWhile("index atmost hits");
  after("set hits 70; wait 1", "remaining(hearts) == 70; hearts.70.alive; not hearts.71.alive");
}

TEST_F(While, AResetObjectIsJudgedAfresh) {
  box("a").onlyWhile("hits");
  box("b").onlyWhile("not hits");
  first().key("k", on("reset", "a") + on("reset", "b"));
  after("set hits 1; wait 2; tap k", "a.alive; not b.alive");
}

}  // namespace
}  // namespace xge::test
