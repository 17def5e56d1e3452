// `<when>`, `side` and `once` on rules, inputs and actions.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Guards = Scene;
using Sides = Scene;
using OnceRules = Scene;

constexpr const char* once = "once='true'";

TEST_F(Guards, ThoseOfBothObjectsAreJudgedBeforeAnyCommandOfATouch) {
  box("a").velocity(10, 0).rule("", when("hits = 0") + hit + mark(1)).rule("", when("hits = 1") + mark(2));
  box("b", 15)
      .rule("", when("hits = 0") + inc("trail", "9 * trail + hits + 2"))
      .rule("", when("hits") + mark(4));
  after("wait 1", "trail == 13");
}

TEST_F(Guards, ThoseOfOneEdgeAreJudgedTogetherAndTheNextEdgesAfresh) {
  box("a", -5, -5)
      .velocity(-1, -1)
      .rule("edge='all'", when("hits = 0") + hit + mark(1))
      .rule("edge='all'", when("hits = 1") + mark(2));
  after("wait 1", "trail == 12");
}

TEST_F(Guards, AGuardedSolidBlocksOnlyWhileTheGuardHolds) {
  box("a", 0, 80).acceleration(0, 1).rule("", when("not hits") + "<stick/>");
  box("floor", 0, 100).collides();
  after("wait 20", "a.y == 90; a.grounded");
  after("set hits 1; wait 3", "a.y == 96; not a.grounded");
}

TEST_F(Guards, AGuardedEdgeSticksOnlyWhileTheGuardHolds) {
  box("a", 385).acceleration(1, 0).rule("edge='right'", when("not hits") + "<stick/>");
  after("wait 20", "a.x == 390");
  after("set hits 1; wait 3", "a.x == 396");
}

TEST_F(Guards, AllOfAKeysInputsThatHoldRunAndMakeASwitch) {
  first()
      .key("k", when("hits") + set("hits", 0) + mark(1))
      .key("k", when("not hits") + set("hits", 1) + mark(2))
      .key("k", mark(3));
  after("tap k", "hits == 1; trail == 23");
  after("tap k", "hits == 0; trail == 2313");
}

TEST_F(Guards, ThoseOfActionsNamedByAKeyAreJudgedBeforeItsCommands) {
  box("a").action("act", when("hits = 0") + mark(1)).action("act", mark(2));
  first().key("k", hit + trigger("a", "act") + trigger("a", "act"));
  after("tap k", "trail == 11");
  after("tap k", "trail == 1122");
}

TEST_F(Guards, OfActionsWithOneNameTheFirstThatHoldsRuns) {
  box("a").onKey("k", when("hits over 1") + mark(1)).action("k", when("hits over 0") + mark(2));
  after("tap k; set hits 1; tap k; set hits 2; tap k", "trail == 21");
}

TEST_F(Guards, AnInputMayHaveSeveralKeys) {
  box("a").action("go", move("right", 1) + hit);
  first().key("a LEFT  pad.left", trigger("a", "go"));
  after("tap a; tap left; tap pad.left", "hits == 3; a.x == 3");
  after("hold a; hold left; wait 1; release a; wait 1", "a.x == 5");
  after("release left; wait 1", "a.x == 5");
}

TEST_F(Guards, AKeyHasOneInputWithoutAGuard) {
  first().key("a b", hit).key("b", hit);
  expectRefused("b");
}

TEST_F(Guards, AHeldMoveStopsAndStartsWithItsActionsGuard) {
  box("a").onKey("k", when("not trail") + move("right", 2) + hit);
  after("hold k; wait 2", "a.x == 4; hits == 1");
  after("set trail 1; wait 2", "a.x == 4; a.vx == 0");
  after("set trail 0; wait 2", "a.x == 8; hits == 1");
}

TEST_F(Guards, AHeldMoveStartsWhenItsInputsGuardComesToHold) {
  box("a").action("go", move("right", 2) + hit);
  first().key("k", when("trail") + trigger("a", "go") + hit);
  after("hold k; wait 2", "a.x == 0");
  after("set trail 1; wait 2", "a.x == 4; hits == 0");
  after("set trail 0; wait 2", "a.x == 4");
}

TEST_F(Guards, AHeldKeyMovesBetweenActionsOfOneName) {
  box("a").onKey("k", when("trail") + move("down", 5)).action("k", move("right", 1));
  after("hold k; wait 2; set trail 1; wait 2", "a.x == 2; a.y == 10");
  after("set trail 0; wait 1; release k; wait 2", "a.x == 3; a.y == 10");
}

