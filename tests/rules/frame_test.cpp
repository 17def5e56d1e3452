// The order of one frame, keys, and the screen's edges.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Frame = Scene;
using Keys = Scene;
using Thrusters = Scene;
using Hops = Scene;
using Edges = Scene;
using Lockstep = Scene;

constexpr const char* goRight = "<move direction='right'>2</move>";

TEST_F(Frame, KeyChangesRunInArrivalOrder) {
  box("a");
  first().key("a", mark(1)).key("b", mark(2)).key("c", mark(3));
  after("hold c; hold a; release c; hold b; hold c; wait 1", "trail == 3123");
}

TEST_F(Frame, AStateChangeByAKeyAppliesAtOnce) {
  box("old").velocity(1, 0);
  box("new").velocity(1, 0).unshown();
  first().key("a", "<push state='next'/>").key("b", mark(1));
  state("next").shows("new").key("b", mark(2));
  after("hold a; hold b; wait 1", "old.x == 0; new.x == 1; trail == 2");
}

TEST_F(Frame, AccelerationIsAddedBeforeTheMoveWhileTheObjectIsActive) {
  box("a").velocity(1, 0).acceleration(0.5, 2);
  box("unshown").acceleration(1, 1).unshown();
  box("hidden").acceleration(1, 1).hidden();
  after("wait 3", "a.x == 6; a.y == 12; a.vy == 6; unshown.vx == 0; hidden.vx == 0; hidden.x == 0");
}

TEST_F(Frame, MoveThenAccelerateThenTurnThenThrustThenDrag) {
  box("a").acceleration(4, 0).heading(0).drag(0.5).onKey(
      "k",
      "<thrust>16</thrust><turn direction='right'>90</turn><accelerate direction='right'>8</accelerate>"
      "<move direction='right'>2</move>");
  after("hold k; wait 1", "a.vx ~ 15; a.vy ~ 0; a.x ~ 15");
  after("wait 1", "a.vx ~ 7; a.vy ~ 8");
}

TEST_F(Frame, EdgeRulesComeAfterTheDriveAndBeforeTheMove) {
  box("a", -1, 50).acceleration(-2, 0).rule("edge='left'", "<bounce/>");
  box("b", 1, 80).velocity(-3, 0).rule("edge='left'", "<bounce/>");
  after("wait 1", "a.x == 1; b.x == -2; b.vx == -3");
  after("wait 1", "b.x == 1");
}

TEST_F(Frame, PushesThatRulesAskForWaitForTheEndOfTheFrameAndComeBeforeConditions) {
  box("a", -1).velocity(2, 0).rule("edge='left'", "<push state='next'/>");
  first().condition("object='a'", "<remaining>1</remaining>" + mark(1));
  state("next").condition("object='a'", "<remaining>1</remaining>" + mark(2));
  after("wait 1", "a.x == 1; state next; trail == 2");
}

TEST_F(Frame, OfThePushesAndPopsThatRulesAskForTheLastWins) {
  box("a", -1).velocity(2, 0).rule("edge='left'", "<push state='one'/>").rule("", "<push state='two'/>");
  box("b").collides();
  state("one");
  state("two").key("p", "<pop/>");
  after("wait 1", "state two");
  EXPECT_EQ(now().world().stack().size(), 2U);
}

TEST_F(Frame, ConditionsSeeThisFramesTouchesAndTextsArePlacedAfterThem) {
  box("a").velocity(1, 0).rule("", "<die/>");
  box("b").collides();
  object("score", number("hits"), "200 - score.width");
  object("wide", label("1000"));
  first().condition("object='a'", "<remaining>0</remaining><inc variable='hits'>1000</inc>");
  after("wait 1", "score.x == 200 - wide.width");
}

TEST_F(Keys, EveryNameIsAKeyOfItsOwn) {
  std::vector<std::string> names{"space",    "enter",    "escape",   "backspace", "tab",     "left",
                                 "right",    "up",       "down",     "home",      "end",     "pageup",
                                 "pagedown", "insert",   "delete",   "pause",     "lshift",  "rshift",
                                 "lcontrol", "rcontrol", "lalt",     "ralt",      "lsystem", "rsystem",
                                 "menu",     "add",      "subtract", "multiply",  "divide"};
  for (const char key : std::string_view("abcdefghijklmnopqrstuvwxyz[];,.'/\\~=-")) {
    names.emplace_back(1, key);
  }
  for (int digit = 0; digit <= 9; ++digit) names.push_back("num" + std::to_string(digit));
  for (int digit = 0; digit <= 9; ++digit) names.push_back("numpad" + std::to_string(digit));
  for (int digit = 1; digit <= 15; ++digit) names.push_back("f" + std::to_string(digit));
  box("a");
  for (const std::string& name : names) first().key(name, hit);
  for (const std::string& name : names) now().play("tap " + name);
  expect("hits == 101");
}

