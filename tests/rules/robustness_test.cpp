// Solids, the faults that other engines have shipped, and the limits.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Solids = Scene;
using Pitfalls = Scene;
using Limits = Scene;

constexpr const char* stick = "<stick/>";

TEST_F(Solids, TheMoverStopsFlushLosesOnlyTheVelocityIntoItAndSlidesOn) {
  box("floor", 0, 100, 400).collides();
  box("a", 50, 85).velocity(4, 20).rule("", stick);
  ball("b", 150, 85).velocity(4, 20).rule("", stick);
  after("wait 1",
        "a.y == 90; a.x == 54; a.vx == 4; a.vy == 0; b.y == 90; b.x == 154; b.vy == 0; floor.y == 100");
}

TEST_F(Solids, BlockFromEverySideAndOnlyWhatFacesUpGrounds) {
  box("block", 100, 100, 50, 50).collides();
  box("t", 120, 80).velocity(0, 30).rule("", stick);
  box("b", 120, 160).velocity(0, -30).rule("", stick);
  box("l", 80, 120).velocity(30, 0).rule("", stick);
  box("r", 160, 120).velocity(-30, 0).rule("", stick);
  after("wait 1", "t.y == 90; b.y == 150; l.x == 90; r.x == 150; l.vx == 0");
  expect("t.grounded == 1; b.grounded == 0; l.grounded == 0; r.grounded == 0");
}

TEST_F(Solids, ACircleAtRestIsSolid) {
  ball("post", 100, 100, 10).collides();
  ball("a", 105, 70).velocity(0, 50).rule("object='post'", stick);
  box("b", 70, 105).velocity(50, 0).rule("object='post'", stick);
  after("wait 1", "a.y ~ 90; a.vy ~ 0; a.grounded == 1; b.x ~ 90; b.vx ~ 0");
}

TEST_F(Solids, ABodySlidesRoundACircleAndNeverEntersIt) {
  ball("post", 100, 100, 20).collides();
  ball("a", 120, 70).acceleration(0, 0.5).rule("", stick);
  for (int frame = 0; frame < 60; ++frame) after("wait 1", "(a.x - 115) ^ 2 + (a.y - 115) ^ 2 >= 625 - 1e-6");
  expect("a.x >= 140; a.y > 140");
}

TEST_F(Solids, ABodyAtRestStaysExactlyAtRest) {
  object("floor", grid(2, 1, rectangle(20.1, 10)), 0, 100.3).collides();
  box("a", 15.7, 20, 10, 9.7).acceleration(0, 0.37).rule("", stick);
  after("wait 60", "a.y ~ 90.6");
  const std::string rest =
      "a.x == 15.7; a.vy == 0; a.grounded == 1; a.y == " + Value(now().value("a.y")).text();
  for (int frame = 0; frame < 50; ++frame) after("wait 1", rest);
}

TEST_F(Solids, NothingCatchesOnASeamWhicheverComesFirstOrWayItGoes) {
  for (const bool floorFirst : {true, false}) {
    for (const std::string& shape : {rectangle(10, 10), circle(5)}) {
      clear();
      if (floorFirst) object("floor", grid(40, 1, rectangle(10, 10)), 0, 100).collides();
      object("a", shape, 0, 90).velocity(2.5, 0).acceleration(0, 1).rule("object='floor'", stick);
      object("b", shape, 390, 90).velocity(-2.5, 0).acceleration(0, 1).rule("object='floor'", stick);
      if (!floorFirst) object("floor", grid(40, 1, rectangle(10, 10)), 0, 100).collides();
      after("wait 100", "a.x == 250; a.y == 90; a.vx == 2.5; b.x == 140; b.y == 90; b.grounded == 1");
    }
  }
}

TEST_F(Solids, NothingCatchesOnADeepFloorOfAwkwardSizes) {
  for (const std::string& shape : {rectangle(9.7, 13.1), circle(4.3)}) {
    clear();
    object("floor", grid(50, 3, rectangle(7.1, 3.3)), 0.1, 100.7).collides();
    object("a", shape, 3, 40).velocity(1.3, 0).acceleration(0, 0.7).rule("object='floor'", stick);
    object("b", shape, 330, 40).velocity(-1.3, 0).acceleration(0, 9.1).rule("object='floor'", stick);
    after("wait 200", "a.x ~ 263; a.y + a.height ~ 100.7; b.x ~ 70; b.y + b.height ~ 100.7");
  }
}

