// Object against object: which pairs count, when they touch, on which side, and what then runs.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Pairs = Scene;
using Touches = Scene;
using Sides = Scene;
using Filters = Scene;
using Carry = Scene;
using Pixels = Scene;

constexpr const char* bounce = "<bounce/>";

TEST_F(Pairs, AnObjectWithCollisionsOnAndNoRulesCanBeHit) {
  box("wall", 20).collides();
  box("a").velocity(15, 0).rule("", hit);
  after("wait 1", "hits == 1; a.x == 15");
}

TEST_F(Pairs, BothMustBeActiveWithCollisionsOn) {
  box("a").velocity(1, 0).rule("", hit);
  box("off").collides("false").rule("", hit);
  box("plain");
  box("hidden").hidden().rule("", hit);
  box("unshown").unshown().rule("", hit);
  box("unfired").ofClass("projectile").rule("", hit);
  after("wait 2", "hits == 0");
}

TEST_F(Pairs, MembersOfOneLockstepNeverTouchButOtherMembersDo) {
  for (const char* name : {"block", "loose"}) {
    ObjectText& g = group(name).sprite(rectangle(10, 10)).at(0, 0).velocity(1, 0).ofClass(name);
    if (name[0] == 'b') g.lockstep();
    g.rule("class='" + std::string(name) + "'", mark(name[0] == 'b' ? 1 : 2));
    g.member();
    g.member();
  }
  after("wait 1", "trail == 22");
}

TEST_F(Pairs, OneMustBeMovingThoughItMayBeTheOneWithNoRule) {
  box("a").rule("", hit);
  box("b").collides().onKey("d", "<move direction='right'>1</move>");
  after("wait 2", "hits == 0");
  after("tap d; wait 2", "hits == 1");
}

TEST_F(Pairs, MovingIsJudgedAfreshAfterEveryReaction) {
  box("a").velocity(1, 0).rule("object='b'", "<stop/>" + mark(1)).rule("object='c'", mark(2));
  box("b").collides();
  box("c").collides();
  after("wait 1", "trail == 1");
}

TEST_F(Pairs, EachReactsOnceAFrameAtMost) {
  box("left", 90).collides();
  box("right", 120).collides();
  box("a", 105).velocity(40, 0).rule("", std::string(bounce) + hit);
  // 5 to the right wall, 10 back to the left one, and then 25 straight through the right one.
  after("wait 1", "hits == 2; a.x == 125");
}

TEST_F(Pairs, APairHasHadItsTurnEvenIfAllItsRulesWereSkipped) {
  box("a").rule("object='water'", "<faster>1</faster>" + mark(1)).rule("object='log'", "<carry/>" + mark(2));
  box("water").velocity(0, 1).collides();
  box("log").velocity(5, 0).collides();
  after("wait 1", "trail == 2");
}

TEST_F(Pairs, OneBulletTakesOneTarget) {
  object("g", grid(1, 2, rectangle(10, 5)), 20).rule("", "<die/>");
  box("bullet").velocity(50, 0).rule("", "<die/>");
  after("wait 1", "g.1.1.alive == 0; g.1.2.alive == 1; bullet.x == 10");
}

TEST_F(Touches, TheEarliestGoesFirst) {
  box("far", 60).rule("", mark(3));
  box("near", 20).rule("", mark(1));
  box("a").velocity(100, 0).collides();
  box("b", 0, 100).velocity(50, 0).collides();
  box("middle", 25, 100).rule("", mark(2));
  after("wait 1", "trail == 123");
}

TEST_F(Touches, ATieGoesByTheEarlierObjectThenTheLater) {
  box("a", 0, 0).velocity(20, 0).rule("object='e'", mark(2)).rule("object='d'", mark(1));
  box("b", 0, 100).velocity(20, 0).rule("", mark(3));
  box("c", 20, 100).collides();
  box("d", 20, 5).collides();
  box("e", 20, -5).collides();
  after("wait 1", "trail == 123");
}

TEST_F(Touches, AreFoundAfreshFromWhatEachReactionLeft) {
  box("a", 100).velocity(40, 0).rule("object='wall'", bounce);
  box("wall", 115, 0, 1).collides();
  box("beyond", 125).rule("object='a'", mark(1));
  box("behind", 70).rule("object='a'", mark(2));
  after("wait 1", "trail == 2; a.x == 70");
}

