// Moving on a grid.

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

class Cells : public Scene {
public:
  /// A box that fills a cell of 10, with the arrow keys.
  ObjectText& hero(Value x, Value y, Value speed, std::string_view attributes = "") {
    ObjectText& made = box("hero", x, y).cell(10, attributes);
    for (const char* way : {"left", "right", "up", "down"}) made.onKey(way, move(way, speed));
    return made;
  }
  void walls(std::string_view rows) { map("walls", 10).legend(tile('#', "wall")).rows(rows); }
};

TEST_F(Cells, ATurnWaitsForABoundaryAndTheRestGoesRoundTheCorner) {
  hero(103, 57, 3);
  after("tap right; tap down; wait 1", "hero.x == 112; hero.y == 57; hero.vx == 3");
  after("wait 1", "hero.x ~ 113; hero.y ~ 59; hero.vx == 0; hero.vy == 3");
}

TEST_F(Cells, ItGoesOnWithNoKeyUntilASolidStopsIt) {
  walls("....#");
  hero(0, 0, 4).sticksTo("wall");
  after("tap right; wait 4", "hero.x == 20");
  after("wait 9", "hero.x == 30; hero.vx == 0");
}

TEST_F(Cells, AMoveWaitsForTheFirstBoundaryWhereTheWayIsFree) {
  walls("...... ###.##");
  hero(0, 0, 4).sticksTo("wall");
  after("tap right; tap down; wait 5", "hero.x == 28; hero.y == 0");
  after("wait 1", "hero.x == 30; hero.y ~ 2");
}

TEST_F(Cells, SolidObjectsBlockTheWayToo) {
  box("wall", 0, 10, 30, 10).ofClass("wall").collides();
  hero(0, 0, 5).sticksTo("wall");
  after("tap right; tap down; wait 6", "hero.x == 30; hero.y == 10");
}

TEST_F(Cells, AFastOneTurnsAtABoundaryThatItPassesWithinAFrame) {
  walls("........ ######.#");
  hero(0, 0, 35).sticksTo("wall");
  after("tap right; tap down", "hero.x == 60; hero.y ~ 10");
}

TEST_F(Cells, OnlyTheLastMoveWaits) {
  hero(100, 100, 2);
  after("tap right; tap down; tap up; wait 4", "hero.x == 110; hero.y == 96");
}

TEST_F(Cells, AMoveFromATimerAsksForAVelocityToo) {
  box("a", 0, 0).cell(10).velocity(4, 0).after(2.0 / 60, move("down", 2));
  after("wait 2", "a.x == 8; a.y == 0");
  after("wait 3", "a.x == 10; a.vy == 2; a.vx == 0; a.y over 4");
}

TEST_F(Cells, WithNoMoveWaitingItTakesTheLatestKeyThatLeadsSomewhere) {
  walls("..### #..## ##..# #####");
  hero(0, 0, 5).sticksTo("wall");
  after("hold right; wait 1; hold down; wait 9", "hero.x == 30; hero.y == 20");
}

TEST_F(Cells, ItTurnsRightRoundAtAnyTime) {
  hero(100, 0, 3);
  after("tap right; wait 1; tap left", "hero.x == 103; hero.vx == -3");
}

TEST_F(Cells, AGuardForbidsTurningRound) {
  box("snake", 100, 0).cell(10).velocity(2, 0).onKey("left", when("self.vx atmost 0") + move("left", 2));
  after("tap left; wait 9", "snake.x == 120");
}

TEST_F(Cells, WithStepsItStopsAtEveryBoundary) {
  hero(0, 0, 4, "step='true'");
  after("tap right; wait 9", "hero.x == 10; hero.vx == 0");
  after("tap right; tap down; wait 9", "hero.x == 20; hero.y == 10; hero.vy == 0");
  after("hold right; wait 6; release right; wait 9", "hero.x == 50");
}