TEST_F(Keys, NamesIgnoreLetterCase) {
  box("a");
  first().key("PageUp", hit);
  after("tap pageup", "hits == 1");
}

TEST_F(Keys, CommandsRunOnThePressOnlyAndAutoRepeatIsIgnored) {
  box("a");
  first().key("a", hit);
  after("hold a; wait 2; hold a; wait 2; release a; wait 1; release a; wait 1", "hits == 1");
}

TEST_F(Keys, TheWholeListRunsEvenIfItsFirstCommandChangesTheState) {
  box("a");
  first().key("a", "<push state='one'/>" + mark(1) + "<push state='two'/>" + mark(2));
  state("one");
  state("two").key("b", "<pop/>");
  after("tap a", "trail == 12; state two");
  after("tap b", "state one");
}

TEST_F(Keys, AHeldMoveSetsItsOwnAxisOnEveryFrameAndLettingGoZeroesIt) {
  box("a").velocity(9, 1).onKey("d", goRight);
  box("b", 0, 50).acceleration(1, 0).onKey("e", goRight);
  after("hold d; hold e; wait 3", "a.x == 6; a.y == 3; b.x == 9");
  after("release d; wait 1", "a.vx == 0; a.vy == 1");
}

TEST_F(Keys, OppositeMovesSubtractAndTwoAxesMakeADiagonal) {
  box("a", 50, 50)
      .onKey("s", "<move direction='down'>3</move>")
      .onKey("w", "<move direction='up'>1</move>")
      .onKey("a", "<move direction='left'>4</move>");
  after("hold s; hold a; wait 1", "a.x == 46; a.y == 53");
  after("hold w; wait 1", "a.vy == 2");
  after("release w; wait 1", "a.vy == 3; a.vx == -4");
}

TEST_F(Keys, TwoKeysForOneDirectionAreNoFasterAndEitherKeepsItGoing) {
  box("a").onKey("d", goRight);
  first().key("right", "<trigger object='a' action='d'/>");
  after("hold d; hold right; wait 1", "a.vx == 2");
  after("release right; wait 1", "a.vx == 2");
  after("hold right; release d; wait 1", "a.vx == 2");
  after("release right; wait 1", "a.vx == 0");
}

TEST_F(Keys, ForEachDirectionOnlyTheLatestPressActs) {
  box("a").onKey("d", goRight).onKey("f", "<move direction='right'>5</move>");
  after("hold f; hold d; wait 1", "a.vx == 2");
  after("release f; hold f; wait 1", "a.vx == 5");
  after("release f; wait 1", "a.vx == 2");
}

TEST_F(Keys, AHeldAmountIsWorkedOutWhenItIsUsed) {
  box("a").onKey("d", "<move direction='right'>hits + 1</move>");
  after("hold d; wait 1; set hits 4; wait 1", "a.x == 6");
}

TEST_F(Keys, OneKeyMayDriveSeveralObjects) {
  box("a").action("go", goRight);
  box("b").action("go", goRight);
  first().key("d", "<trigger object='a' action='go'/><trigger object='b' action='go'/>");
  after("tap d; wait 1", "a.x == 2; b.x == 2");
}

TEST_F(Keys, AStateChangeLetsGoOfAMoveThatLosesItsKeyAndResumesItOnReturn) {
  box("a").onKey("d", goRight);
  first().key("p", "<push state='paused'/>");
  state("paused").shows("a").key("p", "<pop/>");
  after("hold d; wait 1; tap p; wait 2", "a.x == 2; a.vx == 0");
  after("tap p", "a.x == 4");
  after("tap p; release d; wait 1; tap p", "a.x == 4");
  after("tap p; hold d; wait 1; tap p", "a.x == 6");
}