TEST_F(Touches, RulesSeeEveryObjectWhereItIsAtThatMoment) {
  box("a").velocity(40, 0).rule("", "<inc variable='hits'>a.x</inc><inc variable='trail'>far.y</inc>");
  box("b", 20).collides();
  box("far", 200).velocity(0, 8);
  after("wait 1", "hits == 10; trail == 2");
}

TEST_F(Touches, AnOverlapTouchesOnEveryFrameWhicheverWayItMovesAndNothingIsPushedApart) {
  box("a", 107).velocity(1, 0).rule("", hit);
  box("b", 100).collides();
  after("wait 5", "hits == 3; a.x == 112; b.x == 100");
}

TEST_F(Touches, TwoThatAreFlushTouchOnlyIfTheyMoveIntoEachOther) {
  box("floor", 0, 100, 400).collides();
  box("along", 0, 90).velocity(1, 0).rule("", mark(1));
  box("away", 100, 90).velocity(0, -1).rule("", mark(2));
  box("into", 200, 90).velocity(0, 1).rule("", mark(3));
  ball("rolling", 300, 90).velocity(1, 0).rule("", mark(4));
  after("wait 1", "trail == 3");
}

TEST_F(Touches, OneExactlyAtTheEndOfTheFrameCounts) {
  box("a").velocity(10, 0).rule("", bounce);
  box("b", 20).collides();
  ball("c", 0, 100).velocity(10, 0).rule("", bounce);
  ball("d", 20, 100).collides();
  after("wait 1", "a.x == 10; a.vx == -10; c.x == 10; c.vx == -10");
}

TEST_F(Touches, AGrazeDoesNotCount) {
  box("block", 100, 100).collides();
  box("past", 70, 90).velocity(60, 0).rule("object='block'", mark(1));
  box("corner", 80, 100).velocity(20, -20).rule("object='block'", mark(2));
  ball("tangent", 70, 110).velocity(60, 0).rule("object='block'", mark(3));
  ball("round", 100, 200).collides();
  ball("brush", 70, 210).velocity(60, 0).rule("", mark(4));
  after("wait 1", "trail == 0");
}

TEST_F(Touches, ACircleMissesTheCornerThatItsBoxWouldHit) {
  box("block", 100, 100).collides();
  ball("a", 82, 82, 10).velocity(-1, 1).rule("", hit);
  ball("b", 200, 200, 10).collides();
  ball("c", 216, 216, 10).velocity(1, -1).rule("", hit);
  after("wait 1", "hits == 0");
}

TEST_F(Touches, TheEarlierObjectsRulesRunFirstAndTheLatersAlwaysRunToo) {
  box("a").rule("", mark(1) + "<die/>").rule("object='b'", "<reset object='b'/>" + mark(2));
  box("b", 30).velocity(-40, 0).rule("object='a'", "<die/>" + mark(3)).rule("", mark(4));
  after("wait 1", "trail == 1234");
}

TEST_F(Touches, BounceSpendsTheRestOfTheFrameHeadingAwayAtTheSameSpeed) {
  box("a").velocity(16, 2).rule("", bounce);
  box("b", 16).velocity(-8, 0).rule("", bounce);
  after("wait 1", "a.x == -8; a.y == 2; a.vx == -16; a.vy == 2; b.x == 20; b.vx == 8");
}

TEST_F(Touches, BounceForcesTheSignAwayFromTheOther) {
  box("slow", 20).velocity(1, 0).rule("", bounce);
  box("fast").velocity(21, 0).collides();
  after("wait 1", "slow.vx == 1; slow.x == 21");
}

TEST_F(Touches, MoveShiftsTheObjectOnce) {
  box("a").velocity(20, 0).rule("", "<move direction='down'>30</move>");
  box("b", 20).collides();
  after("wait 2", "a.x == 40; a.y == 30; a.vy == 0");
}

TEST_F(Sides, ForSweptBoxesItIsTheAxisEnteredLast) {
  box("block", 100, 100, 50, 50).collides();
  box("a", 88, 86).velocity(8, 8).rule("object='block'", bounce);
  box("b", 154, 152).velocity(-8, -8).rule("object='block'", bounce);
  after("wait 1", "a.vx == 8; a.vy == -8; b.vx == 8; b.vy == -8");
}