TEST_F(Cells, ABlockedStepIsDropped) {
  box("door", 10, 0).ofClass("wall").collides().onlyWhile("hits == 0");
  hero(0, 0, 5, "step='true'").sticksTo("wall");
  after("tap right; wait 2; set hits 1; wait 5", "hero.x == 0");
}

TEST_F(Cells, ASolidThatItWouldPushDoesNotCount) {
  walls("....# .....");
  hero(0, 0, 4, "step='true'").mass(2).sticksTo("wall").sticksTo("crate");
  box("crate", 10, 0).ofClass("crate").mass(1).sticksTo("wall");
  after("tap right; wait 5", "hero.x == 10; crate.x ~ 20");
  after("tap right; wait 5; tap right; wait 5", "hero.x ~ 20; crate.x ~ 30");
  after("tap down; wait 5", "hero.x ~ 20; hero.y == 10");
}

TEST_F(Cells, ARowOfTwoCratesDoesNotMove) {
  hero(0, 0, 4, "step='true'").mass(2).sticksTo("crate");
  boxes("crates", 2, "10 * index", 0).ofClass("crate").mass(1).sticksTo("crate");
  after("tap right; wait 5", "hero.x == 0; crates.1.x == 10; crates.2.x == 20");
  after("tap down; wait 5", "hero.x == 0; hero.y == 10");
}

TEST_F(Cells, StopHaltsItAndForgetsTheWaitingMove) {
  hero(0, 0, 3).onKey("s", "<stop/>");
  after("tap right; tap down; tap s; wait 5", "hero.x == 6; hero.y == 0");
  after("tap right; wait 3", "hero.x == 18; hero.y == 0");
}

TEST_F(Cells, ItTurnsOnTheFarSideOfAJoin) {
  world(40, 40, "all");
  walls(".... #.##");
  hero(30, 0, 4).sticksTo("wall");
  after("tap right; tap down; wait 4", "hero.x ~ 10; hero.y ~ 4");
}

TEST_F(Cells, BoundariesCountFromThePlaceWhereItEnters) {
  map("one", 10).legend(place('H', "hero")).rows("H").onlyWhile("hits == 0");
  map("two", 10).at(103, 0).legend(place('H', "hero")).rows("H").onlyWhile("hits == 1");
  hero("", "", 4);
  after("set hits 1; wait 1; tap right; tap down; wait 1", "hero.x ~ 113; hero.y ~ 2");
}

TEST_F(Cells, ATouchBeyondTheCornerIsNotMade) {
  box("ahead", 21, 0).collides();
  box("round", 10, 12).collides();
  hero(0, 0, 8).rule("object='ahead'", mark(1)).rule("object='round'", mark(2));
  after("tap right; tap down", "hero.x == 10; hero.y == 6; trail == 2");
}

TEST_F(Cells, BoundariesCountFromWhereItIsBroughtIn) {
  box("mouse", -103, -103)
      .hidden()
      .cell(10)
      .velocity(3, 0)
      .arrives(move("right", 3))
      .after(0.03, move("down", 3));
  first().key("s", spawn("mouse", point("position", 21, 22)));
  after("tap s; wait 4", "mouse.x ~ 31; mouse.y ~ 27");
}

TEST_F(Cells, PushedOffItsLineItStepsBackAtTheNextBoundary) {
  hero(0, 20, 2).onKey("n", set("self.y", 23));
  after("tap right; tap n; wait 3", "hero.x == 10; hero.y == 23");
  after("wait 1", "hero.x == 12; hero.y == 20");
}

TEST_F(Cells, StoppedBetweenTwoBoundariesItCanGoOnToEither) {
  walls("#..#");
  hero(10, 0, 2).sticksTo("wall").onKey("s", "<stop/>");
  after("tap right; wait 2; tap s", "hero.x == 16");
  after("tap left; wait 5", "hero.x == 10");
}

}  // namespace
}  // namespace xge::test