TEST_F(Guards, AnIdleGuardedKeyLeavesTheVelocityAlone) {
  box("a").velocity(3, 0).onKey("k", when("trail") + move("left", 1));
  after("hold k; wait 2; release k; wait 2", "a.x == 12");
}

TEST_F(Guards, OfTwoKeysForOneWayTheEarlierActsWhileTheLatersGuardFails) {
  box("a").onKey("j", move("right", 1)).onKey("k", when("not trail") + move("right", 10));
  after("hold j; hold k; wait 1; set trail 1; wait 2", "a.x == 12");
  after("set trail 0; wait 1", "a.x == 22");
}

TEST_F(Guards, StopAndResetForgetAGuardedKey) {
  box("a")
      .onKey("k", when("not trail") + move("right", 1))
      .onKey("s", "<stop/>")
      .onKey("r", on("reset", "self"));
  after("hold k; wait 2; tap s; wait 2", "a.x == 2");
  after("release k; hold k; wait 1; tap r; wait 2", "a.x == 0");
}

TEST_F(Sides, ARuleRunsOnlyForThatSideOfItsOwner) {
  ObjectText& block = box("block", 100, 100);
  int digit = 0;
  for (const std::string side : {"left", "right", "top", "bottom", "horizontal", "vertical", "all"}) {
    block.rule("side='" + side + "'", mark(++digit));
  }
  boxes("shots", 4, "100 + pick(index, -15, 25, 0, 0)", "100 + pick(index, 0, 0, -35, 45)")
      .velocity("pick(index, 10, -10, 0, 0)", "pick(index, 0, 0, 10, -10)")
      .rule("object='block'", "<die/>");
  after("wait 4", "trail == 157257367467");
}

TEST_F(Sides, AOneWayFloorIsPassedFromBelowAndStoodOn) {
  box("hero", 0, 120)
      .velocity(0, -10)
      .acceleration(0, 1)
      .rule("side='bottom'", when("self.vy atleast 0") + "<stick/>");
  box("floor", 0, 100, 50, 4).collides();
  after("wait 30", "hero.y == 90; hero.grounded");
}

TEST_F(Sides, AnEdgeRuleHasNone) {
  box("a").rule("edge='all' side='top'", hit);
  expectRefused("side");
}

TEST_F(OnceRules, RunOnceForEachPassThroughEachObject) {
  box("a").velocity(2, 0).rule(once, hit).onKey("k", "<reverse/>");
  boxes("b", 2, "15 + index * 5").collides();
  after("wait 30", "hits == 2");
  after("tap k; wait 30", "hits == 4");
}

TEST_F(OnceRules, ServeTheLaterObjectOfAPairAndOneAtRest) {
  box("a").velocity(2, 0).rule(once, mark(1));
  box("b", 20).rule(once, mark(2));
  after("wait 30", "trail == 12");
}

TEST_F(OnceRules, RunOnceAtEachEdge) {
  box("a", 2, 4).velocity(-1, -1).rule("edge='all' once='true'", hit);
  after("wait 20", "hits == 2");
}

TEST_F(OnceRules, TwoAtRestHaveNotParted) {
  box("a").rule(once, hit).rule("", "<stick/>").onKey("k", move("right", 4)).onKey("j", move("left", 4));
  box("wall", 20).collides();
  after("hold k; wait 9; release k; wait 5; hold k; wait 5; release k", "hits == 1");
  after("tap j; hold k; wait 5", "hits == 2");
}

TEST_F(OnceRules, ALandingRunsOnceThoughGravityPressesOn) {
  box("a", 0, 80).acceleration(0, 1).rule("", "<stick/>").rule(once, hit).onKey("k", set("self.vy", -5));
  box("floor", 0, 100).collides();
  after("wait 30", "hits == 1");
  after("tap k; wait 30", "hits == 2");
}

TEST_F(OnceRules, EachBounceIsANewTouch) {
  box("a", 15).velocity(10, 0).rule(once, std::string(hit) + "<bounce/>");
  boxes("walls", 2, "(index - 1) * 30").collides();
  after("wait 6", "hits == 6");
}

TEST_F(OnceRules, ATouchThatTheGuardTurnedAwayCounts) {
  box("a").velocity(1, 0).rule(once, when("trail") + hit);
  box("b", 5, 0, 100).collides();
  after("wait 2; set trail 1; wait 5", "hits == 0");
}