TEST_F(Sides, ForSweptBoxesATieIsLeftOrRight) {
  box("block", 100, 100).collides();
  box("a", 86, 86).velocity(8, 8).rule("", bounce);
  after("wait 1", "a.vx == -8; a.vy == 8");
}

TEST_F(Sides, ForOverlappingBoxesItIsTheShortestPushApart) {
  box("block", 100, 100, 50, 50).collides();
  box("a", 92, 95).velocity(1, 1).rule("object='block'", bounce);
  // Wholly inside: 13 down parts them, and 30 to either side.
  box("b", 120, 137).velocity(-1, -1).rule("object='block'", bounce);
  // The shared width is only 2, but it takes 26 to part them sideways and 8 upwards.
  box("c", 124, 98, 2, 10).velocity(1, 1).rule("object='block'", bounce);
  after("wait 1", "a.vx == -1; a.vy == 1; b.vx == -1; b.vy == 1; c.vx == 1; c.vy == -1");
}

TEST_F(Sides, ForOverlappingBoxesATieIsTopOrBottomWithTheEarlierAboveOrLeft) {
  box("a", 100, 100).velocity(1, 1).rule("", bounce);
  box("b", 100, 100).velocity(-1, -1).rule("", bounce);
  box("c", 200, 100, 10, 50).velocity(1, 1).rule("", bounce);
  box("d", 200, 100, 10, 50).velocity(-1, -1).rule("", bounce);
  box("e", 305, 105).velocity(-1, -1).rule("", bounce);
  box("f", 300, 100).collides();
  after("wait 1",
        "a.vx == 1; a.vy == -1; b.vx == -1; b.vy == 1; c.vx == -1; c.vy == 1; d.vx == 1; d.vy == -1");
  expect("e.vx == -1; e.vy == 1");
}

TEST_F(Sides, AtACornerACircleTakesTheLargerComponentOfTheNormal) {
  // Half way through the frame each centre is (4, 3) or (3, 4) from its corner.
  box("p", 100, 100).collides();
  ball("a", 87, 92).velocity(8, 0).rule("", bounce);
  box("q", 200, 100).collides();
  ball("b", 188, 90).velocity(8, 2).rule("", bounce);
  after("wait 1", "a.vx == -8; a.x ~ 87; b.vx == 8; b.vy == -2; b.y ~ 90");
}

TEST_F(Sides, AtACornerATieIsTopOrBottom) {
  box("block", 100, 100).collides();
  ball("a", 87, 87).velocity(8, 8).rule("", bounce);
  after("wait 1", "a.vx == 8; a.vy == -8");
}

TEST_F(Sides, ACircleWithItsCentreInsideTakesTheNearestSide) {
  box("block", 100, 100, 50, 50).collides();
  ball("a", 142, 105).velocity(-1, 1).rule("", bounce);
  after("wait 1", "a.vx == 1; a.vy == 1");
}

TEST_F(Sides, TwoCirclesAreTestedAsCirclesAndATieIsTopOrBottom) {
  // Half way through the frame the first pair's centres are (8, 6) apart.
  ball("p", 100, 100).collides();
  ball("a", 88, 94).velocity(8, 0).rule("", bounce);
  ball("q", 200, 100).velocity(-1, -1).rule("", bounce);
  ball("b", 188, 88).velocity(8, 8).rule("", bounce);
  after("wait 1", "a.vx == -8; a.x ~ 88; b.vx == 8; b.vy == -8; q.vx == -1; q.vy == 1");
}

TEST_F(Filters, ClassAndObjectMustBothMatch) {
  box("a")
      .velocity(1, 0)
      .rule("class='red' object='b'", mark(1))
      .rule("class='blue' object='b'", mark(2))
      .rule("class='red'", mark(3))
      .rule("object='c'", mark(4))
      .rule("", mark(5));
  box("b").ofClass("red").collides();
  box("c").ofClass("blue").collides();
  after("wait 1", "trail == 13545");
}

