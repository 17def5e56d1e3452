// Inks, flips, sprite sheets, centred animations and mirrored arts.

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "language/looks/art_store.hpp"
#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Inks = Scene;
using Sheets = Scene;
using CentredFrames = Scene;

constexpr Color red{255, 0, 0, 255};
constexpr Color green{0, 255, 0, 255};
constexpr Color blue{0, 0, 255, 255};
constexpr Color white{255, 255, 255, 255};
constexpr const char* centred = "align='center'";

std::string ink(std::string_view character, std::string_view color) {
  return fmt::format("<ink char='{}'>color.{}</ink>", character, color);
}

/// The shape with more children after those that it has.
std::string with(std::string shape, std::string_view children) {
  return shape.insert(shape.rfind("</"), children);
}

std::string crop(Value x, Value y, Value width, Value height) {
  return "<crop>" + x.inTag("x") + y.inTag("y") + width.inTag("width") + height.inTag("height") + "</crop>";
}

std::string cutFromSheet(std::string_view children) { return with(image("sheet.png"), children); }

/// "rgb*" over "b.*r".
std::string sheetPng() {
  const ScratchFolder folder;
  savePng({4, 2, {red, green, blue, white, blue, {}, white, red}}, folder / "sheet.png");
  return readFile(folder / "sheet.png");
}

TEST_F(Inks, ColorTheirCharactersAndLeaveTheStarAsItWas) {
  object("a", with(bitmap("r*. .gr", 2, "color.blue"), ink("r", "red") + ink("g", "green")));
  expectPixels(0, 0, "rrbb... rrbb... ..ggrr. ..ggrr. .......");
}

TEST_F(Inks, MayBeAnyCharacterAndRowsAreMeasuredInCharacters) {
  object("a", with(bitmap("é█🙂 *.*"),
                   ink("é", "red") + ink("█", "green") + ink("🙂", "blue") + ink("*", "red")));
  expectPixels(0, 0, "rgb. r.r.");
  expect("a.width == 3");
}

TEST_F(Inks, TellApartTwoBitmapsWithTheSameRows) {
  object("a", with(bitmap("x"), ink("x", "red")));
  object("b", with(bitmap("x"), ink("x", "green")), 1);
  expectPixels(0, 0, "rg");
}

TEST_F(Inks, TurnWithAHeading) {
  object("a", with(bitmap("r*g ... b.."), ink("r", "red") + ink("g", "green") + ink("b", "blue")))
      .heading(90);
  expectPixels(1, 1, "b.r ..* ..g");
}

TEST_F(Inks, AreSolidToAPixelTest) {
  object("wall", with(bitmap("r.", 20), ink("r", "red")), 0, 50).pixel();
  box("over", 5, 40, 2, 2).velocity(0, 20).rule("", mark(1));
  box("beside", 25, 40, 2, 2).velocity(0, 20).rule("", mark(2));
  after("wait 1", "trail == 1");
}

TEST_F(Inks, AFlipMirrorsTheBitmap) {
  int x = 0;
  for (const char* way : {"horizontal", "vertical", "both"}) {
    object(way, with(bitmap("r* .."), ink("r", "red") + Value(way).inTag("flip")), 2 * x++);
  }
  expectPixels(0, 0, "*r.... ..r**r");
}

TEST_F(Sheets, AreCroppedThenScaledThenFlipped) {
  files["sheet.png"] = sheetPng();
  object("a", cutFromSheet(crop(1, 0, 2, 2)));
  object("b", cutFromSheet(crop("a.width", 1, 2, 1) + "<scale>1.6</scale><flip>horizontal</flip>"), 2);
  object("c", image("sheet.png", "both"), 0, 2);
  object("d", cutFromSheet("<scale>3</scale>"), 0, 10);
  expectPixels(0, 0, "gbrr**. .*rr**. r*.b... *bgr...");
  expect("d.width == 12; d.height == 6");
}

TEST_F(Sheets, AreRotatedClockwiseBeforeTheyAreFlipped) {
  files["sheet.png"] = sheetPng();
  object("a", cutFromSheet("<rotate>90</rotate>"));
  object("b", cutFromSheet("<rotate>270</rotate>"), 2);
  object("c", cutFromSheet("<rotate>90</rotate><flip>horizontal</flip>"), 4);
  object("d", cutFromSheet("<rotate>180</rotate>"), 0, 4);
  object("e", cutFromSheet(crop(0, 0, 2, 1) + "<scale>2</scale><rotate>90</rotate>"), 6);
  expectPixels(0, 0, "br*rrbrr .gb*g.rr *bg.b*gg r*rb*rgg r*.b.... *bgr....");
  expect("a.width == 2; a.height == 4; d.width == 4");
}

TEST_F(Sheets, ACropMustLieWithinTheImage) {
  files["sheet.png"] = sheetPng();
  object("a", cutFromSheet(crop(3, 0, 2, 1)));
  expectRefused("crop of 2 by 1 at 3, 0 does not lie within 'sheet.png', which is 4 by 2");
  object("a", cutFromSheet(crop(0, 2, 1, 1)));
  expectRefused("does not lie within");
  object("a", cutFromSheet(crop(-1, 0, 1, 1)));
  expectRefused("<x> must be at least 0");
  object("a", cutFromSheet("<scale>5000</scale>"));
  expectRefused("20000 by 10000 pixels, past the limit");
}

