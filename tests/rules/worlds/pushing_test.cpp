// Lifts, masses, doors and crushing.

#include <fmt/format.h>

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

class Pushing : public Scene {
public:
  ObjectText& solid(std::string_view name, Value x, Value y, Value width = 10, Value height = 10) {
    return box(name, x, y, width, height).ofClass("solid").collides();
  }
  /// Solid, and stopped by solids.
  ObjectText& crate(std::string_view name, Value x, Value y, Value mass) {
    return solid(name, x, y).mass(mass).sticksTo("solid");
  }
  ObjectText& body(Value x, Value y) { return box("a", x, y).sticksTo("solid"); }
  ObjectText& rider(Value x, Value y) { return body(x, y).acceleration(0, 0.5); }

  /// The left one has driven right at 4 for five frames, at one that stood 10 away.
  void ram(Value leftMass, bool leftSticks, Value rightMass, bool rightSticks, std::string_view claims) {
    for (const bool leftIsFirst : {true, false}) {
      SCOPED_TRACE(fmt::format("masses '{}' and '{}', left is first: {}", leftMass.text(), rightMass.text(),
                               leftIsFirst));
      clear();
      for (const bool isLeft : {leftIsFirst, !leftIsFirst}) {
        ObjectText& each =
            solid(isLeft ? "left" : "right", isLeft ? 0 : 20, 0).mass(isLeft ? leftMass : rightMass);
        if (isLeft) each.velocity(4, 0);
        if (isLeft ? leftSticks : rightSticks) each.sticksTo("solid");
      }
      after("wait 5", claims);
    }
  }
};

constexpr const char* pushed = "left.x == 20; left.vx == 4; right.x == 30; right.vx == 0";
constexpr const char* stopped = "left.x == 10; left.vx == 0; right.x == 20; right.vx == 0";

TEST_F(Pushing, AMovingSolidPushesTheBodyAheadOfIt) {
  solid("wall", 0, 0).velocity(4, 0).after(6.0 / 60, "<stop/>");
  body(20, 0);
  after("wait 5", "a.x == 30; a.vx == 0");
  after("wait 5", "a.x == 30");
}

TEST_F(Pushing, TheRideEndsWhenTheBodyJumpsOrStepsOff) {
  solid("lift", 100, 100, 30, 10).velocity(3, 0);
  rider(100, 90).onKey("space", "<jump>8</jump>");
  box("b", 102, 90).acceleration(0, 0.5).sticksTo("solid").onKey("left", move("left", 6));
  after("wait 2; tap space; wait 2", "a.x == 106; a.vx == 0");
  after("hold left; wait 2; release left; wait 3", "not b.grounded; b.x == 111");
}

TEST_F(Pushing, WithoutGravityABodyDoesNotRide) {
  solid("lift", 100, 100, 30, 10).velocity(1, 0);
  body(110, 90);
  after("wait 5", "a.x == 110");
}

TEST_F(Pushing, ARiderKeepsToALiftAllRoundItsPath) {
  solid("lift", 100, 100, 30, 10)
      .steering(follow("relative='true'", 7, {{0, -40}, {50, -40}, {50, 30}, {0, 0}}));
  rider(110, 90);
  for (int frame = 0; frame < 80; ++frame) {
    after("wait 1", "a.x - lift.x ~ 10; a.y - lift.y ~ -10; a.grounded");
  }
}

TEST_F(Pushing, AOneWayLiftCarriesItsRider) {
  box("lift", 100, 100, 30, 4).velocity(1, -2).collides();
  box("a", 110, 90).acceleration(0, 0.5).rule("side='bottom'", "<stick/>");
  after("wait 10", "a.x ~ 120; a.y ~ 70; a.grounded");
}

TEST_F(Pushing, ALiftThatLeapsCarriesNothing) {
  solid("lift", 100, 100, 60, 10).every(1.0 / 60, inc("self.x", 2));
  rider(140, 90);
  after("wait 5", "lift.x == 110; a.x == 140; a.grounded");
}

TEST_F(Pushing, AWallScrapesARiderAlongItsLift) {
  solid("lift", 100, 100, 60, 10).velocity(2, 0);
  solid("wall", 160, 50, 10, 50);
  rider(145, 90);
  after("wait 10", "a.x == 150; a.y == 90; a.grounded; not a.crushed");
}

TEST_F(Pushing, AStackRidesALift) {
  for (const Vec2 pace : {Vec2{0, -2}, Vec2{0, 3}, Vec2{2, 0}, Vec2{-1, -1}}) {
    clear();
    group("stack")
        .sprite(rectangle(10, 10))
        .at(110, "60 + 10 * index")
        .count(3)
        .ofClass("solid")
        .mass(1)
        .acceleration(0, 0.5)
        .sticksTo("solid");
    solid("lift", 100, 100, 30, 10).velocity(pace.x, pace.y);
    after("wait 20",
          "stack.1.x - lift.x ~ 10; stack.1.y - lift.y ~ -30; stack.2.y - lift.y ~ -20; stack.1.grounded");
  }
}