TEST_F(Solids, ABodyPassesAlongACorridorOfExactlyItsHeight) {
  object("walls", grid(30, 2, rectangle(10, 10), 0, 10), 0, 100).collides();
  box("a", 0, 110).velocity(3, 0).acceleration(0, 1).rule("object='walls'", stick);
  box("b", 290, 110).velocity(-3, 0).acceleration(0, -1).rule("object='walls'", stick);
  after("wait 50", "a.x == 150; a.y == 110; b.x == 140; b.y == 110");
}

TEST_F(Solids, ABodySunkIntoARowOfTilesIsLiftedAsFromOneLongBox) {
  object("floor", grid(9, 1, rectangle(10, 10)), 0, 100).collides();
  box("a", 19, 93).velocity(0, 1).rule("", stick);
  after("wait 1", "a.x == 19; a.y == 90");
}

TEST_F(Solids, ABodyRestsAndSlidesOnAFloorOfPixels) {
  object("floor", line(0, 0, 390, 0, 10), 0, 100).collides().pixel();
  box("a", 0, 80).velocity(3, 0).acceleration(0, 1).rule("", stick);
  // Pixels meet at their centres, half a pixel in.
  after("wait 60", "a.x == 180; a.vx == 3; a.grounded == 1; a.y >= 90; a.y <= 90.5");
}

TEST_F(Solids, AHeldMovePressesAgainstAWallAndLeavesItFreely) {
  box("wall", 100, 0, 10, 100).collides();
  box("a", 80)
      .rule("", stick)
      .onKey("d", "<move direction='right'>7</move>")
      .onKey("a", "<move direction='left'>7</move>");
  after("hold d; wait 9", "a.x == 90; a.vx == 0");
  after("release d; tap a", "a.x == 83");
}

TEST_F(Solids, NothingCatchesOnTheSeamsOfAWall) {
  object("wall", grid(1, 30, rectangle(10, 10)), 100, 0).collides();
  box("a", 90, 0).velocity(0, 2.5).acceleration(1, 0).rule("object='wall'", stick);
  box("b", 110, 290).velocity(0, -2.5).acceleration(-1, 0).rule("object='wall'", stick);
  after("wait 100", "a.x == 90; a.y == 250; a.grounded == 0; b.x == 110; b.y == 40");
}

TEST_F(Solids, LandingExactlyOnASeamKeepsTheSidewaysSpeed) {
  object("floor", grid(4, 1, rectangle(10, 10)), 0, 100).collides();
  box("a", 15, 85).velocity(-10, 10).rule("", stick);
  after("wait 1", "a.x == 5; a.y == 90; a.vx == -10");
}

TEST_F(Solids, AnInsideCornerStopsBothAxes) {
  box("floor", 0, 100, 400).collides();
  box("wall", 100, 0, 10, 100).collides();
  box("a", 70, 85).acceleration(40, 40).rule("", stick);
  after("wait 5", "a.x == 90; a.y == 90; a.vx == 0; a.vy == 0; a.grounded == 1");
}

TEST_F(Solids, AnOverlappingBodyIsPushedOutTheShortestWay) {
  box("block", 100, 100, 50, 50).collides();
  box("a", 93, 120).velocity(0, 1).rule("", stick);
  box("b", 120, 146).velocity(1, 0).rule("", stick);
  after("wait 1", "a.x == 90; a.y == 121; b.y == 150; b.x == 121");
}

TEST_F(Solids, AnOverlappingCircleIsPushedOutAlongTheLineOfCentres) {
  // The centres are (3, 4) apart, and the motion is along the surface.
  ball("post", 100, 100).collides();
  ball("a", 103, 104).velocity(-4, 3).rule("", stick);
  after("wait 1", "a.x ~ 102; a.y ~ 111");
}

TEST_F(Solids, BlockOnEveryContactThoughOtherCommandsRunOnceAFrame) {
  box("wall", 120).collides();
  box("spring", 90).collides();
  box("a", 105)
      .velocity(80, 0)
      .rule("object='wall'", std::string("<bounce/>") + stick + hit)
      .rule("object='spring'", "<bounce/>");
  after("wait 1", "a.x == 110; a.vx == 0; hits == 1");
}

TEST_F(Solids, ABodyRestingOnOneRunsItsCommandsEachFrame) {
  box("floor", 0, 100).collides();
  box("a", 0, 90).acceleration(0, 1).rule("", std::string(stick) + hit);
  after("wait 5", "hits == 5; a.y == 90");
}

TEST_F(Solids, ABodyIsNoLongerGroundedOnceItLeaves) {
  box("ledge", 0, 100, 20).collides();
  box("a", 10, 90).velocity(4, 0).acceleration(0, 1).rule("", stick);
  after("wait 2", "a.grounded == 1; a.y == 90");
  after("wait 2", "a.grounded == 0; a.y > 90");
}