TEST_F(Filters, AnEdgeRuleAnswersToNoObjectAndAnObjectRuleToNoEdge) {
  box("a", 50, 50).velocity(1, 0).rule("edge='all'", hit);
  box("b", 50, 50).collides();
  box("c", -5, 200).velocity(1, 0).rule("", hit);
  after("wait 1", "hits == 0");
}

TEST_F(Filters, UnlessSkipsARuleWhileTheObjectStrictlyOverlapsThatClass) {
  box("water", 0, 0, 400).collides();
  box("log", 0, 0, 20).ofClass("logs").collides();
  box("frog", 10).velocity(5, 0).rule("object='water' unless='logs'", hit).rule("object='water'", mark(1));
  after("wait 2", "hits == 0; trail == 11; frog.x == 20");
  after("wait 1", "hits == 1");
}

TEST_F(Filters, UnlessNeedsAnActiveThirdObjectWithCollisionsOn) {
  box("frog").ofClass("logs").velocity(1, 0).rule("unless='logs'", hit);
  box("pair").ofClass("logs").collides();
  box("off").ofClass("logs");
  box("hidden").ofClass("logs").collides().hidden();
  box("unshown").ofClass("logs").collides().unshown();
  after("wait 1", "hits == 1");
}

TEST_F(Filters, UnlessIsJudgedAtTheMomentOfTheTouch) {
  box("a")
      .velocity(100, 0)
      .rule("object='one' unless='safe'", mark(1))
      .rule("object='two' unless='safe'", mark(2));
  box("one", 30).collides();
  box("two", 80).collides();
  box("shield", 20, -20).ofClass("safe").velocity(0, 100).collides();
  after("wait 1", "trail == 2");
}

TEST_F(Filters, SlowerIsStrictAndFasterIsNot) {
  box("a")
      .velocity(3, 4)
      .rule("", "<slower>5</slower>" + mark(1))
      .rule("", "<slower>5.1</slower>" + mark(2))
      .rule("", "<faster>5</faster>" + mark(3))
      .rule("", "<faster>5.1</faster>" + mark(4))
      .rule("", "<slower>6</slower><faster>4</faster>" + mark(5))
      .rule("", "<slower>7</slower><faster>6</faster>" + mark(6));
  box("b").velocity(50, 0).collides();
  after("wait 1", "trail == 235");
}

TEST_F(Filters, SpeedIsTakenOnceBeforeTheObjectsRulesRun) {
  box("a")
      .velocity(5, 0)
      .rule("", "<faster>2</faster><stop/>" + mark(1))
      .rule("", "<slower>2</slower>" + mark(2));
  box("b").collides();
  after("wait 1", "trail == 1");
}

TEST_F(Filters, SpeedIncludesCarry) {
  box("a")
      .velocity(3, 0)
      .rule("object='log'", "<carry/>")
      .rule("object='b'", "<slower>5.1</slower><faster>5</faster>" + mark(1));
  box("log").velocity(0, 4).collides();
  box("b").collides();
  after("wait 1", "trail == 1");
}

TEST_F(Filters, ASpeedLimitIsWorkedOutWhenItIsUsed) {
  box("a").velocity(1, 0).rule("", "<slower>trail</slower><inc variable='hits'/>");
  box("b").collides();
  after("wait 1; set trail 2; wait 1", "hits == 1");
}

TEST_F(Carry, LendsTheOthersVelocityOnTopOfTheObjectsOwnForOneFrame) {
  box("log", 0, 0, 50).velocity(2, 0).collides();
  box("frog", 20).velocity(0, 5).rule("", "<carry/>");
  after("wait 2", "frog.x == 24; frog.y == 10; frog.vx == 0");
  after("wait 1", "frog.x == 24");
}

TEST_F(Carry, LastsForTheRestOfTheMoveFromTheTouch) {
  box("log", 0, 20, 50).velocity(8, 0).collides();
  box("frog", 20, 8).velocity(0, 8).rule("", "<carry/>");
  after("wait 1", "frog.x == 26");
}

TEST_F(Carry, IsReplacedNotAddedAndIsTheOthersOwnVelocity) {
  box("river", 0, 0, 50).velocity(16, 0).collides();
  box("log", 0, 0, 50).velocity(2, 0).rule("object='river'", "<carry/>");
  box("frog", 20).rule("", "<carry/>");
  after("wait 1", "log.x == 18; frog.x == 22");
}

