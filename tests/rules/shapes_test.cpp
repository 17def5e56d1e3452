// Sprites, colours, groups and animation.

#include <fstream>
#include <iterator>

#include "base/scratch_folder.hpp"
#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Colors = Scene;
using Shapes = Scene;
using Texts = Scene;
using Grids = Scene;
using Groups = Scene;
using Lines = Scene;
using Bitmaps = Scene;
using Animation = Scene;

/// Red and green over blue and clear.
std::string smallPng() {
  const ScratchFolder folder;
  savePng({2, 2, {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {0, 0, 0, 0}}}, folder / "a.png");
  std::ifstream file(folder / "a.png", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST_F(Colors, EveryNameHasItsValue) {
  // clang-format off
  const std::initializer_list<std::pair<const char*, const char*>> table{
      {"black", "0,0,0"}, {"white", "255,255,255"}, {"red", "255,0,0"}, {"green", "0,255,0"},
      {"blue", "0,0,255"}, {"yellow", "255,255,0"}, {"magenta", "255,0,255"}, {"cyan", "0,255,255"},
      {"grey", "128,128,128"}, {"darkgrey", "64,64,64"}, {"lightgrey", "192,192,192"}, {"brown", "139,69,19"},
      {"orange", "255,165,0"}, {"purple", "128,0,128"}, {"darkblue", "0,0,139"}, {"darkgreen", "0,100,0"},
      {"forestgreen", "34,139,34"}};
  // clang-format on
  for (const auto& [name, value] : table) {
    clear();
    window(2, 1, 60, "#010203");
    object("a", rectangle(1, 1, std::string("color.") + name));
    expectColor(0, 0, value);
    expectColor(1, 0, "1,2,3");
  }
}

TEST_F(Colors, AnUnknownOneIsTransparentWithAWarning) {
  window(4, 4, 60, "color.blue");
  object("a", rectangle(1, 1, "color.pink"));
  expectWarning("color.pink");
  expectPixels(0, 0, "b");
}

TEST_F(Colors, TransparentAndHexAreColorsAndLetterCaseIsIgnored) {
  object("a", rectangle(1, 1, "color.transparent"), 0);
  object("b", rectangle(1, 1, "COLOR.Red"), 1);
  object("c", rectangle(1, 1, "#00fF00"), 2);
  object("d", rectangle(1, 1, "#ffffff33"), 3);
  expectText(textOf(loadGame(xml(), "a.xml", *memoryAssets()).diagnostics), "");
  expectPixels(0, 0, ".rg");
  expectColor(3, 0, "51,51,51");
}

TEST_F(Shapes, ARectangleIsFilledAndWhiteUnlessColored) {
  box("a", 1, 1, 3, 2);
  expectPixels(0, 0, "..... .***. .***. .....");
}

TEST_F(Shapes, ACirclesPositionIsTheTopLeftOfItsBox) {
  object("a", circle(10, "color.red"), 20, 30);
  expect("a.width == 20; a.height == 20");
  expectPixels(19, 30, "... ...");
  expectPixels(21, 40, "rrrrrrrrrrrrrrrrrr");
  expectPixels(38, 48, "... ...");
}

TEST_F(Shapes, DrawOrderIsObjectOrderNotTheOrderOfShows) {
  object("a", rectangle(3, 1, "color.red")).unshown();
  ObjectText& g = group("g").at(0, 0).unshown();
  g.member().sprite(rectangle(2, 1, "color.green"));
  g.member().sprite(rectangle(1, 2, "color.blue"));
  box("z", 0, 1, 1, 1).unshown();
  first().shows("z g.2 g.1 a");
  expectPixels(0, 0, "bgr *..");
}

TEST_F(Shapes, HiddenDeadUnfiredAndUnshownObjectsAreNotDrawn) {
  box("a", 0, 0, 1, 1).hidden();
  box("b", 1, 0, 1, 1).ofClass("projectile");
  box("c", 2, 0, 1, 1).unshown();
  box("d", 3, 0, 1, 1).onKey("k", "<die/>");
  expectPixels(0, 0, "...*");
  now().play("tap k");
  expectPixels(0, 0, "....");
}

TEST_F(Shapes, AnImageHasItsOwnSizeAndMayBeFlipped) {
  files["a.png"] = smallPng();
  object("a", image("a.png"));
  object("b", image("a.png", "horizontal"), "a.width");
  object("c", image("a.png", "vertical"), 0, "a.height");
  object("d", grid(2, 1, image("a.png")), 0, 4);
  expectPixels(0, 0, "rggr b..b b... rg.. rgrg b.b.");
}

TEST_F(Shapes, AnImageAndATextCanBePixel) {
  files["a.png"] = smallPng();
  object("a", image("a.png"), 10, 10).pixel();
  box("below", 11, 20, 1, 1).velocity(0, -20).rule("", "<stop/>");
  object("u", label("U", 100), 100, 100).pixel();
  box("inside", "100 + u.width / 2", 90, 1, 1).velocity(0, 30).rule("", hit);
  after("wait 1", "below.y > 10 and below.y < 11.6; hits == 0; inside.y == 120");
  after("wait 2", "hits > 0");
}

TEST_F(Shapes, AHeadingTurnsNoRectangleCircleTextOrImage) {
  files["a.png"] = smallPng();
  box("a", 0, 0, 3, 1).heading(90);
  object("b", image("a.png"), 0, 1).heading(90);
  object("c", label("Hello"), 50).heading(90);
  object("d", label("Hello"), 50);
  ball("e", 50, 50).heading(45);
  expect("a.width == 3; a.height == 1; c.width == d.width; c.height == d.height; e.width == 10");
  expectPixels(0, 0, "*** rg. b..");
}

// Tuffy's em is 2048 units. Its H is 977 by 1456, its x 817 by 1073 and its full stop 215 by 215.
TEST_F(Texts, SizeIsTheEmInPixelsAndTheBoxIsTheInks) {
  object("h", label("H", 128, "color.red"), 10, 10);
  object("x", label("x", 128), 200);
  object("dot", label(".", 128), 300);
  expect("abs(h.width - 61.06) < 2; abs(h.height - 91) < 2; abs(x.width - 51.06) < 2");
  expect("abs(x.height - 67.06) < 2; abs(dot.width - 13.44) < 2; abs(dot.height - 13.44) < 2");
  expectPixels(9, 20, ".");
  expectPixels(12, 9, ".");
  expectPixels(12, 11, "rrr");
}

TEST_F(Texts, SizeIsTruncated) {
  object("a", label("Hello", 40.9));
  object("b", label("Hello", 40));
  expect("a.width == b.width; a.height == b.height");
}

TEST_F(Texts, NumbersShowUpToSixDecimalsWithNoTrailingZerosOrPoint) {
  for (const auto& [value, shown] : {std::pair{"12", "12"},
                                     {"-3", "-3"},
                                     {"5 / 2", "2.5"},
                                     {"2 / 3", "0.666667"},
                                     {"-0", "0"},
                                     {"1e-7", "0"},
                                     {"2 ^ 53", "9007199254740992"}}) {
    clear();
    object("a", number(value));
    const Picture asNumber = now().picture();
    clear();
    object("a", label(shown));
    EXPECT_TRUE(asNumber.pixels == now().picture().pixels) << shown;
  }
}

TEST_F(Texts, ANumberIsWorkedOutWhenItIsUsed) {
  object("a", number("a.n")).variable("n", 8);
  object("b", number("a.n + 1"));
  object("nine", label("9"));
  object("ten", label("10"));
  first().key("a", "<inc variable='a.n'/>");
  after("tap a", "a.width == nine.width; b.width == ten.width");
}

TEST_F(Texts, PositionsThatDependOnASizeFollowItAndBecomeStartingPositions) {
  global("n", 1);
  object("score", number("n"), "200 - score.width", 10);
  box("tail", "score.width + 5", 50).onKey("r", "<reset/>").onKey("d", "<hop direction='right'>7</hop>");
  box("free", "n", 80).velocity(1, 0);
  object("wide", label("1000"));
  first().key("a", "<inc variable='n'>999</inc>").key("o", "<reset object='tail'/>");
  after("tap a",
        "score.width == wide.width; score.x == 200 - wide.width; tail.x == wide.width + 5; free.x == 2");
  after("tap d; wait 1", "tail.x == wide.width + 12");
  after("tap r", "tail.x == wide.width + 5");
  after("tap d; tap o", "tail.x == wide.width + 5");
}

TEST_F(Texts, AChangeOfSizeReachesPositionsThroughOtherPositions) {
  object("score", number("hits"), "200 - score.width");
  box("next", "score.x - 10");
  first().key("a", "<inc variable='hits'>1000</inc>");
  after("tap a", "next.x == 190 - score.width");
}

TEST_F(Texts, ATextThatKeepsItsSizeMovesNothing) {
  object("score", number("hits"));
  object("other", number("trail"));
  box("a", "score.width").velocity(1, 0);
  first().key("a", "<inc variable='trail'>1000</inc>");
  after("wait 2; tap a", "a.x == score.width + 3");
}

TEST_F(Texts, AFullResetPlacesThemByTheirStartingSize) {
  object("score", number("score.n"), "200 - score.width").variable("n", 1);
  object("one", label("1"));
  first().key("a", "<inc variable='score.n'>1000</inc>").key("r", "<reset/>");
  after("tap a; tap r", "score.x == 200 - one.width");
}

TEST_F(Grids, CellsAreMadeColumnByColumnAtAPitchOfSizePlusPadding) {
  object("g", grid(2, 3, rectangle(10, 5), 3, 2), 20, 30);
  expectNames("g.1.1 g.1.2 g.1.3 g.2.1 g.2.2 g.2.3");
  expect("g.1.1.x == 20; g.1.1.y == 30; g.2.3.x == 33; g.2.3.y == 44; g.width == 10; g.height == 5");
}

TEST_F(Grids, PaddingIsZeroByDefaultAndAnyShapeButLinesRepeats) {
  object("c", grid(2, 2, circle(4)));
  object("b", grid(2, 2, bitmap("** .*", 3)));
  object("t", grid(2, 1, label("Hi")));
  expect("c.2.2.x == 8; c.2.2.y == 8; b.2.2.x == 6; t.2.1.x == t.width");
  object("l", grid(2, 2, line(0, 0, 1, 1)));
  EXPECT_THROW(restart(), Error);
}

TEST_F(Grids, OneByOneKeepsThePlainName) {
  object("g", grid(1, 1, circle(1)));
  object("h", grid(1, 2, circle(1)));
  expectNames("g h.1.1 h.1.2");
}

TEST_F(Grids, ColumnsRowsAndPaddingAreTruncated) {
  object("g", grid(2.9, 2.5, rectangle(10, 10), 1.9, 2.5));
  expectNames("g.1.1 g.1.2 g.2.1 g.2.2");
  expect("g.2.2.x == 11; g.2.2.y == 12");
}

TEST_F(Groups, MembersAreNumberedInTheOrderWrittenUnlessNamed) {
  ObjectText& g = group("g").ofClass("logs").at(0, 0);
  g.member("row1").sprite(grid(2, 1, rectangle(3, 4)));
  g.member().sprite(grid(2, 1, circle(1)));
  g.member("solo").sprite(rectangle(5, 6));
  g.member().sprite(circle(1));
  box("z", "row1.width + solo.width", "row1.height + solo.height");
  expectNames("row1.1.1 row1.2.1 g.2.1.1 g.2.2.1 solo g.4 z");
  expect("z.x == 8; z.y == 10");
  expectText(now().world().object(5).className, "logs");
}

TEST_F(Groups, AMemberTakesWhatItLeavesOutFromItsGroupAxisByAxis) {
  ObjectText& g = group("g").sprite(rectangle(3, 3)).at("", 20).velocity(1, 2);
  g.member().at(5, "");
  g.member().sprite(circle(4)).at(6, 7).velocity("", 9);
  expect("g.1.x == 5; g.1.y == 20; g.1.vx == 1; g.1.vy == 2; g.1.width == 3");
  expect("g.2.x == 6; g.2.y == 7; g.2.vx == 1; g.2.vy == 9; g.2.width == 8");
}

TEST_F(Groups, AMemberThatIsStillIncompleteIsALoadErrorThatNamesIt) {
  group("g").at(0, 0).member("bare");
  expectRefused("bare");
  group("g").sprite(circle(1)).at("", 1).member();
  expectRefused("g.1");
  group("g").sprite(circle(1)).at(0, 0).member("half").velocity(1, "");
  expectRefused("half");
}

TEST_F(Groups, EachMemberMovesAndDiesOnItsOwn) {
  ObjectText& g = group("g").sprite(rectangle(10, 10)).velocity(-1, 0).rule("edge='left'", "<die/>");
  g.member().at(0, 0);
  g.member().at(50, 0);
  after("wait 3", "g.1.alive == 0; g.2.alive == 1; g.2.x == 47");
}

TEST_F(Groups, MayHaveAccelerationHeadingAndDrag) {
  group("g").sprite(circle(1)).at(0, 0).acceleration(4, 0).heading(30).drag(0.25).member();
  after("wait 1", "g.1.x == 3; g.1.heading == 30");
}

TEST_F(Lines, ThePictureReachesFromZeroToTheFurthestEndPlusTheThickness) {
  object("a", line(10, 2, 20, 2) + line(20, 2, 25, 7, 2));
  expect("a.width == 27; a.height == 9");
}

TEST_F(Lines, StampASquareAtEachStepOfTheLongerAxis) {
  object("a", line(0, 0, 2, 2, 2));
  object("b", line(0, 3, 1, 0), 10);
  expectPixels(0, 0, "**... ***.. .***. ..**. .....");
  expectPixels(10, 0, ".* .* *. *.");
}

TEST_F(Lines, ALaterOneCoversAnEarlierAndTheRestIsTransparent) {
  window(10, 10, 60, "color.blue");
  object("a", line(0, 1, 2, 1, "", "color.red") + line(1, 0, 1, 2, "", "color.green"));
  expectPixels(0, 0, "bgb rgr bgb");
}

TEST_F(Lines, EndsAndThicknessAreRoundedToNearest) {
  object("a", line(0.5, 0.4, 2.5, 0.4, 1.5));
  expect("a.width == 5; a.height == 2");
  expectPixels(0, 0, ".****. .****. ......");
}

TEST_F(Lines, WithAHeadingTheSpriteIsASquareOfSideTwoKPlusOne) {
  // The ends' box is 6 by 8, so the farthest end is 5 from its centre, and k = 5 + 2.
  object("a", line(10, 10, 16, 18) + line(12, 12, 13, 13, 2)).heading(0);
  // Here k = ceil(sqrt(2)) + 1.
  object("b", line(0, 0, 2, 2)).heading(33);
  expect("a.width == 15; a.height == 15; b.width == 7");
}

TEST_F(Lines, TurnClockwiseAboutTheCentreOfTheirEnds) {
  object("a", line(0, 0, 0, 4) + line(0, 0, 0, 0, 1, "color.red"))
      .heading(0)
      .onKey("d", "<turn direction='right'>90</turn>");
  expectPixels(0, 0, "....... ...r... ...*... ...*... ...*... ...*... .......");
  now().play("tap d");
  expectPixels(0, 2, "....... .****r. .......");
}

TEST_F(Bitmaps, EachCharacterIsABlockOfScalePixelsInOneColor) {
  object("a", bitmap("*. .*", 2, "color.green"));
  object("b", bitmap("*.* .*."), 4);
  expectPixels(0, 0, "gg..*.* gg...*. ..gg... ..gg...");
  expect("a.width == 4; a.height == 4; b.width == 3; b.height == 2");
}

TEST_F(Bitmaps, ScaleIsRoundedToNearest) {
  object("a", bitmap("*", 2.5));
  object("b", bitmap("*", 2.4));
  expect("a.width == 3; b.width == 2");
}

TEST_F(Bitmaps, WithAHeadingTheSpriteIsASquareOfTheDiagonalRoundedUp) {
  std::string rows;
  for (int row = 0; row < 8; ++row) rows += "*********** ";
  object("a", bitmap(rows, 5)).heading(0);
  object("b", bitmap("*** *** *** ***")).heading(10);
  expect("a.width == 69; a.height == 69; b.width == 5");
}

TEST_F(Bitmaps, TurnClockwiseToTheNearestDegreeWithNoBlending) {
  // 3 by 3 lies in the middle of a square of side 5.
  object("a", bitmap("*.. *.. ***")).heading(89.6);
  object("b", bitmap("***** ***** ***** ***** *****", 4), 100).heading(45);
  expectPixels(0, 0, "..... .***. .*... .*... .....");
  for (const Color color : now().picture().pixels) ASSERT_TRUE(color.r == 0 || color.r == 255);
  expectPixels(102, 2, "... ...");
  expectPixels(114, 2, "* *");
}

ObjectText& blinking(ObjectText& object, Value interval, std::string_view frames = "r g") {
  object.sprite(bitmap("*", "", "color.red"), "r").sprite(bitmap("*", "", "color.green"), "g");
  return object.animation(interval, frames);
}

/// The top left pixel now and after each further frame.
void expectBlinks(Scene& scene, std::string_view colors) {
  for (std::size_t frame = 0; frame < colors.size(); ++frame) {
    SCOPED_TRACE(frame);
    if (frame > 0) scene.now().play("wait 1");
    scene.expectPixels(0, 0, colors.substr(frame, 1));
  }
}

TEST_F(Animation, ChangesPictureOnItsNthFrameAndGoesRound) {
  window(4, 4, 10);
  blinking(object("a", ""), 0.2, "r g g");
  expectBlinks(*this, "rrggggrrg");
}

TEST_F(Animation, FramesPerPictureAreRoundedToNearestAndAtLeastOne) {
  for (const auto& [interval, colors] : {std::pair{0.25, "rrrgggr"}, {0.24, "rrggr"}, {0.001, "rgrg"}}) {
    clear();
    window(4, 4, 10);
    blinking(object("a", ""), interval);
    expectBlinks(*this, colors);
  }
}

TEST_F(Animation, WithAFramerateOfZeroASecondIsSixtyFrames) {
  window(4, 4, 0);
  blinking(object("a", ""), 0.05);
  expectBlinks(*this, "rrrgggr");
}

TEST_F(Animation, CountsOnlyActiveFrames) {
  blinking(object("a", ""), 0.05);
  first().key("p", "<push state='paused'/>");
  state("paused").key("p", "<pop/>");
  now().play("wait 1; tap p; wait 9; tap p");
  expectBlinks(*this, "rgggr");
}

TEST_F(Animation, AResetStartsItOverButAResetInARuleDoesNot) {
  blinking(object("a", ""), 0.05).onKey("k", "<reset/>");
  first().key("o", "<reset object='a'/>").key("r", "<reset/>");
  now().play("wait 4; tap o");
  expectBlinks(*this, "rrg");
  now().play("tap r");
  expectBlinks(*this, "rrg");
  now().play("tap k");
  expectBlinks(*this, "ggr");
}

TEST_F(Animation, AMembersOwnSpritesOrAnimationReplaceItsGroups) {
  ObjectText& g = blinking(group("g"), 0.05).at("", 0);
  g.member().at(0, "");
  g.member().at(1, "").animation(0.05, "g r");
  g.member()
      .at(2, "")
      .sprite(grid(2, 1, bitmap("*")), "r")
      .sprite(grid(2, 1, bitmap("*", "", "color.blue")), "g");
  expectPixels(0, 0, "rg**");
  now().play("wait 3");
  expectPixels(0, 0, "grbb");
}

TEST_F(Animation, TheShowingFrameIsTurnedToTheHeading) {
  object("a", "")
      .sprite(bitmap("*** ... ..."), "top")
      .sprite(bitmap("... ... ***"), "bottom")
      .animation(0.05, "top bottom")
      .heading(90);
  expectPixels(1, 1, "..* ..* ..*");
  now().play("wait 3");
  expectPixels(1, 1, "*.. *.. *..");
}

TEST_F(Animation, APixelCollisionTestsTheShowingPicture) {
  object("door", "")
      .sprite(bitmap("*.", 20), "open")
      .sprite(bitmap("**", 20), "shut")
      .animation(0.05, "open shut")
      .pixel();
  box("a", 25, 5, 2, 2).velocity(0.5, 0).rule("", hit);
  after("wait 2", "hits == 0");
  after("wait 1", "hits == 1");
}

}  // namespace
}  // namespace xge::test
