// Chasing, wandering, following and attraction.

#include <cmath>
#include <set>

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

class Steers : public Scene {
public:
  void walls(std::string_view rows) {
    map("walls", 10).legend(tile('#', "wall") + tile('o', "coin")).rows(rows);
  }
};

TEST_F(Steers, AChaserHeadsForTheCentreOfTheNearestActiveMatchAndDoesNotOvershoot) {
  box("a", 100, 100).steering(chase("class='prey'", 15));
  box("far", 0, 100).ofClass("prey");
  box("hidden", 101, 100).ofClass("prey").hidden();
  box("near", 125, 135, 20, 20).ofClass("prey");
  after("wait 1", "a.vx ~ 9; a.vy ~ 12; a.x ~ 109");
  after("wait 3", "a.x ~ 130; a.y ~ 140");
  after("wait 3", "a.x ~ 130; a.y ~ 140; a.speed ~ 0");
}

TEST_F(Steers, XAndYAreAShiftOrAPoint) {
  link("quarry", "b");
  box("b", 100, 100);
  box("beside", 0, 0).steering(chase("object='quarry'", 500, xy(-30, 5)));
  box("to", 0, 0).steering(chase("", 500, xy(50, "60 + hits")));
  after("wait 1", "beside.x == 70; beside.y == 105; to.x == 45; to.y == 55");
  after("set hits 7; wait 1", "to.y == 62");
}

TEST_F(Steers, WithNoMatchTheVelocityIsLeftAlone) {
  box("b", 100, 100).hidden();
  box("a", 0, 0).velocity(2, 1).steering(chase("object='b'", 5));
  after("wait 3", "a.x == 6; a.y == 3");
}

TEST_F(Steers, AChaserDoesNotChaseItself) {
  boxes("pair", 2, "100 * index", 0).steering(chase("object='pair'", 5));
  after("wait 2", "pair.1.x == 110; pair.2.x == 190");
}

TEST_F(Steers, ANegativeSpeedFlees) {
  box("b", 97, 96);
  box("a", 100, 100).steering(chase("object='b'", -10));
  after("wait 2", "a.x ~ 112; a.y ~ 116");
}

TEST_F(Steers, AMissileTurnsByNoMoreThanItsLimitAndSetsItsHeading) {
  box("b", 100000, 100);
  box("a", 100, 100).heading(0).steering(chase("object='b'", 2, turn(30)));
  box("c", 100, 100).velocity(0, 1).steering(chase("object='b'", 2, turn(30)));
  box("d", 100, 100).heading(0).steering(chase("object='b'", 2));
  after("wait 1", "a.heading ~ 30; a.vx ~ 1; a.vy ~ -sqrt(3); c.vx ~ 1; c.vy ~ sqrt(3); d.heading ~ 90");
  after("wait 1", "a.heading ~ 60");
  after("wait 3", "abs(a.heading - 90) under 0.01");
}

TEST_F(Steers, TheFirstThatAppliesSetsTheVelocityBeforeAccelerationAndDrag) {
  box("a", 95, 95)
      .acceleration(0, 2)
      .drag(0.5)
      .steering(chase("", 8, xy(0, "self.y + 5"), "hits == 1") + chase("", 4, xy(1000, "self.y + 5")));
  after("wait 3", "a.vx == 2; a.vy == 1");
  after("set hits 1; wait 1", "a.vx == -4; a.vy == 1");
}

TEST_F(Steers, AModesSteeringReplacesTheObjectsAndAnEmptyOneTurnsItOff) {
  ObjectText& a = box("a", 95, 95).steering(chase("", 1, xy(1000, 100)));
  a.mode("plain");
  a.mode("back").steering(chase("", 2, xy(0, 100)));
  a.mode("off").steering("");
  first().key("b", become("back", "a")).key("o", become("off", "a") + set("a.vx", 7));
  after("wait 1", "a.vx == 1");
  after("tap b", "a.vx == -2");
  after("tap o", "a.vx == 7");
}

