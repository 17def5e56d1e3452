// Stopping at solids, slopes and one-way platforms.

#include <fmt/format.h>

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

class Sliding : public Scene {
public:
  ObjectText& solid(std::string_view name, std::string_view sprite, Value x, Value y) {
    return object(name, sprite, x, y).ofClass("solid").collides();
  }
  /// Its top is at 200.
  void floor() { solid("floor", rectangle(400, 20), 0, 200); }
  /// It rises from 100, 200 to the right.
  void ramp(double width, double height) {
    solid("ramp", polygon({{0, height}, {width, height}, {width, 0}}), 100, 200 - height);
  }
  ObjectText& faller(Value x, Value y) { return box("a", x, y).acceleration(0, 0.5).sticksTo("solid"); }
  ObjectText& walker(Value x, Value y, Value speed = 2) {
    return faller(x, y)
        .onKey("right", move("right", speed))
        .onKey("left", move("left", speed))
        .onKey("space", "<jump>8</jump>");
  }
};

TEST_F(Sliding, ItLosesWhatHeadsInAndSlidesOnWithTheRest) {
  floor();
  box("a", 0, 185).velocity(8, 20).sticksTo("solid");
  after("wait 1", "a.x == 8; a.y == 190; a.vx == 8; a.vy == 0; a.grounded");
  after("wait 1", "a.x == 16; not a.grounded");
}

TEST_F(Sliding, OnASlantItKeepsThePartAlongTheSurface) {
  ramp(100, 100);
  box("a", 140, 130).velocity(0, 20).sticksTo("solid");
  after("wait 1", "a.vx ~ -10; a.vy ~ 10; a.x ~ 135; a.y ~ 145; a.grounded");
}

TEST_F(Sliding, ACornerStopsBothAxesInOneFrame) {
  floor();
  solid("wall", rectangle(10, 200), 50, 0);
  box("a", 0, 180).velocity(100, 100).sticksTo("solid", hit);
  after("wait 1", "a.x == 40; a.y == 190; a.speed == 0; hits == 2");
}

TEST_F(Sliding, OneSolidBlocksTwiceButItsOtherCommandsRunOnce) {
  solid("bend", polygon({{0, 20}, {50, 20}, {50, 0}, {60, 0}, {60, 30}, {0, 30}}), 0, 180);
  box("a", 0, 180).velocity(100, 100).sticksTo("solid", hit);
  after("wait 1", "a.x ~ 40; a.y ~ 190; a.speed == 0; hits == 1");
}

TEST_F(Sliding, ABodyHeldOnAFloorRunsTheRuleOnceEachFrame) {
  map("m", 20).at(0, 200).legend(tile('#', "solid")).rows("##");
  box("a", 15, 190).acceleration(0, 0.5).sticksTo("solid", hit);
  after("wait 7", "hits == 7");
}

TEST_F(Sliding, WallsAndCeilingsDoNotGround) {
  floor();
  box("under", 0, 225).velocity(0, -10).sticksTo("solid");
  box("beside", 405, 205).velocity(-10, 0).sticksTo("solid");
  box("edge", 0, 285).velocity(0, 10).rule("edge='bottom'", "<stick/>");
  after("wait 1", "under.y == 220; not under.grounded; beside.x == 400; not beside.grounded; edge.grounded");
}

TEST_F(Sliding, AJumpNeedsTheGround) {
  floor();
  walker(0, 190);
  after("wait 1; tap space", "a.vy == -7.5; a.y == 182.5; not a.grounded");
  after("tap space", "a.vy == -7");
  after("wait 40; tap space", "a.vy == -7.5");
}

TEST_F(Sliding, AJumpWorksFromTheBottomEdge) {
  box("a", 0, 290).acceleration(0, 0.5).rule("edge='bottom'", "<stick/>").onKey("space", "<jump>8</jump>");
  after("wait 2; tap space", "a.vy == -7.5");
}

TEST_F(Sliding, AgainstPixelsItStopsWithinHalfAPixelAndSlidesStraight) {
  solid("ground", bitmap("........ ********", 20), 0, 100).pixel();
  faller(0, 60).velocity(1, 0);
  after("wait 60", "a.y atmost 110.5; a.y atleast 109.5; a.vx == 1; abs(a.x - 60) under 0.5; a.grounded");
}

TEST_F(Sliding, WithoutGripABodySlidesDownASlope) {
  ramp(100, 100);
  faller(170, 110);
  after("wait 4", "a.vx ~ -1; a.vy ~ 1; a.x ~ 167.5; a.y ~ 112.5");
}

TEST_F(Sliding, GripComesFromASidewaysActionUnlessItIsStated) {
  ramp(100, 100);
  walker(170, 110);
  box("told", 170, 110).acceleration(0, 0.5).sticksTo("solid").grip();
  box("slick", 170, 110).acceleration(0, 0.5).sticksTo("solid").grip("false").onKey("d", move("right", 1));
  box("climber", 170, 110).acceleration(0, 0.5).sticksTo("solid").onKey("w", move("up", 1));
  after("wait 4", "a.x == 170; a.y ~ 110; a.grounded; told.x == 170; slick.x ~ 167.5; climber.x ~ 167.5");
}