TEST_F(Pushing, TheHeavierPushesTheLighterAtItsOwnSpeed) {
  ram(2, true, 1, true, pushed);
  ram(2, true, 1, false, pushed);
  ram(2, false, 1, true, pushed);
  ram(1, true, 0, true, pushed);
}

TEST_F(Pushing, TheLighterIsStopped) {
  ram(1, true, 2, true, stopped);
  ram(1, true, 2, false, stopped);
  ram(1, false, 2, true, stopped);
}

TEST_F(Pushing, OfEqualMassesNeitherPushes) {
  ram(3, true, 3, true, stopped);
  ram(3, false, 3, true, stopped);
  ram(0, true, 0, true, stopped);
}

TEST_F(Pushing, OneWithNoMassIsTheHeavier) {
  ram("", true, 1000, true, pushed);
  ram("", false, 1000, true, pushed);
  ram(1000, true, "", true, stopped);
  ram(1000, false, "", true, stopped);
}

TEST_F(Pushing, WithNoMassesEachThatSticksIsStoppedOrPushed) {
  ram("", true, "", true, stopped);
  ram("", true, "", false, stopped);
  ram("", false, "", true, pushed);
}

TEST_F(Pushing, EqualsThatMeetHeadOnBothStop) {
  crate("a", 0, 0, 1).velocity(3, 0);
  crate("b", 22, 0, 1).velocity(-5, 0);
  after("wait 4", "a.x == 4.5; b.x == 14.5; a.vx == 0; b.vx == 0");
}

TEST_F(Pushing, TheLighterStopsWhenThePushDoesAndBothWhenItIsHeld) {
  crate("a", 0, 0, 2).onKey("right", move("right", 4));
  crate("b", 10, 0, 1);
  solid("wall", 50, 0);
  after("hold right; wait 3; release right; wait 3", "a.x == 12; b.x == 22");
  after("hold right; wait 10", "a.x == 30; b.x == 40; not a.crushed; not b.crushed");
}

TEST_F(Pushing, APushedBodyPushesOnlyWhatIsLighterThanItself) {
  crate("a", 0, 0, 9).velocity(2, 0);
  crate("b", 10, 0, 2);
  crate("c", 20, 0, 2);
  crate("d", 0, 50, 9).velocity(2, 0);
  crate("e", 10, 50, 2);
  crate("f", 20, 50, 1);
  after("wait 5", "a.x == 0; b.x == 10; c.x == 20; d.x == 10; e.x == 20; f.x == 30");
}

TEST_F(Pushing, ASolidThatNothingStopsPushesAWholeRow) {
  boxes("row", 4, "10 * index + 1", 0).ofClass("solid").mass(2).sticksTo("solid");
  solid("ram", 0, 0).velocity(3, 0);
  after("wait 5", "row.1.x ~ 25; row.4.x ~ 55; not row.1.crushed");
}

TEST_F(Pushing, StandingOnABodyNeverPushesItDown) {
  crate("heavy", 0, 80, 100).acceleration(0, 0.5);
  crate("balloon", 0, 100, 1);
  after("wait 30", "balloon.y == 100; heavy.y == 90; heavy.grounded");
}

TEST_F(Pushing, AStackAtRestStaysExactlyAtRest) {
  solid("floor", 0, 100, 100, 10);
  boxes("stack", 5, 20, "30 + 11 * index")
      .ofClass("solid")
      .mass("1 + 2")
      .acceleration(0, 0.5)
      .sticksTo("solid");
  now().play("wait 20");
  for (int frame = 0; frame < 10; ++frame) {
    after("wait 1",
          "stack.1.y ~ 50; stack.5.y == 90; remaining(stack, it.grounded and it.vy == 0 and not it.crushed) "
          "== 5");
  }
}

TEST_F(Pushing, ACrateIsPushedOverTheSeamsOfAFloorAndOffItsEnd) {
  map("m", 10).at(0, 100).legend(tile('#', "solid")).rows("########");
  crate("a", 0, 90, 2).acceleration(0, 0.5).onKey("right", move("right", 2));
  crate("b", 10, 90, 1).acceleration(0, 0.5);
  after("hold right; wait 30", "a.x == 60; b.x == 70; b.y == 90; b.grounded");
  after("wait 7; release right; wait 20", "b.y over 120; a.y == 90");
}