TEST_F(Carry, CountsAsMovingOnceItIsGained) {
  box("frog").rule("object='log'", "<carry/>").rule("object='post'", hit).rule("object='water'", mark(1));
  box("water").collides();
  box("log").velocity(4, 0).collides();
  box("post", 12).collides();
  after("wait 1", "hits == 1; trail == 1");
}

/// A cup, 30 by 30, whose hollow is 10 wide and 20 deep.
ObjectText& cup(Scene& scene) { return scene.object("cup", bitmap("*.* *.* ***", 10), 100, 100); }

TEST_F(Pixels, ABoxIsTheDefaultForEveryPicture) {
  cup(*this).collides();
  box("a", 113, 80, 4, 4).velocity(0, 50).rule("", "<stop/>");
  after("wait 1", "a.y == 96");
}

TEST_F(Pixels, TheHitIsWherePixelsFirstMeet) {
  cup(*this).pixel();
  box("a", 113, 80, 4, 4).velocity(0, 500).rule("", "<stop/>");
  after("wait 1", "abs(a.y - 116) <= 0.51");
}

TEST_F(Pixels, BoxesMayOverlapForEverWithNoHit) {
  cup(*this).pixel().rule("", hit);
  box("a", 113, 101, 4, 4).velocity(0, 1).collides();
  after("wait 10", "hits == 0");
}

TEST_F(Pixels, AnObjectOfTheOtherTypeIsSolidAllOverItsShape) {
  cup(*this).collides();
  box("a", 113, 101, 4, 4).velocity(0, 1).pixel().rule("", hit);
  after("wait 1", "hits == 1");
}

TEST_F(Pixels, ACircleIsSolidAsItself) {
  ball("round", 100, 100, 20).pixel();
  object("a", bitmap("*", 2), 100, 100).velocity(1, 1).pixel().rule("", hit);
  after("wait 2", "hits == 0");
  after("wait 4", "hits > 0");
}

TEST_F(Pixels, TwoDrawingsMeetOnlyWhereBothAreDrawn) {
  object("slope", line(0, 0, 40, 40, 2), 100, 100).pixel();
  object("a", line(0, 0, 10, 10, 2), 130, 105).velocity(-5, 0).pixel().rule("", hit);
  after("wait 4", "hits == 0");
  after("wait 1", "hits == 1");
}

TEST_F(Pixels, TheSideIsTheDominantAxisOfTheRelativeMotion) {
  cup(*this).velocity(0, -6).pixel();
  box("a", 115, 102, 4, 4).velocity(3, -1).rule("", bounce);
  // It meets the hollow's right wall, but moves 5 down for each 3 across, as the cup sees it.
  after("wait 1", "a.vx == 3; a.vy == -1");
  clear();
  cup(*this).pixel();
  box("a", 115, 102, 4, 4).velocity(3, 5).rule("", bounce);
  after("wait 1", "a.vx == 3; a.vy == -5");
}

TEST_F(Pixels, ATieIsLeftOrRight) {
  cup(*this).pixel();
  box("a", 111, 115, 4, 4).velocity(3, 3).rule("", bounce);
  after("wait 1", "a.vx == -3; a.vy == 3");
}

TEST_F(Pixels, APairThatAlreadyOverlapsTakesTheBoxesSide) {
  cup(*this).pixel();
  box("a", 113, 128, 4, 4).velocity(3, -1).rule("", bounce);
  after("wait 1", "a.vx == 3; a.vy == 1");
}

TEST_F(Pixels, FollowTheHeading) {
  object("bar", line(0, 0, 0, 40, 2), 100, 100)
      .heading(0)
      .pixel()
      .onKey("d", "<turn direction='right'>90</turn>");
  box("a", 105, 118, 4, 8).velocity(0.25, 0).rule("", hit);
  after("wait 1", "hits == 0");
  after("tap d", "hits == 1");
}

TEST_F(Pixels, DecideUnlessToo) {
  cup(*this).ofClass("safe").pixel();
  box("water", 0, 0, 400, 300).collides();
  box("a", 113, 102, 4, 4).velocity(0, 20).rule("object='water' unless='safe'", hit);
  after("wait 1", "hits == 1");
  after("wait 1", "hits == 1");
}

}  // namespace
}  // namespace xge::test
