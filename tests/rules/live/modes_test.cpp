// Modes.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

/// An object in the mode "calm", which the keys c and w switch to "calm" and "wild".
struct Modes : Scene {
  Modes() { first().key("c", become("calm", "a")).key("w", become("wild", "a")); }

  ObjectText& a = box("a", 100, 100);
  ObjectText& calm = a.mode("calm");
  ObjectText& wild = a.mode("wild");
};

TEST_F(Modes, RulesTimersAndConditionsAreAddedToTheObjects) {
  a.velocity(1, 0).every(0, mark(1)).rule("", mark(3)).condition("", when(1) + mark(5));
  wild.every(0, mark(2)).rule("", mark(4)).condition("", when(1) + mark(6));
  box("mist", 0, 0, 400, 300).collides();
  after("wait 1", "trail == 135; is(a, calm)");
  after("set trail 0; tap w", "trail == 123456");
}

TEST_F(Modes, ThoseOfATouchAreJudgedBeforeItsCommands) {
  a.velocity(10, 0).collides();
  calm.rule("", become("wild") + mark(1));
  wild.rule("", become("calm") + mark(2));
  box("b", 115, 100).collides();
  after("wait 1", "trail == 1; is(a, wild)");
}

TEST_F(Modes, AModesEdgeRuleSticksOnlyInThatMode) {
  a.collides().acceleration(0, 1);
  calm.rule("edge='bottom'", "<stick/>");
  after("wait 60", "a.y == 290");
  after("tap w; wait 1", "a.y == 293");
}

TEST_F(Modes, ALookReplacesTheObjectsAndKeepsTheTopLeft) {
  wild.sprite(rectangle(2, 1, "color.red"));
  after("tap w", "a.x == 100; a.y == 100; a.width == 2; a.height == 1");
  expectPixels(99, 100, ".rr. ....");
  after("tap c", "a.width == 10");
  expectPixels(99, 100, ".*** .***");
}

TEST_F(Modes, TheFirstModesLookAndForcesHoldFromTheStart) {
  calm.sprite(rectangle(30, 4)).acceleration(2, 0).drag(0.5);
  expect("a.width == 30; a.ax == 2");
  after("wait 1", "a.vx == 1");
  after("tap w", "a.width == 10; a.ax == 0; a.vx == 1");
}

TEST_F(Modes, ALookIsWhatCollides) {
  a.rule("", "<stick/>").onKey("k", move("right", 5));
  wild.sprite(circle(20));
  box("wall", 200, 0, 10, 300).collides();
  after("tap w; hold k; wait 30", "a.x == 160");
  after("tap c; wait 30", "a.x == 190");
}

TEST_F(Modes, AStillObjectThatGrowsIsMetAtItsNewSize) {
  a.collides();
  wild.sprite(rectangle(100, 10));
  box("b", 300, 100).velocity(-10, 0).rule("", "<stick/>");
  after("wait 2; tap w; wait 30", "b.x == 200");
}

TEST_F(Modes, AnAnimationStartsFromItsFirstPictureAtEachEntry) {
  wild.sprite(bitmap("*."), "l").sprite(bitmap(".*"), "r").animation("3 / 60", "l r");
  now().play("wait 2; tap w; wait 1");
  expectPixels(100, 100, "*.");
  now().play("wait 1");
  expectPixels(100, 100, ".*");
  now().play("tap w");
  expectPixels(100, 100, "*.");
}

TEST_F(Modes, ALookCannotBeATextWhoseNumbersChange) {
  wild.sprite(number("hits"));
  expectRefused("mode");
}

TEST_F(Modes, ForcesReplaceTheObjectsAndItsStartingOnesComeBack) {
  a.acceleration(0, 1).onKey("k", set("self.ay", 7));
  wild.acceleration("hits", 0).drag(0.5);
  after("tap k; set hits 4; tap w", "a.ax == 4; a.ay == 0; a.vx == 2; a.vy == 3.5");
  after("set hits 9; wait 1", "a.ax == 4; a.vx == 3");
  after("tap c", "a.ax == 0; a.ay == 1; a.vx == 3");
}