TEST_F(Keys, AHeldKeyDrivesWhatTheNewStateBindsItTo) {
  box("a").onKey("d", goRight).action("fall", "<move direction='down'>3</move>");
  first().condition("object='a'", "<remaining>1</remaining><push state='next'/>");
  state("next").shows("a").key("d", "<trigger object='a' action='fall'/>");
  after("hold d; wait 1", "a.x == 2; a.vx == 0");
  after("wait 1", "a.x == 2; a.y == 3");
}

TEST_F(Keys, AStateChangeResumesMoveAccelerateTurnAndThrustButNothingElse) {
  box("a", 100, 100)
      .heading(0)
      .unshown()
      .action("all", std::string(goRight) + hit +
                         "<accelerate direction='down'>1</accelerate><turn "
                         "direction='right'>180</turn><thrust>4</thrust>"
                         "<hop direction='left'>50</hop><fire object='shot'/>");
  box("shot").hidden();
  first().key("space", "<push state='play'/>");
  state("play").shows("a").key("k", "<trigger object='a' action='all'/>").key("space", "<pop/>");
  after("hold k; hold space; wait 1",
        "state play; a.x ~ 102; a.vy ~ 5; a.heading == 180; shot.alive == 0; hits == 0");
}

TEST_F(Keys, AStateChangeBindsForgottenKeysAnew) {
  box("a").onKey("d", goRight).onKey("s", "<stop/>");
  first().key("p", "<push state='main'/>");
  after("hold d; wait 1; tap s; wait 1", "a.x == 2");
  after("tap p", "a.x == 4");
}

TEST_F(Thrusters, AccelerateAddsOnEveryHeldFrameAndWhatWasGainedStays) {
  box("a", 50, 50)
      .acceleration(0, 1)
      .onKey("w", "<accelerate direction='up'>3</accelerate>")
      .onKey("d", "<accelerate direction='right'>1</accelerate>")
      .onKey("a", "<accelerate direction='left'>1</accelerate>");
  after("hold w; hold d; wait 2", "a.vx == 2; a.vy == -4; a.x == 53; a.y == 44");
  after("hold a; wait 1", "a.vx == 2");
  after("release w; release a; release d; wait 1", "a.vx == 2; a.vy == -5");
}

TEST_F(Thrusters, BurnTakesOneAFrameAndDoesNothingAtZeroOrBelow) {
  box("a").variable("fuel", 1.5).onKey("d", "<accelerate direction='right' burn='fuel'>1</accelerate>");
  box("b").heading(90).variable("fuel", 3).onKey("w", "<thrust burn='fuel'>1</thrust>");
  after("hold d; hold w; wait 5", "a.vx == 2; a.fuel == -0.5; b.vx ~ 3; b.fuel == 0");
}

TEST_F(Thrusters, BurnInTheOrderUpDownLeftRightThrust) {
  box("a").heading(90).variable("fuel", 0).onKey(
      "k",
      "<thrust burn='fuel'>16</thrust><accelerate direction='right' burn='fuel'>8</accelerate>"
      "<accelerate direction='left' burn='fuel'>4</accelerate><accelerate direction='down' "
      "burn='fuel'>2</accelerate>"
      "<accelerate direction='up' burn='fuel'>1</accelerate>");
  after("hold k; set a.fuel 1; wait 1", "a.vx == 0; a.vy == -1");
  after("set a.fuel 2; wait 1", "a.vx == 0; a.vy == 0");
  after("set a.fuel 3; wait 1", "a.vx == -4; a.vy == 1");
  after("set a.fuel 4; wait 1", "a.vx == 0; a.vy == 2");
  after("set a.fuel 5; wait 1", "a.vx ~ 20; a.fuel == 0");
}

TEST_F(Thrusters, OnlyTheLatestPressForADirectionBurns) {
  box("a")
      .variable("gas", 9)
      .variable("oil", 9)
      .onKey("g", "<accelerate direction='down' burn='gas'>1</accelerate>")
      .onKey("o", "<accelerate direction='down' burn='oil'>5</accelerate>");
  after("hold o; hold g; wait 2", "a.vy == 2; a.gas == 7; a.oil == 9");
}

TEST_F(Thrusters, ThrustIsAlongSineAndMinusCosineOfTheHeading) {
  box("a").heading(30).onKey("w", "<thrust>2</thrust>");
  after("tap w", "a.vx ~ 1; a.vy ~ -sqrt(3)");
}

