// The world's size and joins, the camera, and what scrolls.

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

using WideWorld = Scene;
using Wrapping = Scene;
using Cameras = Scene;

TEST_F(WideWorld, ItsMeasuresReadAsTheWindowsDo) {
  expect("world.width == 400; world.bottom == 300");
  world(1000, 600);
  restart();
  expect("world.left == 0; world.top == 0; world.right == 1000; world.width == 1000; world.bottom == 600");
  expect("world.height == 600; world.width.center == 500; world.height.center == 300; window.right == 400");
}

TEST_F(WideWorld, EdgeRulesAndHopsAreAboutItsEdges) {
  world(1000, 600);
  box("stuck", 390, 290).velocity(100, 100).rule("edge='all'", "<stick/>");
  box("looper", 990, 0).velocity(20, 0).rule("edge='right'", "<wrap/>");
  box("frog", 390, 0).onKey("h", "<hop direction='right'>300</hop>");
  after("wait 2", "stuck.x == 590; looper.x == 20");
  after("wait 8", "stuck.x == 990; stuck.y == 590");
  after("tap h; tap h; tap h", "frog.x == 990");
}

TEST_F(WideWorld, OneSmallerThanTheWindowIsCentred) {
  world(100, 100);
  box("a", 0, 0, 1, 1);
  expect("camera.x == -150; camera.y == -100");
  expectPixels(149, 100, ".*.");
}

TEST_F(Wrapping, AJoinedAxisHasNoEdgesAndBringsPositionsBack) {
  world(400, 300, "horizontal");
  box("a", 395, 285).velocity(4, 4).rule("edge='horizontal'", hit).rule("edge='all'", "<stick/>");
  box("b", 1, 0).velocity(-403, 0);
  after("wait 1", "a.x == 399; b.x == 398");
  after("wait 2", "a.x == 7; a.y == 290; hits == 0");
}

TEST_F(Wrapping, AnObjectAtRestIsBroughtBackToo) {
  world(400, 300, "all");
  box("a", 0, 0).onKey("s", set("self.x", 450) + set("self.y", -10));
  after("tap s", "a.x == 50; a.y == 290");
}

TEST_F(Wrapping, AHopCrossesTheJoin) {
  world(400, 300, "horizontal");
  box("frog", 390, 0)
      .onKey("h", "<hop direction='right'>30</hop>")
      .onKey("u", "<hop direction='up'>30</hop>");
  after("tap h; tap u", "frog.x == 20; frog.y == 0");
}

TEST_F(Wrapping, ObjectsAndTilesAreDrawnOnBothSides) {
  world(400, 300, "all");
  box("a", 399, 299, 2, 2);
  map("m", 2).at(398, 10).legend(tile('r', "", rectangle(2, 2, "color.red"))).rows("rr");
  expectPixels(0, 0, "*. ..");
  expectPixels(398, 298, ".. .*");
  expectPixels(399, 0, "*");
  expectPixels(0, 10, "rr.");
  expectPixels(397, 10, ".rr");
}

TEST_F(Wrapping, QuestionsGoTheShortWayRound) {
  world(400, 300, "horizontal");
  box("a", 385, 0).sticksTo("wall").onKey("n", with("class='prey' pick='nearest'", set("hits", "it.x")));
  box("far", 300, 0).ofClass("prey");
  box("near", 15, 0).ofClass("prey");
  box("wall", 200, 0).ofClass("wall").collides();
  box("astride", 395, 0);
  box("first", 5, 0);
  expect("distance(a, near) == 30; distance(a, prey) == 30; bearing(a, near) == 90; bearing(near, a) == 270");
  expect("sees(a, near); touching(astride, first); at(2, 2, astride); not at(6, 2, astride)");
  after("tap n", "hits == 15");
}

TEST_F(Wrapping, AWallOnTheShortWayBlocksTheView) {
  world(400, 300, "horizontal");
  box("a", 370, 0).sticksTo("wall");
  box("b", 30, 0);
  box("c", 370, 40);
  box("d", 30, 40);
  box("wall", 5, 0).ofClass("wall").collides();
  map("m", 10).at(0, 40).legend(tile('#', "wall")).rows("#");
  expect("not sees(a, b); not sees(b, a); not sees(c, d); not sees(d, c); sees(a, c)");
}