TEST_F(Modes, EnabledLastsAsLongAsTheMode) {
  a.velocity(1, 0).rule("", hit);
  wild.collides("false");
  box("mist", 0, 0, 400, 300).collides();
  after("wait 1; tap w; wait 3", "hits == 1");
  after("tap c", "hits == 2");
}

TEST_F(Modes, AModeCanTurnCollisionsOn) {
  a.velocity(1, 0);
  wild.collides().rule("", hit);
  box("mist", 0, 0, 400, 300).collides();
  after("wait 2; tap w; wait 1; tap c; wait 2", "hits == 2");
}

TEST_F(Modes, ADeadObjectChangesModeAndStaysDead) {
  wild.collides();
  a.onKey("k", "<die/>");
  after("tap k; tap w", "is(a, wild); not a.alive");
}

TEST_F(Modes, ActionsReplaceThoseOfTheSameNameEvenUnderAHeldKey) {
  a.onKey("k", move("right", 1) + mark(1)).onKey("j", mark(3));
  wild.action("k", move("down", 5) + mark(2));
  after("hold k; wait 2; tap w; tap j", "a.x == 102; a.y == 110; trail == 13");
  after("tap c", "a.x == 103; a.y == 110");
  after("tap w; release k; wait 2", "a.x == 103; a.y == 115");
  after("tap k", "trail == 132");
}

TEST_F(Modes, AModesActionWhoseGuardFailsDoesNotFallBackOnTheObjects) {
  a.onKey("k", mark(1));
  wild.action("k", when("hits") + mark(2));
  after("tap w; tap k", "trail == 0");
}

TEST_F(Modes, AKeyHeldBeforeItHasAnActionActsOnceTheModeGivesOne) {
  wild.action("climb", move("up", 2));
  first().key("k", trigger("a", "climb")).key("p", "<push state='paused'/>");
  state("paused").key("p", "<pop/>");
  after("hold k; wait 2; tap w; wait 1", "a.y == 96");
  after("tap p; wait 2; tap p", "a.y == 94");
  after("tap c; wait 2", "a.y == 94");
}

TEST_F(Modes, AnActionThatChangesTheModeDrivesAsTheNewModesDoes) {
  a.onKey("k", move("right", 1) + become("wild"));
  wild.action("k", move("down", 5));
  after("hold k; wait 2", "a.x == 100; a.y == 110");
}

TEST_F(Modes, EnteringRestartsAnAfterAndLetsAnEveryGoOn) {
  a.after("5 / 60", mark(3));
  wild.after("3 / 60", mark(1)).every("4 / 60", mark(2));
  after("tap w; wait 1; tap c; wait 2", "trail == 3");
  after("tap w; wait 1", "trail == 32");
  after("wait 1", "trail == 321");
  after("tap w; wait 2", "trail == 32112");
}

TEST_F(Modes, OneThatATimerEntersCountsFromTheNextFrame) {
  calm.after(0, become("wild") + mark(1));
  wild.after(0, become("calm") + mark(2));
  after("wait 3", "trail == 121");
}

TEST_F(Modes, EnteringArmsTheModesOnceConditions) {
  a.condition("once='true'", when(1) + mark(1));
  wild.condition("once='true'", when(1) + mark(2));
  after("tap w; wait 2; tap w; wait 2", "trail == 122");
}

TEST_F(Modes, EveryRestartBringsBackTheFirstModesLookForcesAndCollisions) {
  a.velocity(0, 1).rule("object='mist'", hit);
  calm.acceleration(0, 0.5);
  wild.sprite(rectangle(30, 30)).acceleration(3, 3).drag(0.5).collides("false");
  box("mist", 0, 0, 400, 300).collides();
  box("gun", 100, 100).onKey("f", on("die", "a") + on("fire", "a")).onKey("s", on("die", "a") + spawn("a"));
  first().key("o", on("reset", "a")).key("r", "<reset/>");
  for (const std::string key : {"f", "s", "o", "r"}) {
    SCOPED_TRACE(key);
    after("tap w; set hits 0; tap " + key,
          "is(a, calm); a.width == 10; a.x == 100; a.y == 101.5; a.vy == 1.5; hits == 1");
  }
}