TEST_F(Thrusters, DragTakesItsFractionEveryFrame) {
  box("a").velocity(16, -32).drag(0.25);
  after("wait 2", "a.vx == 9; a.vy == -18; a.x == 21");
}

TEST_F(Thrusters, TurningKeepsTheHeadingFromZeroToUnder360) {
  box("a")
      .heading(370)
      .onKey("a", "<turn direction='left'>15</turn>")
      .onKey("d", "<turn direction='right'>5</turn>");
  box("b").heading(-90);
  box("c").heading("-1e-20");
  expect("a.heading == 10; b.heading == 270; c.heading < 360");
  after("tap a", "a.heading == 355");
  after("tap d", "a.heading == 0");
  after("hold a; hold d; wait 2", "a.heading == 340");
}

TEST_F(Hops, OnePressIsOneJumpOnTopOfTheVelocity) {
  box("a", 50, 50).velocity(1, 0).onKey("w", "<hop direction='up'>20</hop>");
  after("hold w; wait 3; release w; wait 1", "a.y == 30; a.x == 54; a.vy == 0");
}

TEST_F(Hops, OfTwoInOneFrameTheLaterIsKept) {
  box("a", 50, 50).onKey("s", "<hop direction='down'>20</hop>").onKey("a", "<hop direction='left'>20</hop>");
  after("hold s; hold a; wait 2", "a.x == 30; a.y == 50");
}

TEST_F(Hops, MayLandFlushWithTheWindowButNotOutsideIt) {
  box("a", 370, 20).onKey("d", "<hop direction='right'>20</hop>").onKey("w", "<hop direction='up'>20</hop>");
  box("b", 19.5, 270.5)
      .onKey("a", "<hop direction='left'>20</hop>")
      .onKey("s", "<hop direction='down'>20</hop>");
  box("out", -1, 50).onKey("o", "<hop direction='down'>20</hop>");
  after("tap d; tap w; tap d; tap w; tap a; tap s; tap o",
        "a.x == 390; a.y == 0; b.x == 19.5; b.y == 270.5; out.y == 50");
}

TEST_F(Hops, AreJudgedWhereTheyLand) {
  box("a")
      .onKey("d", "<hop direction='right'>40</hop>")
      .rule("object='over'", mark(1))
      .rule("object='pad'", mark(2));
  box("over", 20).collides();
  box("pad", 45).collides();
  after("tap d; wait 3", "trail == 2");
}

TEST_F(Hops, ARefusedHopStillCountsAsMoving) {
  box("a").onKey("a", "<hop direction='left'>40</hop>").rule("", hit);
  box("b").collides();
  after("wait 1; tap a; wait 1", "hits == 1; a.x == 0");
}

TEST_F(Hops, ATriggerReachesAnObjectThatIsNotActiveButItsHopIsDropped) {
  box("a").unshown().onKey("d", std::string("<hop direction='right'>40</hop>") + hit);
  first().key("p", "<push state='next'/>");
  state("next").shows("a");
  after("tap d; tap p; wait 1", "hits == 1; a.x == 0");
}

TEST_F(Hops, ARuleMayAskForOne) {
  box("a", -1, 50).velocity(0, 1).rule("edge='left'", "<hop direction='right'>21</hop>");
  box("b", 100, 100).velocity(1, 0).rule("object='c'", "<hop direction='down'>30</hop>");
  box("c", 105, 100).collides();
  after("wait 1", "a.x == 20; b.y == 100");
  after("wait 1", "a.x == 20; b.y == 130");
}

TEST_F(Edges, EachNameCoversItsEdges) {
  // One object lies over each edge: top, bottom, left and right.
  for (const auto& [edge, counts] : {std::pair{"top", "1000"},
                                     {"bottom", "100"},
                                     {"left", "10"},
                                     {"right", "1"},
                                     {"vertical", "1100"},
                                     {"horizontal", "11"},
                                     {"all", "1111"}}) {
    clear();
    const std::string filter = "edge='" + std::string(edge) + "'";
    box("t", 50, -1).velocity(1, 1).rule(filter, "<inc variable='hits'>1000</inc>");
    box("b", 50, 291).velocity(1, 1).rule(filter, "<inc variable='hits'>100</inc>");
    box("l", -1, 50).velocity(1, 1).rule(filter, "<inc variable='hits'>10</inc>");
    box("r", 391, 50).velocity(1, 1).rule(filter, hit);
    after("wait 1", std::string("hits == ") + counts);
  }
}