TEST_F(Sheets, GiveTheFramesOfAnAnimation) {
  files["sheet.png"] = sheetPng();
  object("a", "")
      .sprite(cutFromSheet(crop(0, 0, 2, 2)), "left")
      .sprite(cutFromSheet(crop(2, 0, 2, 2)), "right")
      .animation(0.05, "left right");
  expectPixels(0, 0, "rg b.");
  now().play("wait 3");
  expectPixels(0, 0, "b* *r");
}

struct CountedSheet : AssetSource {
  std::string read(std::string_view /*path*/) const override {
    ++reads;
    return sheetPng();
  }
  mutable int reads = 0;
};

TEST_F(Sheets, AreReadNoMoreForManyCropsOrForAnotherSeed) {
  const auto load = [&](const CountedSheet& sheet) {
    return loadGame(xml(), "test.xml", sheet).game.value();
  };
  object("a", cutFromSheet(crop("<random min='0' max='2.4'/>", 0, 1, 1)));
  const CountedSheet forOne;
  load(forOne);
  for (int x = 0; x < 4; ++x) object(fmt::format("b{}", x), cutFromSheet(crop(x, 1, 1, 1)), 10);
  const CountedSheet forMany;
  const Game game = load(forMany);
  std::vector<Color> seen;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    seen.push_back(PlayedGame(game, seed).picture().pixels.front());
  }
  EXPECT_EQ(forMany.reads, forOne.reads);
  for (const Color color : {red, green, blue}) EXPECT_GT(std::ranges::count(seen, color), 0);
}

TEST_F(CentredFrames, LieInABoxOfTheGreatestWidthAndHeight) {
  object("a", "")
      .sprite(rectangle(5, 1, "color.red"), "wide")
      .sprite(bitmap("** ** **"), "tall")
      .animation(0.05, "wide tall", centred);
  expect("a.width == 5; a.height == 3");
  expectPixels(0, 0, "..... rrrrr .....");
  now().play("wait 3");
  expectPixels(0, 0, ".**.. .**.. .**..");
}

TEST_F(CentredFrames, TouchByWhatIsDrawnEvenIfItIsFaint) {
  object("blast", "", 100, 100)
      .sprite(circle(5), "small")
      .sprite(circle(20, "#ff000040"), "large")
      .animation(0.05, "small large", centred)
      .pixel();
  box("near", 105, 119, 2, 2).velocity(0.25, 0).rule("", mark(1) + "<die/>");
  box("corner", 100, 100, 2, 2).velocity(0.25, 0).rule("", mark(2));
  after("wait 2", "trail == 0; blast.width == 40");
  after("wait 2", "trail == 1");
}

TEST_F(CentredFrames, TurnAboutTheMiddleOfTheBox) {
  object("a", "")
      .sprite(bitmap("*** ... ..."), "bar")
      .sprite(rectangle(9, 9), "block")
      .animation(1, "bar block", centred)
      .heading(90);
  expectPixels(2, 2, "..... ...*. ...*. ...*. .....");
}

TEST_F(CentredFrames, MayBeFixedTextButNoLiveNumber) {
  object("a", "").sprite(label("Go"), "go").sprite(number(3), "three").animation(1, "three go", centred);
  object("b", label("Go"));
  expect("a.width == b.width");
  clear();
  object("a", "").sprite(label("Go"), "go").sprite(number("hits"), "live").animation(1, "live go", centred);
  expectRefused("cannot show a <number> that changes");
}

TEST(MirroredArt, HasItsPictureAndMaskFlippedAndIsMadeOnce) {
  constexpr Color faint{0, 0, 255, 9};
  ArtStore store(nullptr);
  const Drawing drawing{Bitmap{{U"tr."}, 1, {{U't', faint}, {U'r', red}}}};
  const auto upright = store.drawing(drawing, false);
  const auto turning = store.drawing(drawing, true);
  const auto mirrored = store.mirrored(upright);
  const auto mirroredTurning = store.mirrored(turning);
  EXPECT_EQ(store.mirrored(upright), mirrored);

  std::vector<Diagnostic> diagnostics;
  const Document document = readDocument("<game/>", "test.xml", defaultXmlParser(), diagnostics).value();
  Reporter reporter(document);
  store.drawAll(reporter);
  EXPECT_EQ(upright->mask.words.front(), 0b011U);
  EXPECT_EQ(mirrored->mask.words.front(), 0b110U);
  EXPECT_EQ(mirrored->picture->pixels, (std::vector<Color>{{}, red, faint}));
  EXPECT_EQ(mirroredTurning->size, turning->size);
  EXPECT_EQ(std::get<Bitmap>(mirroredTurning->turning.value().shape).rows.front(), U".rt");
}

}  // namespace
}  // namespace xge::test