TEST_F(Cameras, KeepTheCentreInTheMiddleWithinTheWorld) {
  world(1000, 600);
  box("hero", 0, 0, 20, 10).velocity(100, 50);
  first().camera("hero");
  expect("camera.x == 0; camera.y == 0");
  after("wait 4", "camera.x == 210; camera.y == 55");
  expectPixels(189, 144, ".. .*");
  after("wait 6", "camera.x == 600; camera.y == 300");
}

TEST_F(Cameras, FollowWhatIsOutOfPlayAndALink) {
  world(1000, 600);
  link("star", "ghost");
  box("ghost", 495, 295).hidden();
  box("other1", 595, 195);
  first().camera("star").key("s", set("star", "other1"));
  expect("camera.x == 300; camera.y == 150");
  after("tap s", "camera.x == 400; camera.y == 50");
}

TEST_F(Cameras, XAndYShiftTheViewOrAreItsCorner) {
  world(1000, 600);
  box("hero", 495, 295);
  first().camera("hero", "30 + hits", -20).key("n", "<goto state='fixed'/>");
  state("fixed").camera("", 120.3, "hits");
  expect("camera.x == 330; camera.y == 130");
  after("set hits 1000; wait 1", "camera.x == 600");
  after("tap n", "camera.x == 120; camera.y == 300");
}

TEST_F(Cameras, AreNotHeldBackAlongAJoinedAxis) {
  world(1000, 600, "horizontal");
  box("hero", 5, 5);
  first().camera("hero");
  expect("camera.x == 810; camera.y == 0");
  expectPixels(194, 5, ".*");
}

TEST_F(Cameras, AStateWithNoneHasThatOfTheFirstThatItShows) {
  world(1000, 600);
  first().camera("", 100, 0).key("p", "<push state='paused'/>");
  state("bare");
  state("second").camera("", 200, 0);
  state("paused").showsState("bare").showsState("second").showsState("main").key("b", "<push state='bare'/>");
  after("tap p", "camera.x == 200");
  after("tap b", "camera.x == 0");
}

TEST_F(Cameras, ThePointerStaysInTheWindow) {
  world(1000, 600);
  box("target", 320, 110);
  first()
      .camera("", 300, 100)
      .condition("", when("at(mouse.x + camera.x, mouse.y + camera.y, target)") + hit);
  after("point 25 15; wait 1", "mouse.x == 25; mouse.y == 15; hits == 1");
}

TEST_F(Cameras, ScrollIsAShareOfTheirMotionAndOnlyDraws) {
  world(1000, 600);
  object("score", rectangle(1, 1, "color.red"), 10, 10).scroll(0);
  group("hills").sprite(rectangle(1, 1, "color.green")).at(61, 30).scroll(0.25).count(1);
  map("clouds", 1).at(112, 50).scroll(0.5).legend(tile('b', "", rectangle(1, 1, "color.blue"))).rows("b");
  box("hero", 213, 90, 1, 1);
  first().camera("", 200, 80);
  expectPixels(9, 10, ".rgb*.");
  after("wait 1", "score.x == 10; hills.x == 61; clouds.x == 112");
}

TEST_F(Cameras, InAWrappingWorldABackgroundRepeatsByItsShare) {
  world(800, 300, "horizontal");
  box("star", 30, 0, 1, 1).scroll(0.25);
  first().camera("", 40, 0);
  expectPixels(19, 0, ".*.");
  expectPixels(219, 0, ".*.");
  expectPixels(119, 0, "...");
}

TEST_F(Cameras, CanKeepToTheBoxRoundTheActiveMaps) {
  world(2000, 2000);
  map("west", 100).at(100, 200).rows("..... ..... ..... .....");
  map("east", 100).at(900, 200).rows(".").onlyWhile("hits == 1");
  box("hero", 0, 0);
  first().camera("hero", "", "", "maps").key("f", set("hero.x", 1900) + set("hero.y", 1900));
  first().key("p", "<push state='paused'/>");
  state("paused").showsState("main").key("p", "<pop/>");
  expect("camera.x == 100; camera.y == 200");
  after("tap f", "camera.x == 200; camera.y == 300");
  after("tap p", "camera.x == 200; camera.y == 300");
  after("wait 1; tap p", "camera.x == 200");
  after("set hits 1; wait 1", "camera.x == 600; camera.y == 300");
}

}  // namespace
}  // namespace xge::test