TEST_F(Pushing, ACrateIsPushedUpASlope) {
  object("ramp", polygon({{0, 50}, {100, 50}, {100, 0}}), 50, 50).ofClass("solid").collides();
  solid("floor", 0, 100, 200, 10);
  crate("a", 20, 90, 2).acceleration(0, 0.5).onKey("right", move("right", 2));
  crate("b", 30, 90, 1).acceleration(0, 0.5).grip();
  after("hold right; wait 20", "a.x ~ 60; b.x ~ 70; b.y ~ 75");
}

TEST_F(Pushing, APushCrossesTheJoin) {
  world(400, 300, "horizontal");
  crate("a", 380, 0, 2).velocity(4, 0);
  crate("b", 2, 0, 1);
  after("wait 8", "a.x == 12; b.x == 22");
}

TEST_F(Pushing, ADoorThatShutsPutsABodyAtRestOutTheShortestWay) {
  solid("door", 100, 100, 20, 60).onlyWhile("trail == 1");
  box("a", 113, 120).sticksTo("solid", hit);
  after("wait 2", "a.x == 113; hits == 0");
  after("set trail 1; wait 3", "a.x == 120; a.y == 120; hits == 1; not a.crushed");
}

TEST_F(Pushing, TheWayOutDoesNotLeadIntoAnotherSolidOrOverAnEdge) {
  solid("door", 100, 100, 20, 60);
  solid("wall", 120, 100, 20, 60);
  body(108, 125);
  solid("gate", 5, 100, 20, 60);
  box("b", 6, 125).sticksTo("solid").rule("edge='left'", "<stick/>");
  box("c", 6, 125).sticksTo("solid");
  after("wait 1", "a.x == 90; a.y == 125; b.x == 25; c.x == -5");
}

TEST_F(Pushing, ABodySunkInARowOfTilesIsPutOutOnTop) {
  map("m", 20).at(0, 100).legend(tile('#', "solid")).rows("#### ####");
  body(19, 97);
  box("b", 35, 104).sticksTo("solid");
  after("wait 1", "a.x == 19; a.y == 90; b.x == 35; b.y == 90");
}

TEST_F(Pushing, OfTwoThatOverlapTheOneWithTheShorterWayGivesWayOrTheLighter) {
  crate("light", 100, 0, 1);
  crate("heavy", 107, 0, 2);
  crate("first", 100, 50, 2);
  crate("second", 107, 50, 1);
  solid("wall", 90, 80, 10, 50);
  crate("cornered", 100, 100, 1);
  crate("free", 107, 100, 2);
  after("wait 1",
        "light.x == 97; heavy.x == 107; first.x == 100; second.x == 110; cornered.x == 100; free.x == 110");
}

TEST_F(Pushing, ABodyWithNoWayOutIsCrushed) {
  map("m", 10).legend(tile('#', "solid")).rows("### #.# ###");
  solid("door", 10, 10).onlyWhile("trail == 1");
  body(10, 10).condition("", when("self.crushed") + hit);
  after("wait 1", "not a.crushed");
  after("set trail 1; wait 2", "a.crushed; a.x == 10; a.y == 10; hits == 2");
  after("set trail 0; wait 1", "not a.crushed; hits == 2");
}

TEST_F(Pushing, ABodyCaughtByASolidThatNothingStopsIsCrushedWhereItIs) {
  solid("floor", 0, 100, 400, 10);
  solid("press", 0, 70, 400, 10).velocity(0, 4);
  rider(100, 90).velocity(1, 0);
  after("wait 2", "not a.crushed; a.x == 102");
  after("wait 1", "a.crushed; a.y == 90; a.x == 102.5; a.vx == 0; press.y == 82");
}

TEST_F(Pushing, ALiftCrushesItsRiderAgainstACeilingOrAnEdge) {
  map("m", 20).legend(tile('#', "solid")).rows("##");
  solid("lift", 0, 40, 200, 10).velocity(0, -4);
  rider(15, 30).condition("", when("self.crushed") + "<die/>");
  box("b", 100, 30)
      .acceleration(0, 0.5)
      .sticksTo("solid")
      .rule("edge='top'", "<stick/>")
      .condition("", when("self.crushed") + "<die/>");
  after("wait 2", "a.alive");
  after("wait 1", "not a.alive; a.y == 20");
  after("wait 4", "b.alive");
  after("wait 1", "not b.alive; b.y == 0");
}

TEST_F(Pushing, ABodyThatFitsExactlyIsNotCrushed) {
  solid("floor", 0, 100, 400, 10);
  solid("press", 0, 60, 400, 10).steering(follow("end='stop'", 4, {{0, 80}}));
  rider(100, 90).velocity(1, 0).condition("", when("self.crushed") + hit);
  after("wait 10", "hits == 0; a.y == 90; press.y == 80");
}

}  // namespace
}  // namespace xge::test