TEST_F(Steers, AWandererKeepsItsSpeedAndTurnsWithinItsLimit) {
  box("a", 0, 0).heading(90).steering(wander(3, 20));
  std::set<bool> ways;
  for (int frame = 0; frame < 50; ++frame) {
    const double before = now().value("a.heading");
    after("wait 1", "a.speed ~ 3; a.course ~ a.heading");
    const double turned = std::remainder(now().value("a.heading") - before, 360);
    EXPECT_LE(std::abs(turned), 20);
    ways.insert(turned > 0);
  }
  EXPECT_EQ(ways.size(), 2U);
  const double x = now().value("a.x");
  restart(1);
  now().play("wait 50");
  EXPECT_NE(now().value("a.x"), x);
}

TEST_F(Steers, APathLoopsGoesBackOrStops) {
  const std::vector<Vec2> points{{20, 0}, {20, 15}, {0, 15}};
  box("loops", 20, 0).steering(follow("", 5, points));
  box("back", 20, 0).steering(follow("end='back'", 5, points));
  box("stops", 20, 0).steering(follow("end='stop'", 5, points));
  after("wait 3", "loops.x == 20; loops.y == 15");
  after("wait 5", "loops.x ~ 4; loops.y ~ 12; back.x == 5; back.y == 15; stops.x == 0; stops.y == 15");
  after("wait 7", "loops.x ~ 20; loops.y ~ 15; back.x == 20; back.y == 5; stops.x == 0; stops.speed == 0");
}

TEST_F(Steers, ARelativePathCountsFromEachStart) {
  boxes("lifts", 2, "100 * index", 50).steering(follow("relative='true'", 4, {{0, -8}, {0, 0}}));
  after("wait 2", "lifts.1.x == 100; lifts.2.x == 200; lifts.2.y == 42");
  after("wait 2", "lifts.2.y == 50");
}

TEST_F(Steers, AResetOrOtherSteeringStartsThePathAgain) {
  const std::string path = follow("", 5, {{10, 0}, {10, 100}});
  ObjectText& a = box("a", 0, 0).steering(path);
  a.mode("one");
  a.mode("same");
  a.mode("other").steering(path);
  first().key("r", on("reset", "a")).key("s", become("same", "a")).key("o", become("other", "a"));
  after("wait 4; tap r", "a.x == 5; a.y == 0");
  after("wait 3; tap s", "a.y == 15");
  after("tap o", "a.y == 10");
}

TEST_F(Steers, AttractionsAddUpByTheInverseSquare) {
  box("east", 110, 100).ofClass("sun");
  box("south", 100, 120).ofClass("sun");
  box("west", 50, 100);
  box("a", 100, 100)
      .steering(attract("class='sun'", 200) + chase("", 1, xy(1000, 105)) + attract("object='west'", -2500));
  after("wait 1", "a.vx ~ 1 + 2 + 1; a.vy ~ 0.5");
}

TEST_F(Steers, WithinTheMatchThePullFallsToNothing) {
  ball("planet", 50, 50, 50);
  boxes("a", 3, "70 + 25 * index", 95).steering(attract("object='planet'", 2500));
  after("wait 1", "a.1.vx == 0; a.2.vx under 0; a.2.vx over -1; a.3.vx ~ -1");
}

TEST_F(Steers, ACircularOrbitHasTheStatedSpeed) {
  box("sun", 200, 150);
  box("moon", 300, 150).velocity(0, 2).steering(attract("object='sun'", 400));
  for (int leg = 0; leg < 20; ++leg) after("wait 50", "abs(distance(moon, sun) - 100) under 1.1");
}

TEST_F(Steers, TheyGoTheShortWayRound) {
  world(400, 300, "horizontal");
  box("b", 10, 0);
  box("chaser", 390, 0).steering(chase("object='b'", 3));
  box("drawn", 390, 0).steering(attract("object='b'", 400));
  box("follower", 390, 0).steering(follow("", 3, {{10, 0}}));
  after("wait 1", "chaser.vx == 3; drawn.vx ~ 1; follower.vx == 3");
}

TEST_F(Steers, TilesCanBeChasedAndAttract) {
  walls("..o.....o");
  box("a", 40, 0).steering(chase("class='coin'", 5)).rule("class='coin'", on("die", "other"));
  box("b", 0, 0).steering(attract("object='walls.coin'", 6400));
  after("wait 1", "a.x == 35; b.vx ~ 16 + 1");
  after("wait 20", "remaining(coin) == 0");
}