TEST_F(Solids, OnlyWhatTheRuleAnswersToIsSolid) {
  box("cloud", 0, 20).collides();
  box("floor", 0, 50).collides();
  box("a").velocity(0, 100).rule("object='floor'", stick).rule("", hit);
  after("wait 1", "a.y == 40; hits == 2");
}

TEST_F(Pitfalls, AOnePixelWallStopsAnySpeedWithBothBodiesMoving) {
  for (const std::string& shape : {rectangle(1, 1), circle(0.5), bitmap("*")}) {
    for (const double speed : {1e3, 1e6, 9e8}) {
      clear();
      box("wall", 300, 0, 1, 300).velocity(-speed / 4, 0).rule("", "<stop/>");
      ObjectText& shot = object("a", shape, 49, 50).velocity(speed, 0).rule("", "<stop/>");
      if (shape == bitmap("*")) shot.pixel();
      after("wait 1", "abs(a.x - 249) < 0.51; abs(wall.x - 250) < 0.51");
    }
  }
}

TEST_F(Pitfalls, ALargeBlockThatGathersSpeedStillMeetsObjectsAndEdges) {
  object("block", grid(10, 1, rectangle(10, 10)), 0, 0)
      .acceleration(0, 10)
      .lockstep()
      .rule("edge='bottom'", mark(2));
  box("wire", 0, 105, 5, 1).rule("", mark(1) + "<die/>");
  // It is at 10, 30, 60 and 100, so its foot crosses the wire on the fourth frame.
  after("wait 3", "trail == 0");
  after("wait 1", "trail == 1");
  // Then at 150, 210, 280 and 360: past the edge at 290, where each of its ten cells runs the rule.
  after("wait 4", "trail == 1");
  after("wait 1", "trail == 12222222222");
}

TEST_F(Pitfalls, AThinLedgeHoldsAnyFall) {
  box("ledge", 0, 200, 50, 1).collides();
  box("a").acceleration(0, 1e6).rule("", stick);
  after("wait 3", "a.y == 190");
}

TEST_F(Pitfalls, AContactThatBeginsAndEndsBetweenTwoFramesRunsItsRulesOnce) {
  box("across", 0, 100).velocity(200, 0).rule("", hit);
  box("down", 100, 0).velocity(0, 200).collides();
  after("wait 2", "hits == 1");
}

void describeLivelyGame(Scene& scene) {
  const char* draw = "<random min='1' max='9'/>";
  scene.object("balls", grid(3, 3, circle(draw), 30, 30), 50, 50)
      .velocity(draw, draw)
      .rule("edge='all'", std::string("<bounce/>") + hit)
      .rule("", "<bounce/>");
  scene.object("ship", "", 200, 200)
      .sprite(bitmap("*. **", 9), "a")
      .sprite(bitmap(".* **", 9), "b")
      .animation(0.1, "a b")
      .heading(0)
      .pixel()
      .onKey("d", "<turn direction='right'>7</turn><thrust>0.1</thrust>")
      .rule("edge='all'", "<wrap/>");
  scene.object("score", number("hits"), "200 - score.width / 2");
  scene.first().key("r", "<reset/>");
}

TEST_F(Pitfalls, ACopyHasTheSamePixelsAtOnceAndTheSameFuture) {
  describeLivelyGame(*this);
  restart(5);
  now().play("hold d; wait 100");
  PlayedGame fresh(now().game(), 77);
  fresh.world() = now().world();
  EXPECT_TRUE(fresh.picture().pixels == now().picture().pixels);
  for (int frame = 0; frame < 200; ++frame) {
    const char* script = frame == 100 ? "tap r" : "wait 1";
    now().play(script);
    fresh.play(script);
    ASSERT_EQ(fresh.world().hash(), now().world().hash()) << frame;
  }
}

TEST_F(Pitfalls, EqualSeedsRepeatAndOthersDiffer) {
  describeLivelyGame(*this);
  const auto hashFrom = [&](std::uint64_t seed) {
    restart(seed);
    now().play("wait 50");
    return now().world().hash();
  };
  EXPECT_TRUE(hashFrom(1) == hashFrom(1) && hashFrom(1) != hashFrom(2));
}

TEST_F(Pitfalls, AWorldDoesNotGrowOverManyPushesAndResets) {
  box("a").velocity(1, 0);
  first().condition("object='a'", "<remaining>1</remaining><reset/><push state='main'/>");
  now().play("wait 1");
  const std::size_t size = now().world().sizeInBytes();
  after("wait 100000", "a.x == 0");
  EXPECT_EQ(now().world().sizeInBytes(), size);
}