TEST_F(OnceRules, APauseIsNoParting) {
  box("a").velocity(1, 0).rule(once, hit);
  box("b", 5, 0, 100).collides();
  first().key("p", "<push state='paused'/>");
  state("paused").key("p", "<pop/>");
  after("wait 2; tap p; wait 3; tap p; wait 3", "hits == 1");
}

TEST_F(OnceRules, EveryRestartOfEitherObjectArmsThemAgain) {
  const std::string there = point("position", 0, 0);
  for (const std::string& restart :
       {on("reset", "a"), on("reset", "b"), std::string("<reset/>"), on("die", "a") + spawn("a", there),
        on("die", "b") + spawn("b", there)}) {
    SCOPED_TRACE(restart);
    clear();
    global("count", 0, "keep='true'");
    box("a").velocity(1, 0).rule(once, inc("count"));
    box("b", 0, 0, 100).collides();
    first().key("k", restart);
    after("wait 3; tap k; wait 3", "count == 2");
  }
}

TEST_F(OnceRules, AResetOfOnesOwnPlaceDoesNotArmThem) {
  box("a").velocity(1, 0).rule(once, hit).onKey("k", "<reset/>");
  box("b", 0, 0, 100).collides();
  after("wait 3; tap k; wait 3", "hits == 1");
}

TEST_F(OnceRules, ADoorThatComesBackIsTouchedAnew) {
  box("a").velocity(1, 0).rule(once, hit);
  box("b", 0, 0, 100).collides().onlyWhile("not trail");
  after("wait 2; set trail 1; wait 2; set trail 0; wait 2", "hits == 2");
}

TEST_F(Guards, AKeysLaterInputsRunThoughAnEarlierOneChangedTheState) {
  first().key("k", when(1) + "<goto state='next'/>").key("k", when(1) + mark(1));
  state("next").key("k", mark(2));
  after("hold k; wait 2", "state next; trail == 1");
}

TEST_F(Guards, OneKeyCanDriveWithManyGuardedActions) {
  ObjectText& a = box("a");
  for (const std::string name : {"p", "q", "r", "s", "t", "u"}) {
    a.action(name, when("trail") + "<accelerate direction='right'>1</accelerate>");
    first().key("j k l", when(1) + trigger("a", name) + hit);
  }
  box("b");
  after("set trail 1; hold j; hold k; hold l; wait 2", "hits == 18; a.vx == 2; b.x == 0");
}

TEST_F(Guards, AKeyLetsGoOfWhatALinkHeldWhenItWentDown) {
  link("chosen", "a.1");
  boxes("a", 2).action("go", move("right", 1));
  first().key("k", trigger("chosen", "go")).key("n", set("chosen", "a.2"));
  after("hold k; wait 2; release k; tap n; wait 2", "a.1.x == 2; a.2.x == 0");
  after("hold k; wait 1; release k; wait 2", "a.1.x == 2; a.2.x == 1");
}

TEST_F(OnceRules, OfAModeThatStartsInMidTouchWaitForTheNextTouch) {
  ObjectText& a = box("a").velocity(1, 0).collides().rule("", inc("trail")).onKey("k", become("hungry"));
  a.mode("full");
  a.mode("hungry").rule(once, hit);
  box("b", 0, 0, 100).collides();
  after("wait 2; tap k; wait 2", "hits == 0");
}

TEST_F(OnceRules, APixelBodyAtRestOnAnotherHasNotParted) {
  object("a", bitmap("** ..", 10), 0, 50)
      .pixel()
      .rule(once, hit)
      .rule("", "<stick/>")
      .onKey("k", move("down", 3));
  box("floor", 0, 100, 100).collides();
  after("hold k; wait 30; release k; wait 5; hold k; wait 5", "hits == 1");
}

TEST_F(Guards, AnActionBetweenAKeyAndItsMoveCountsOnlyAtThePress) {
  box("a")
      .onKey("k", when("not hits") + trigger("", "walk"))
      .action("walk", when("not trail") + move("right", 1));
  after("hold k; wait 2; set trail 1; wait 2", "a.x == 2");
  after("set trail 0; set hits 1; wait 2", "a.x == 4");
  after("release k; hold k; wait 2", "a.x == 4");
}

}  // namespace
}  // namespace xge::test