TEST_F(Modes, LikeReplacesAModeByNameAndAddsTheRest) {
  a.unshown();
  calm.every(0, mark(1));
  wild.every(0, mark(2));
  ObjectText& b = object("b", "").like("a");
  b.mode("wild").every(0, mark(3));
  b.mode("tired").every(0, mark(4));
  first().key("j", become("wild", "b")).key("k", become("tired", "b"));
  after("wait 1; tap j; tap k", "trail == 134");
}

TEST_F(Modes, EachCellHasItsOwn) {
  ObjectText& wall = object("wall", grid(2, 1, rectangle(2, 1)));
  wall.mode("whole");
  wall.mode("cracked").sprite(rectangle(1, 1, "color.red"));
  first().key("k", become("cracked", "wall.2.1"));
  now().play("tap k");
  expectPixels(0, 0, "**r.");
}

TEST_F(Modes, AnUnknownOneIsRefused) {
  a.onKey("k", become("wlid"));
  expectRefused("wlid");
}

TEST_F(Modes, ALookTurnsWithTheHeadingAndIsMirrored) {
  a.heading(0).pixel().onKey("t", set("self.heading", 180)).onKey("m", set("self.mirrored", 1));
  wild.sprite(bitmap("*... .... ....", 10));
  // The box is 50 square, and the solid corner of the picture lies from (5, 10) to (15, 20) in it.
  after("tap w", "a.width == 50; at(110, 115, a)");
  after("tap m", "at(140, 115, a); not at(110, 115, a)");
  after("tap m; tap c; tap w; tap t", "at(110, 135, a) or at(140, 135, a); not at(140, 115, a)");
}

TEST_F(Modes, TheObjectsOwnAnimationGoesOnThroughAModeWithNoLook) {
  ObjectText& b =
      object("b", "").sprite(bitmap("*."), "l").sprite(bitmap(".*"), "r").animation("3 / 60", "l r");
  b.mode("one");
  b.mode("two");
  first().key("k", become("two", "b"));
  now().play("wait 2; tap k");
  expectPixels(0, 0, ".*");
}

TEST_F(Modes, TheFirstModesForcesAreWorkedOutForEachMember) {
  boxes("b", 2).variable("pull", "index * 2").mode("only").acceleration("self.pull", 0);
  after("wait 1", "b.1.vx == 2; b.2.vx == 4");
}

TEST_F(Modes, AFirstModeWithCollisionsOffHoldsFromTheStartAndAfterAReset) {
  a.velocity(1, 0).rule("", hit);
  calm.collides("false");
  box("mist", 0, 0, 400, 300).collides();
  first().key("o", on("reset", "a"));
  after("wait 2; tap w; tap o; wait 2", "hits == 1");
}

TEST_F(Modes, ANumberChoosesOneAndIsKeptWithinTheList) {
  a.mode("tired");
  a.onKey("k", "<become>hits</become>");
  after("set hits 2; tap k", "is(a, wild)");
  after("set hits -4; tap k", "is(a, calm)");
  after("set hits 1e300; tap k", "is(a, tired)");
}

TEST_F(Modes, ANumberPassesOverAnObjectWithNoModes) {
  a.ofClass("c");
  box("b").ofClass("c");
  first().key("k", with("class='c'", std::string("<become object='it'>2</become>") + hit));
  after("tap k", "is(a, wild); hits == 2");
}

TEST_F(Modes, CentredOnesKeepTheCentreButARestartKeepsItsOwnPlace) {
  a.centreModes();
  wild.sprite(rectangle(30, 4));
  first().key("o", on("reset", "a")).key("s", on("die", "a") + spawn("a", point("position", 7, 8)));
  after("tap w; tap w", "a.x == 90; a.y == 103");
  after("tap c", "a.x == 100; a.y == 100");
  after("tap w; tap o", "a.x == 100; a.y == 100");
  after("tap w; tap s", "a.x == 7; a.y == 8");
}

TEST_F(Modes, InksRecolourTheObjectsBitmaps) {
  ObjectText& b = object("b", bitmap("*x")).ink('x', "color.red");
  b.mode("one");
  b.mode("two").ink('x', "color.blue");
  object("heir", "", 0, 1).like("b").ink('x', "color.green");
  first().key("k", become("two", "b"));
  expectPixels(0, 0, "*r *g");
  now().play("tap k");
  expectPixels(0, 0, "*b *g");
}

}  // namespace
}  // namespace xge::test