TEST_F(Limits, APushPast256DropsTheOldestStateAboveTheFirst) {
  box("a");
  first().key("p", "<push state='oldest'/><push state='next'/>");
  state("oldest");
  state("next").key("p", "<push state='next'/>");
  for (int push = 0; push < 254; ++push) now().play("tap p");
  std::vector<std::size_t> stack(256, 2);
  stack[0] = 0;
  stack[1] = 1;
  EXPECT_TRUE(now().world().stack() == stack);
  now().play("tap p");
  stack[1] = 2;
  EXPECT_TRUE(now().world().stack() == stack);
}

TEST_F(Limits, APositionIsClampedAndReportedOnce) {
  box("a").velocity(6e8, -6e8);
  after("wait 5", "a.x == 1e9; a.y == -1e9");
  expectFaults(1);
  after("wait 5", "a.x == 1e9");
  expectFaults(0);
}

TEST_F(Limits, ASpeedIsClamped) {
  box("a").acceleration(6e8, 0);
  box("b").onKey("w", "<move direction='up'>1e300</move>");
  box("c", -1, 50).velocity(1, 0).rule("edge='left'", "<move direction='down'>1e300</move>");
  after("hold w; wait 3", "a.vx == 1e9; b.vy == -1e9; b.y == -1e9; c.y == 1e9");
}

TEST_F(Limits, AStartingPositionOrSpeedNeverLiesPastTheLimit) {
  box("a", 1e12).velocity(0, -1e12);
  expect("a.x == 1e9; a.vy == -1e9");
}

TEST_F(Limits, PastSixteenMillionCommandsInAFrameTheWorldHaltsWithAFault) {
  std::string pops;
  for (int command = 0; command < 4000; ++command) pops += "<pop/>";
  object("a", grid(1, 4001, circle(0)), -9).velocity(-1, 0).rule("edge='left'", pops);
  now().play("wait 1");
  EXPECT_TRUE(now().world().halted());
  expectFaults(1);
}

TEST_F(Limits, APileThatNeverTouchesCountsAgainstNoLimit) {
  // Each pile has 200,000,000 overlapping pairs: one is at rest, and the other is in lockstep.
  const std::string pile = grid(200, 100, rectangle(4, 4), -4, -4);
  object("resting", pile, 20, 20).ofClass("a").rule("class='a'", hit);
  object("marching", pile, 200, 20).ofClass("b").velocity(0, 2).drag(0.5).lockstep().rule("class='b'", hit);
  after("wait 2", "hits == 0; marching.y == 21.5");
  expectFaults(0);
}

TEST_F(Limits, AnExpressionMayBe64KiBLong) {
  std::string sum = "10";
  while (sum.size() < 65536) sum += "+1";
  box("a", sum);
  expect("a.x == 32777");
  box("b", sum + "0");
  expectRefused("64 KiB");
}

TEST_F(Limits, AnExpressionMayBeNested200Deep) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "7" + std::string(depth, ')');
  };
  box("a", nested(200));
  expect("a.x == 7");
  box("b", nested(201));
  expectRefused("200");
  box("b", std::string(30000, '-') + "1");
  expectRefused("200");
}

TEST_F(Limits, AGameMayNotExpandPastTwoMillionObjects) {
  object("a", grid(2001, 1000, circle(1)));
  expectRefused("limit of 2000000");
  object("a", grid(1e300, 1, circle(1)));
  expectRefused("limit of 2000000");
  object("a", grid(1001, 1000, circle(1)));
  object("b", grid(1000, 1000, circle(1)));
  expectRefused("limit of 2000000");
}

TEST_F(Limits, APicturesSideMayBe16384) {
  object("a", line(0, 0, 16383, 0));
  expect("a.width == 16384");
  for (const std::string& shape :
       {line(0, 0, 16384, 0), bitmap("*****", 3277), label("H", 1e5), line(0, 0, 1, 1, 1e300)}) {
    object("b", shape);
    expectRefused("limit of 16384");
  }
  window(16385, 1);
  box("a");
  expectRefused("16384");
}

TEST_F(Limits, PicturesMayTakeOneGiBInAll) {
  object("small", bitmap("*"));
  object("oneGiB", line(0, 0, 16383, 16383));
  expectRefused("1 GiB");
}

TEST_F(Limits, AFileMayBeNested64Deep) {
  std::string deep;
  for (int depth = 0; depth < 64; ++depth) deep.insert(0, "<a>").append("</a>");
  box("a", deep);
  expectRefused("64");
}

}  // namespace
}  // namespace xge::test
