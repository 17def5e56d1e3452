// Small games that would each keep one frame busy for minutes, if that work were not counted.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "rules/scene.hpp"
#include "xge/painter.hpp"
#include "xge/script.hpp"

namespace xge::test {
namespace {

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

using Effort = Scene;

TEST_F(Effort, ALongExpressionCountsEachTimeItIsWorkedOut) {
  // It is charged in full, though it ends at its first term.
  const std::string test = "hits == 0 or (hits" + repeated(" + hits", 8000) + ")";
  boxes("few", 2).condition("", when(test) + set("trail", 1));
  after("wait 1", "trail == 1");
  clear();
  object("many", grid(200, 200, circle(1))).condition("", when(test + " + self.x") + set("trail", 1));
  expectHalt("wait 1", "tests of objects");
}

TEST_F(Effort, TagsCountForEachCell) {
  ObjectText& many = object("many", grid(1000, 1000, circle(1)));
  for (int rule = 0; rule < 128; ++rule) many.rule("edge='left'", "<bounce/>");
  expectRefused("limit of 256000000");
}

TEST_F(Effort, APictureLeavesOutWhatLiesUnderTooMuchPaint) {
  window(4000, 4000);
  object("veils", grid(300, 1, rectangle(4000, 4000, "#ff000080"), -4000));
  box("front");
  Painter painter;
  const DrawList& list = painter.draw(now().world());
  EXPECT_EQ(list.quads.size(), limits::paintedPixels / 16'000'000);
  EXPECT_EQ(list.quads.back().width, 10);
}

TEST_F(Effort, LinesThatLieOnEachOtherCount) {
  object("a", repeated(line(0, 0, 8000, 8000, 4000), 51));
  expectRefused("limit of 4000000000 pixels");
}

TEST_F(Effort, ANameMayHave256Characters) {
  box(repeated("é", 256));
  expectNames(repeated("é", 256));
  box(repeated("n", 257));
  expectRefused("limit of 256 characters");
}

TEST(ScriptProblems, AreListedUpToALimit) {
  EXPECT_EQ(parseScript(repeated("x\n", 20'000), "a.play").problems.size(), limits::diagnostics);
}

/// These do all the work that a frame may, which takes too long without optimisation.
class FullEffort : public Scene {
public:
  void SetUp() override {
#ifndef NDEBUG
    GTEST_SKIP() << "this build is not optimised";
#endif
    world(9000, 9000);
  }

  void addMaze() {
    map("maze", 2)
        .legend("<tile char='#' class='wall'/><tile char='o' class='floor'/><tile char='c' class='coin'/>")
        .maze("wall='#' floor='o'", 2001, 2001);
  }
};

TEST_F(FullEffort, SearchesForRoutesCount) {
  addMaze();
  group("chasers")
      .sprite(rectangle(2, 2))
      .at(2, 2)
      .count(5000)
      .sticksTo("wall")
      .steering(
          "<chase><speed>1</speed><x>3995 - 4 * (index % 900)</x><y>3995 - 4 * floor(index / "
          "900)</y></chase>");
  expectHalt("wait 1", "tests of objects");
}

TEST_F(FullEffort, ASearchCountsOnlyAsFarAsItsFirstMatch) {
  boxes("many", 64);
  boxes("askers", 1500)
      .action("ask", with("object='many' pick='first'", inc("hits", "at(5, 5, many)")))
      .arrives(with("object='askers'", trigger("it", "ask")));
  after("wait 1", "hits == 1500 * 1500");
}

TEST_F(FullEffort, CellsUnderALargeBodyCount) {
  addMaze();
  group("giants")
      .sprite(rectangle(4000, 4000))
      .at(0, 0)
      .velocity(1, 0)
      .count(20'000)
      .rule("class='coin'", hit);
  expectHalt("wait 1", "tests of objects");
}

TEST_F(FullEffort, ResetsCountByTheWorldsSize) {
  boxes("crowd", 200'000).velocity(1, 0);
  first().after(0, with("object='crowd'", "<reset/>"));
  expectHalt("wait 1", "tests of objects");
}

TEST_F(FullEffort, ASweepOfPixelsCounts) {
  const std::string nearlyEmpty = line(0, 0, 1, 0) + line(0, 8000, 8000, 8000);
  object("a", nearlyEmpty, -8000, 0).velocity(16'000, 0).pixel().rule("object='b'", hit);
  object("b", nearlyEmpty, 0, 20).pixel();
  expectHalt("wait 1", "tests of objects");
}

TEST_F(FullEffort, TurningLargeMasksCounts) {
  group("fans")
      .sprite(bitmap("*. .*", 2500))
      .at(0, 0)
      .velocity(1, 0)
      .heading("index")
      .count(360)
      .pixel()
      .rule("object='fans'", hit);
  expectHalt("wait 1", "tests of objects");
}

TEST_F(FullEffort, FormulasThatDoubleCountByTheirTerms) {
  formula("f0", "hits");
  for (int level = 1; level <= 32; ++level) {
    formula(fmt::format("f{}", level), fmt::format("f{0} + f{0}", level - 1));
  }
  first().after(0, set("trail", "f32"));
  expectHalt("wait 1", "tests of objects");
}

TEST_F(FullEffort, ShowingAClassCountsEachOfItsObjects) {
  for (int each = 0; each < 4001; ++each) {
    box("b" + std::to_string(each)).ofClass("c").unshown();
  }
  std::string text = xml();
  text.insert(text.rfind("</shows>"), repeated("<show class='c'/>", 4001));
  EXPECT_THAT(textOf(loadGame(text, "game.xml", *memoryAssets()).diagnostics),
              testing::HasSubstr("limit of 16000000"));
}

TEST_F(FullEffort, APicturesExpressionsShareOneLimit) {
  group("faint").sprite(rectangle(2, 2)).at(0, 0).count(100'000);
  const std::string opacity = "<opacity>remaining(faint, it.x > self.x) + 0.5</opacity><count>";
  std::string text = xml();
  const World world = gameFromText(text.replace(text.find("<count>"), 7, opacity)).start(0);
  Painter painter;
  const DrawList& list = painter.draw(world);
  EXPECT_EQ(list.quads.front().color.a, 128);
  EXPECT_EQ(list.quads.back().color.a, 255);
}

}  // namespace
}  // namespace xge::test