TEST_F(Edges, AllFourAreAlikeAndFlushIsNotOver) {
  box("a", 0, 0).velocity(-0.5, -0.5).rule("edge='all'", hit);
  ball("b", 390, 290).velocity(0.5, 0.5).rule("edge='all'", hit);
  after("wait 1", "hits == 0");
  after("wait 1", "hits == 4");
}

TEST_F(Edges, GoTopBottomLeftRightWithEveryCoveringRuleInFileOrder) {
  box("a", -1, -1, 500, 500)
      .velocity(1, 0)
      .rule("edge='right'", mark(4))
      .rule("edge='left'", mark(3))
      .rule("edge='vertical'", mark(5))
      .rule("edge='bottom'", mark(2))
      .rule("edge='top'", mark(1));
  box("b", 50, -1).velocity(1, 0).rule("edge='top'", mark(6));
  after("wait 1", "trail == 5152346");
}

TEST_F(Edges, AreTestedOnlyForActiveMovingObjectsWithCollisionsOn) {
  box("still", -5).rule("edge='all'", hit);
  box("off", -5).velocity(-1, 0).collides("false").rule("edge='all'", hit);
  box("unshown", -5).velocity(-1, 0).unshown().rule("edge='all'", hit);
  box("hidden", -5).velocity(-1, 0).hidden().rule("edge='all'", hit);
  after("wait 2", "hits == 0");
}

TEST_F(Edges, FireOnEveryFrameHoweverFarOutAndWhicheverWayTheObjectHeads) {
  box("a", -5000, 50).velocity(1, 0).rule("edge='left'", hit);
  after("wait 4", "hits == 4");
}

TEST_F(Edges, MovingIsJudgedOnceAndDieCancelsNothingAfterIt) {
  box("a", -1, -1).velocity(1, 1).rule("edge='top'", "<stop/><die/>" + mark(1)).rule("edge='all'", mark(2));
  after("wait 2", "trail == 122");
}

TEST_F(Edges, EachIsTestedOnThePositionThatEarlierRulesLeft) {
  box("a", -1, -1)
      .velocity(0, 1)
      .rule("edge='top'", "<move direction='right'>400</move>")
      .rule("edge='left'", mark(1))
      .rule("edge='right'", mark(2));
  after("wait 1", "trail == 2");
}

TEST_F(Edges, BounceForcesTheSignAndDoesNotMoveTheObject) {
  box("a", -20, -20).velocity(-2, 3).rule("edge='all'", "<bounce/>");
  box("b", 420, 320).velocity(2, -3).rule("edge='all'", "<bounce/>");
  after("wait 2", "a.x == -16; a.y == -14; b.x == 416; b.y == 314");
}

TEST_F(Edges, StickClampsAndStopsOnlyTheVelocityHeadingIntoTheEdge) {
  box("in", 50, 288).velocity(2, 5).rule("edge='all'", "<stick/>");
  box("away", -9, 50).velocity(2, 0).rule("edge='all'", "<stick/>");
  box("corner", 389, 1).velocity(5, -5).rule("edge='all'", "<stick/>");
  after("wait 1",
        "in.y == 290; in.vy == 0; in.x == 52; away.x == 2; away.vx == 2; corner.x == 390; corner.y == 0");
  after("wait 1", "in.x == 54; corner.vx == 0; corner.vy == 0");
}

TEST_F(Edges, StickAloneRunsAgainAfterTheMoveMovingOrNot) {
  box("a", 1, 50).velocity(-5, 0).rule("edge='left'", std::string("<stick/>") + hit);
  box("still", 500, 400).rule("edge='right'", std::string("<stick/>") + hit);
  box("off", 500).collides("false").rule("edge='right'", "<stick/>");
  box("unshown", 500).unshown().rule("edge='right'", "<stick/>");
  after("wait 1", "a.x == 0; still.x == 390; still.y == 400; off.x == 500; unshown.x == 500; hits == 0");
}

