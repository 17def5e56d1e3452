// `<deflect>` and `<reflect>`.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

struct Deflecting : Scene {
  /// A box falls at speed 5 and lands with its centre that far right of a bat's.
  void land(double offset, Value degrees) {
    clear();
    box("ball", 145 + offset - 3, 186).velocity(3, 4).rule("", degrees.inTag("deflect"));
    box("bat", 100, 200, 100).collides();
    now().play("wait 1");
  }
};
using Reflecting = Scene;

TEST_F(Deflecting, FromTheMiddleGoesStraightAway) {
  land(0, 60);
  expect("ball.vx ~ 0; ball.vy ~ -5");
}

TEST_F(Deflecting, LeansMoreTowardsEachEndAtTheSameSpeed) {
  land(20, 60);
  const double lean = now().value("ball.vx");
  EXPECT_GT(lean, 0);
  land(-20, 60);
  EXPECT_NEAR(now().value("ball.vx"), -lean, 1e-9);
  land(54.99, 60);
  expect("abs(ball.vx - 5 * sin(pi / 3)) under 0.01; ball.vx^2 + ball.vy^2 ~ 25; ball.vy under 0");
}

TEST_F(Deflecting, NeverLeansPastEightyNineDegrees) {
  land(54.99, 500);
  expect("ball.vy atmost -5 * cos(89 * pi / 180) + 1e-9");
}

TEST_F(Deflecting, WorksOnAnUprightBat) {
  box("ball", 25, 170).velocity(-10, 0).rule("", "<deflect>45</deflect>");
  box("bat", 10, 100, 10, 100).collides();
  after("wait 1", "ball.vx over 0; ball.vy over 0; ball.vx^2 + ball.vy^2 ~ 100");
}

TEST_F(Reflecting, OffAFlatSideIsABounce) {
  box("a", 0, 85).velocity(3, 10).rule("", "<reflect/>");
  box("floor", 0, 100, 100).collides();
  after("wait 1", "a.vx == 3; a.vy == -10; a.y == 85");
}

TEST_F(Reflecting, OffACircleFollowsTheLineOfCentres) {
  ball("a", 0, 89, 5).velocity(100, 0).rule("", "<reflect/>");
  ball("peg", 50, 95, 5).collides();
  // They meet with their centres 8 apart across and 6 down.
  after("wait 1", "a.vx ~ 100 - 160 * 0.8; a.vy ~ -160 * 0.6");
}

TEST_F(Reflecting, OffABoxsCornerFollowsTheLineToTheCorner) {
  ball("a", 0, 92, 5).velocity(100, 0).rule("", "<reflect/>");
  box("block", 50, 100, 50, 50).collides();
  after("wait 1", "a.vx ~ 100 - 160 * 0.8; a.vy ~ -160 * 0.6");
}

TEST_F(Reflecting, OffDrawnPixelsFollowsTheirSlope) {
  box("a", 150, 0, 2, 2).velocity(0, 5).rule("", "<reflect/>");
  object("slope", line(0, 0, 100, 100, 3), 100, 50).pixel();
  after("wait 25", "a.vx over 4.5; a.vx^2 + a.vy^2 ~ 25");
}

TEST_F(Reflecting, LeavesAloneWhatIsAlreadyHeadingAway) {
  ball("a", 4, 0, 5).velocity(1, 0).rule("", "<reflect/>");
  ball("peg", 0, 0, 5).collides();
  after("wait 3", "a.x == 7");
}

TEST_F(Reflecting, AtAnEdgeIsABounce) {
  box("a", -1, 50).velocity(-3, 4).rule("edge='left'", "<reflect/>");
  after("wait 1", "a.vx == 3; a.vy == 4");
}

}  // namespace
}  // namespace xge::test
