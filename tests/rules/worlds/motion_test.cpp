// Faults of motion that engines are prone to, each with every kind of shape.

#include <fmt/format.h>

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

/// Each is 10 by 10, and reaches its box at the middle of every side.
std::string spriteNamed(std::string_view name) {
  if (name == "Circle") return circle(5);
  if (name == "Diamond") return polygon({{5, 0}, {10, 5}, {5, 10}, {0, 5}});
  if (name == "Cross") return rectangle(10, 10) + shape(area(0, 4, 10, 2) + area(4, 0, 2, 10));
  return rectangle(10, 10);
}

std::string slab(double width, double height) {
  return polygon({{0, 0}, {width, 0}, {width, height}, {0, height}});
}

class AnyShape : public Scene, public testing::WithParamInterface<const char*> {
public:
  ObjectText& body(Value x, Value y) { return object("body", spriteNamed(GetParam()), x, y); }

  /// Runs the test with a floor from 0, 100 to 400, 120, made in each way.
  template <typename Test>
  void onEachFloor(Test test) {
    for (const std::string& piece : {rectangle(20, 20), slab(20, 20)}) {
      for (const bool isMap : {false, true}) {
        SCOPED_TRACE((isMap ? "tiles of " : "objects of ") + piece);
        clear();
        if (isMap) {
          map("floor", 20).at(0, 100).legend(tile('#', "solid", piece)).rows(std::string(20, '#'));
        } else {
          object("floor", grid(20, 1, piece), 0, 100).ofClass("solid").collides();
        }
        test();
      }
    }
  }
};