TEST_F(Steers, AChaserGoesRoundTilesThatItWouldStickTo) {
  walls(".#. .#. ...");
  box("goal", 20, 0);
  box("a", 0, 0).sticksTo("wall").steering(chase("object='goal'", 5));
  box("ghost", 0, 0).steering(chase("object='goal'", 5));
  after("wait 4", "a.x == 0; a.y == 20; ghost.x == 20");
  after("wait 8", "a.x == 20; a.y == 0");
}

TEST_F(Steers, AChaserPicksOneOfTwoEquallyShortWays) {
  walls("... .#. ...");
  box("goal", 0, 10);
  box("a", 20, 10).sticksTo("wall").steering(chase("object='goal'", 2));
  after("wait 20", "distance(a, goal) ~ 0");
}

TEST_F(Steers, AChaserUsesAGapAsSoonAsATileIsEmptied) {
  walls(".#. .#. .#. .#. ...");
  box("goal", 20, 0);
  box("a", 0, 0).cell(10).sticksTo("wall").steering(chase("object='goal'", 5));
  first().key("d", with("class='wall'", when("it.row == 2") + on("die", "it")));
  after("wait 1; tap d; wait 6", "a.x == 20; a.y == 0");
}

TEST_F(Steers, WhereNoWayLeadsItHeadsStraight) {
  walls("...#. ...#.");
  box("goal", 40, 0);
  box("a", 0, 0).sticksTo("wall").steering(chase("object='goal'", 5));
  after("wait 10", "a.x == 20; a.y == 0");
}

TEST_F(Steers, SolidObjectsAreNotPlannedFor) {
  walls("..... .###. .....");
  box("door", 20, 0).ofClass("wall").collides();
  box("goal", 40, 0);
  box("a", 0, 0).sticksTo("wall").steering(chase("object='goal'", 5));
  after("wait 30", "a.x == 10; a.y == 0");
}

TEST_F(Steers, OnCellsASmallTurnForbidsGoingBackExceptInADeadEnd) {
  walls("####### #.....# #######");
  box("goal", 10, 10);
  box("ghost", 30, 10).velocity(5, 0).cell(10).sticksTo("wall").steering(chase("object='goal'", 5, turn(90)));
  box("free", 30, 10).velocity(5, 0).cell(10).sticksTo("wall").steering(chase("object='goal'", 5));
  box("roamer", 30, 10).velocity(5, 0).cell(10).sticksTo("wall").steering(wander(5));
  after("wait 4", "ghost.x == 50; roamer.x == 50; free.x == 10");
  after("wait 8", "ghost.x == 10; roamer.x == 10");
}

TEST_F(Steers, AWandererOnCellsTakesEveryTurningAndKeepsToTheLines) {
  walls("####### #.....# #.#.#.# #.....# #######");
  box("a", 10, 10).cell(10).sticksTo("wall").steering(wander(5));
  std::set<std::pair<double, double>> seen;
  for (int step = 0; step < 200; ++step) {
    after("wait 2", "a.x % 10 == 0; a.y % 10 == 0; a.speed == 5");
    seen.emplace(now().value("a.x"), now().value("a.y"));
  }
  EXPECT_EQ(seen.size(), 13U);
}

TEST_F(Steers, AWalkerSteersOnlySideways) {
  box("floor", 0, 100, 400, 10).ofClass("solid").collides();
  box("goal", 50, 0);
  box("a", 0, 90).acceleration(0, 0.5).sticksTo("solid").grip().steering(chase("object='goal'", 4));
  after("wait 5", "a.x == 20; a.y == 90; a.grounded");
  after("wait 20", "a.x == 50; a.y == 90");
}

TEST_F(Steers, ARelativePathCountsFromWhereItIsBroughtIn) {
  box("creep", 0, 0).hidden().steering(follow("relative='true' end='stop'", 10, {{30, 0}}));
  first().key("s", spawn("creep", point("position", 100, 100)));
  after("tap s; wait 5", "creep.x ~ 130; creep.y ~ 100");
}

}  // namespace
}  // namespace xge::test