TEST_F(Sliding, AWalkerKeepsItsSpeedAcrossAndStaysOnTheGroundUpAndDown) {
  for (const double height : {20.0, 60.0}) {
    for (const int speed : {2, 5, 13}) {
      clear();
      floor();
      ramp(60, height);
      solid("top", rectangle(200, height), 160, 200 - height);
      walker(60, 190, speed);
      const std::string onGround =
          fmt::format("a.grounded; a.y ~ 190 - clamp(0, a.x - 90, 60) * {} / 60", height);
      now().play("wait 1; hold right");
      for (int frame = 1; frame <= 130 / speed; ++frame) {
        after("wait 1", fmt::format("a.x ~ {}; {}", 60 + speed * frame, onGround));
      }
      now().play("release right; hold left");
      for (int frame = 1; frame <= 130 / speed; ++frame) {
        after("wait 1", fmt::format("a.x ~ {}; {}", 190 - speed * frame, onGround));
      }
    }
  }
}

TEST_F(Sliding, AHillOfTilesIsWalkedAsOneSlope) {
  for (const int speed : {1, 3, 7}) {
    clear();
    map("hill", 20)
        .at(0, 140)
        .rows("..../L.... .../##L... ../####L.. ##########")
        .legend(tile('#', "solid") + tile('/', "solid", polygon({{0, 20}, {20, 20}, {20, 0}})) +
                tile('L', "solid", polygon({{0, 0}, {0, 20}, {20, 20}})));
    walker(0, 190, speed);
    now().play("wait 1; hold right");
    for (int frame = 1; frame <= 180 / speed; ++frame) {
      after("wait 1",
            fmt::format("a.x ~ {}; a.grounded; a.y ~ 190 - clamp(0, 65 - abs(a.x - 95), 60)", speed * frame));
    }
  }
}

TEST_F(Sliding, ARoundWalkerCrossesAHillOfTiles) {
  map("hill", 20)
      .at(0, 160)
      .rows(".../#L.... ../###L... ##########")
      .legend(tile('#', "solid") + tile('/', "solid", polygon({{0, 20}, {20, 20}, {20, 0}})) +
              tile('L', "solid", polygon({{0, 0}, {0, 20}, {20, 20}})));
  ball("a", 0, 190).acceleration(0, 0.5).sticksTo("solid").onKey("right", move("right", 2));
  now().play("wait 1; hold right");
  for (int frame = 1; frame <= 85; ++frame) after("wait 1", fmt::format("a.x ~ {}; a.grounded", 2 * frame));
}

TEST_F(Sliding, AWalkerJumpsFromASlopeAndFallsOffACliff) {
  ramp(60, 60);
  walker(120, 160);
  after("wait 1; tap space", "a.vy == -7.5; a.x == 120; a.y ~ 152.5");
  after("wait 40; hold right; wait 25", "not a.grounded; a.y under 145");
}

TEST_F(Sliding, ASteeperSlopeIsAWallToAWalker) {
  floor();
  ramp(50, 60);
  walker(80, 190);
  after("hold right; wait 30", "a.x ~ 90; a.y ~ 190; a.grounded");
}

TEST_F(Sliding, ASteeperSlopeGivesNoFooting) {
  ramp(50, 100);
  walker(130, 110);
  after("wait 5", "not a.grounded; a.y over 110; a.x under 130");
}

TEST_F(Sliding, WithoutGravityAGripSlidesAlongASlantAndKeepsItsVelocity) {
  ramp(100, 100);
  box("a", 110, 170).velocity(4, 0).sticksTo("solid").grip();
  after("wait 5", "a.vx == 4; a.vy == 0; a.x ~ 120; a.y ~ 160");
}

TEST_F(Sliding, ALedgeIsJumpedThroughFromBelowAndDroppedThroughOnAKey) {
  for (const bool isMap : {false, true}) {
    clear();
    floor();
    if (isMap) {
      map("m", 20)
          .at(0, 160)
          .legend(tile('-', "ledge", rectangle(20, 4), point("position", 0, 0)))
          .rows("---");
    } else {
      box("ledge", 0, 160, 60, 4).ofClass("ledge").collides();
    }
    walker(15, 190)
        .rule("class='ledge' side='bottom'", when("not held(down)") + "<stick/>")
        .onKey("down", hit);
    after("wait 1; tap space; wait 14", "a.y == 130");
    after("wait 30", "a.y == 150; a.grounded");
    after("tap down; wait 30", "a.y == 190");
  }
}

TEST_F(Sliding, ALedgeNeverPushesABodyOutOfAnOverlap) {
  box("ledge", 100, 160, 60, 20).ofClass("ledge").collides();
  box("resting", 110, 151).rule("side='bottom' class='ledge'", "<stick/>");
  box("falling", 130, 151).velocity(0, 2).rule("side='bottom' class='ledge'", "<stick/>");
  box("passing", 85, 165).velocity(4, 0).rule("side='bottom' class='ledge'", "<stick/>");
  after("wait 5", "resting.y == 151; falling.y == 161; passing.x == 105");
}

TEST_F(Sliding, AWalkerFallsPastAColumnOfLedgesThatItIsInside) {
  map("m", 20).at(0, 100).legend(tile('=', "ledge")).rows("== ==");
  box("a", 5, 95).acceleration(0, 0.5).rule("side='bottom' class='ledge'", "<stick/>");
  after("wait 30", "a.y == 110; a.grounded");
}

}  // namespace
}  // namespace xge::test