INSTANTIATE_TEST_SUITE_P(Motion, AnyShape, testing::Values("Box", "Circle", "Diamond", "Cross"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(AnyShape, AOnePixelWallStopsAnySpeed) {
  for (const double speed : {191.0, 5000.0, 9e8}) {
    for (const std::string& wall : {rectangle(1, 100), slab(1, 100)}) {
      clear();
      body(0, 40).velocity(speed, 0).sticksTo("wall", hit);
      object("wall", wall, 200, 0).ofClass("wall").collides();
      after("wait 2", "abs(body.x - 190) under 1e-6; body.y == 40; body.vx == 0; hits == 1");
    }
  }
}

TEST_P(AnyShape, AOnePixelLedgeOfTilesStopsAnyFall) {
  for (const double speed : {91.0, 5000.0, 9e8}) {
    clear();
    map("level", 20)
        .at(0, 100)
        .legend(tile('-', "ledge", rectangle(20, 1), point("position", 0, 0)))
        .rows("---");
    body(15, 0).velocity(0, speed).sticksTo("ledge");
    after("wait 1", "abs(body.y - 90) under 1e-6; body.x == 15; body.vy == 0; body.grounded");
  }
}

TEST_P(AnyShape, AOnePixelPaddleTurnsABallWhileBothMove) {
  body(0, 40).velocity(1500, 0).rule("", "<bounce/>");
  box("paddle", 210, 0, 1, 100).velocity(-500, 0).collides();
  // They close 200 pixels in a tenth of the frame.
  after("wait 1", "body.vx == -1500; body.x ~ 150 - 1350; paddle.x == -290");
}

TEST_P(AnyShape, AOnePixelWallStopsItAcrossTheJoin) {
  for (const bool isMap : {false, true}) {
    for (const double speed : {150.0, 390.0, 1000.0, 5000.0}) {
      SCOPED_TRACE(fmt::format("{} {}", isMap, speed));
      clear();
      world(400, 300, "all");
      if (isMap) {
        map("wall", 20)
            .at(40, 40)
            .legend(tile('|', "wall", rectangle(1, 20), point("position", 0, 0)))
            .rows("|");
      } else {
        box("wall", 40, 0, 1, 100).ofClass("wall").collides();
      }
      body(300, 45).velocity(speed, 0).sticksTo("wall");
      after("wait 1", "body.x ~ 30; body.vx == 0");
    }
  }
}

TEST_P(AnyShape, AWallThatLiesFarRoundTheWorldStopsIt) {
  world(400, 300, "horizontal");
  box("wall", 80, 0, 1, 100).ofClass("wall").collides();
  body(100, 45).velocity(380, 0).sticksTo("wall");
  after("wait 1", "body.x ~ 70; body.vx == 0");
}

TEST_P(AnyShape, TwoThatMoveMeetAcrossTheJoin) {
  world(400, 300, "vertical");
  body(45, 260).velocity(0, 60).rule("", "<bounce/>");
  box("paddle", 0, 10, 100, 1).velocity(0, -20).collides();
  after("wait 1", "body.y ~ 260; body.vy == -60; paddle.y == 290");
}

TEST_P(AnyShape, EveryTouchWithinAFrameRunsOnceInTimeOrder) {
  body(0, 45).velocity(300, 0).rule("class='post'", "<inc variable='trail'>9 * trail + other.x / 40</inc>");
  object("fifth", slab(1, 100), 200, 0).ofClass("post").collides();
  map("posts", 40)
      .at(0, 40)
      .legend(tile('|', "post", rectangle(1, 20), point("position", 0, 0)))
      .rows("..|.|.|");
  ball("third", 120, 45).ofClass("post").collides();
  box("first", 40, 0, 1, 100).ofClass("post").collides();
  after("wait 1", "trail == 123456");
  after("wait 1", "trail == 123456");
}

TEST_P(AnyShape, PathsThatCrossTouchOnlyIfBothAreThereAtOnce) {
  body(0, 100).velocity(200, 0).rule("object='timely'", mark(1)).rule("object='late'", mark(2));
  object("timely", spriteNamed(GetParam()), 100, 0).velocity(0, 200).collides();
  object("late", spriteNamed(GetParam()), 40, -60).velocity(0, 200).collides();
  after("wait 1", "trail == 1");
}

TEST_P(AnyShape, TouchesKeepTheirOrderAcrossTheJoin) {
  world(400, 300, "horizontal");
  box("later", 20, 0, 1, 100).collides();
  box("sooner", 390, 0, 1, 100).collides();
  body(350, 45).velocity(100, 0).rule("object='later'", mark(2)).rule("object='sooner'", mark(1));
  after("wait 1", "trail == 12; body.x == 50");
}

TEST_P(AnyShape, ARowOfSolidsActsAsOneLongBox) {
  for (const double speed : {1.0, 2.5, 3.7, -5.0, 20.0}) {
    onEachFloor([&] {
      body(speed < 0 ? 385 : 5, 90).velocity(speed, 0).acceleration(0, 0.5).sticksTo("solid");
      for (int frame = 1; frame <= 18; ++frame) {
        after("wait 1", fmt::format("body.vx == {}; body.y ~ 90; body.grounded", speed));
      }
      expect(fmt::format("body.x ~ {}", (speed < 0 ? 385 : 5) + 18 * speed));
    });
  }
}

TEST_P(AnyShape, TheJoinOfAWrappingFloorIsNoSeam) {
  onEachFloor([&] {
    world(400, 300, "horizontal");
    body(375, 90).velocity(2.5, 0).acceleration(0, 0.5).sticksTo("solid");
    after("wait 20", "body.x ~ 25; body.y ~ 90; body.vx == 2.5; body.grounded");
  });
}

TEST_P(AnyShape, AFloorAsWideAsAWrappingWorldHasNoEnd) {
  for (const std::string& floor : {rectangle(400, 20), slab(400, 20)}) {
    clear();
    world(400, 300, "horizontal");
    object("floor", floor, 0, 100).ofClass("solid").collides();
    body(375, 90).velocity(2.5, 0).acceleration(0, 0.5).sticksTo("solid");
    after("wait 20", "body.x ~ 25; body.y ~ 90; body.vx == 2.5; body.grounded");
  }
}

TEST_P(AnyShape, ACliffAtTheJoinOfLandAsWideAsTheWorldStopsIt) {
  for (const double speed : {1.0, 3.0, 30.0}) {
    clear();
    world(400, 300, "horizontal");
    object("land", polygon({{0, 0}, {50, 0}, {50, 50}, {400, 50}, {400, 70}, {0, 70}}), 0, 100)
        .ofClass("solid")
        .collides();
    body(370, 120).velocity(speed, 0).sticksTo("solid");
    for (int frame = 0; frame < 30; ++frame) after("wait 1", "body.x under 390.001");
    expect("body.x ~ 390; body.y == 120; body.vx == 0");
  }
}

TEST_P(AnyShape, ItSlidesDownAWallOfTilesThatItPressesOn) {
  map("wall", 20).at(100, 0).legend(tile('#', "solid")).rows("# # # # # # # #");
  body(90, 0).velocity(0, 2.5).acceleration(1, 0).sticksTo("solid");
  after("wait 40", "body.x ~ 90; body.y ~ 100; body.vy == 2.5; not body.grounded");
}

TEST_P(AnyShape, ABodyAtRestStaysExactlyAtRest) {
  for (const double x : {15.0, 20.0, 33.3}) {
    onEachFloor([&] {
      body(x, 61.7).acceleration(0, 0.37).sticksTo("solid");
      after("wait 20", fmt::format("body.x == {}; body.y ~ 90", x));
      const std::string still =
          fmt::format("body.x == {}; body.y == {}; body.vy == 0; body.grounded", x, now().value("body.y"));
      for (int frame = 0; frame < 10; ++frame) after("wait 1", still);
    });
  }
}

TEST_P(AnyShape, ItDoesNotShakeBetweenTwoBlocks) {
  map("pit", 10).legend(tile('#', "solid")).rows("#.# #.# ###");
  body(10, 0).acceleration(0.3, 0.5).sticksTo("solid");
  now().play("wait 10");
  for (int frame = 0; frame < 10; ++frame) after("wait 1", "body.x == 10; body.y ~ 10; not body.crushed");
}

TEST_P(AnyShape, OnALiftItIsCarriedStaysGroundedAndAddsItsOwnMotion) {
  for (const Vec2 pace : {Vec2{0, -2}, Vec2{0, 6}, Vec2{-1.5, 0}, Vec2{1, -0.7}}) {
    for (const std::string& lift : {rectangle(100, 4), slab(100, 4)}) {
      clear();
      body(110, 140).acceleration(0, 0.5).sticksTo("lift").onKey("right", move("right", 2));
      object("lift", lift, 100, 150).ofClass("lift").velocity(pace.x, pace.y).collides();
      for (int frame = 0; frame < 5; ++frame) after("wait 1", "body.grounded; body.vx == 0; body.vy == 0");
      expect("body.x - lift.x ~ 10; body.y - lift.y ~ -10");
      after("hold right; wait 10",
            "body.x - lift.x ~ 30; body.y - lift.y ~ -10; body.grounded; body.vx == 2");
    }
  }
}

TEST_P(AnyShape, ALiftCarriesItAcrossTheJoin) {
  world(400, 300, "all");
  box("lift", 370, 15, 60, 4).ofClass("lift").velocity(2, -1).collides();
  body(390, 5).acceleration(0, 0.5).sticksTo("lift");
  for (int frame = 0; frame < 20; ++frame) after("wait 1", "body.grounded");
  expect("body.x ~ 30; body.y ~ 285; lift.x ~ 10; lift.y ~ 295");
}

}  // namespace
}  // namespace xge::test