TEST_F(Edges, WrapWaitsUntilTheObjectIsWhollyOutAndShiftsByTheWindowPlusItsSize) {
  box("r", 398, 50).velocity(2, 0).rule("edge='all'", "<wrap/>");
  box("l", -8, 80).velocity(-2, 0).rule("edge='all'", "<wrap/>");
  box("d", 50, 299, 10, 20).velocity(0, 2).rule("edge='all'", "<wrap/>");
  box("u", 80, -19, 10, 20).velocity(0, -2).rule("edge='all'", "<wrap/>");
  after("wait 1", "r.x == 400; l.x == -10; d.y == 301; u.y == -21");
  after("wait 1", "r.x == -8; l.x == 398; d.y == -17; u.y == 297");
}

TEST_F(Edges, WrapNeedsTheObjectToBeHeadingOutThroughTheTestedEdge) {
  box("back", 450, 50).velocity(-1, 0).rule("edge='all'", "<wrap/>");
  box("along", 450, 80).velocity(0, 1).rule("edge='all'", "<wrap/>");
  box("corner", 450, -5).velocity(1, 0).rule("edge='top'", "<wrap/>");
  after("wait 1", "back.x == 449; along.x == 450; corner.x == 451");
}

TEST_F(Edges, SeeLastFramesCarry) {
  box("log", 380, 0, 100).velocity(5, 0).collides();
  box("frog", 395).rule("object='log'", "<carry/>").rule("edge='right'", std::string("<wrap/>") + hit);
  after("wait 1", "hits == 0; frog.x == 400");
  after("wait 1", "hits == 1; frog.x == -10");
}

TEST_F(Edges, ResetPutsTheObjectBackAndItMovesOnInTheSameFrame) {
  box("a", 2, 50).velocity(-3, 0).rule("edge='left'", "<reset/><bounce/>");
  after("wait 2", "a.x == 5; a.vx == 3");
}

TEST_F(Lockstep, ABounceAtASideTurnsAndShiftsEveryMemberOnce) {
  object("g", grid(2, 2, rectangle(10, 10)), 381, 50)
      .velocity(2, 0)
      .lockstep()
      .rule("edge='horizontal'", std::string("<bounce/>") + hit);
  after("wait 1", "hits == 1; g.1.1.vx == -2; g.1.1.x == 377; g.1.2.x == 377; g.2.2.x == 387");
}

TEST_F(Lockstep, ABounceForcesTheSignSoABlockNeverSticksToAnEdge) {
  box("a", -20, 50).velocity(-2, 0).lockstep().rule("edge='left'", "<bounce/>");
  after("wait 3", "a.vx == 2; a.x == -8");
}

TEST_F(Lockstep, DeadMembersAreTurnedAndShiftedToo) {
  ObjectText& g = group("g").sprite(rectangle(10, 10)).velocity(-2, 0).lockstep();
  g.rule("edge='left'", "<bounce/><move direction='down'>7</move>").onKey("k", "<die/>");
  g.member().at(100, 50).velocity(-3, "");
  g.member().sprite(grid(2, 1, rectangle(10, 10))).at(-1, 50);
  after("tap k", "g.1.alive == 0; g.1.vx == 3; g.1.x == 103; g.1.y == 57; g.2.2.1.x == 13; g.2.2.1.y == 57");
}

TEST_F(Lockstep, AnyOtherBounceTurnsOneObject) {
  object("g", grid(1, 2, rectangle(10, 10)), 50, -1)
      .velocity(0, -2)
      .lockstep()
      .rule("edge='top'", "<bounce/>");
  object("h", grid(2, 1, rectangle(10, 10), 20, 0), 100, 100).velocity(2, 0).lockstep().rule("", "<bounce/>");
  box("wall", 141, 100).collides();
  after("wait 1", "g.1.1.y == 1; g.1.2.vy == -2; h.1.1.vx == 2; h.2.1.vx == -2");
}

TEST_F(Lockstep, AMoveInAnObjectRuleShiftsEveryMember) {
  object("g", grid(2, 1, rectangle(10, 10)), 100, 100)
      .velocity(2, 0)
      .lockstep()
      .rule("", "<move direction='up'>30</move>");
  box("wall", 121, 100).collides();
  after("wait 1", "g.1.1.y == 70; g.2.1.y == 70; g.1.1.x == 102; g.2.1.x == 112");
}

TEST_F(Lockstep, WithoutItEachCellBouncesAlone) {
  object("g", grid(2, 1, rectangle(10, 10)), 381, 50).velocity(2, 0).rule("edge='right'", "<bounce/>");
  after("wait 1", "g.1.1.x == 383; g.2.1.x == 389");
}

}  // namespace
}  // namespace xge::test
