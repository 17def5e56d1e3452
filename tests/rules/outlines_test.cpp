// Polygons, collision shapes and turning images: their boxes, pictures and hulls.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "collide/convex_pieces.hpp"
#include "rules/scene.hpp"
#include "sim/world_view.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

std::string slope(Value color = "") { return polygon({{0, 3}, {3, 3}, {3, 0}}, color); }

class Outlines : public Scene {
public:
  /// Objects count from 0, in the order of the file.
  const Look& look(std::size_t rank) {
    const WorldView world = WorldView::reading(now().world());
    return world.lookOf(world.model->byRank[rank]);
  }

  /// Each piece's corners in order of x and then y, with "; " between pieces.
  std::string hull(std::size_t rank = 0) {
    if (!look(rank).hull) return "none";
    std::vector<std::string> pieces;
    for (const Hull::Piece& piece : look(rank).hull->pieces()) {
      std::vector<std::pair<double, double>> corners;
      for (const Hull::Corner& corner : piece.corners) corners.emplace_back(corner.point.x, corner.point.y);
      std::ranges::sort(corners);
      std::string& text = pieces.emplace_back();
      for (const auto& [x, y] : corners) text += fmt::format("{}{:g},{:g}", text.empty() ? "" : " ", x, y);
    }
    return fmt::format("{}{}", fmt::join(pieces, "; "), look(rank).hull->turns() ? " turns" : "");
  }

  void addImage() {
    const ScratchFolder folder;
    savePng({4, 3, std::vector<Color>(12, {255, 0, 0, 255})}, folder / "red.png");
    files["red.png"] = readFile(folder / "red.png");
  }
};

TEST_F(Outlines, APolygonsBoxEndsAtItsLargestCoordinates) {
  object("a", slope("color.red"));
  object("b", polygon({{1, 1}, {2.5, 1}, {1, 7.25}, {1, 1}}), 20);
  expect("a.width == 3; a.height == 3; b.width == 2.5; b.height == 7.25");
  expectPixels(0, 0, "..r. .rr. rrr. ....");
  EXPECT_EQ(hull(0), "0,3 3,0 3,3");
  EXPECT_EQ(hull(1), "1,1 1,7.25 2.5,1");
}

TEST_F(Outlines, ATurningPolygonLiesInTheMiddleOfItsSquare) {
  object("a", polygon({{10, 10}, {16, 10}, {10, 18}})).heading(90);
  expect("a.width == 10; a.height == 10");
  EXPECT_EQ(hull(), "2,1 2,9 8,1 turns");
}

TEST_F(Outlines, APolygonIsMirroredAboutTheMiddleOfItsExactBox) {
  object("a", polygon({{0, 0}, {4.25, 0}, {4.25, 1}, {1, 1}, {1, 2}, {0, 2}}))
      .onKey("m", set("self.mirrored", 1));
  expectPixels(0, 0, "****. *....");
  now().play("tap m; wait 1");
  expectPixels(0, 0, "****. ...*.");
}

TEST_F(Outlines, StandInGridsAndModes) {
  object("a", grid(2, 1, slope()));
  object("b", grid(2, 1, rectangle(4, 4)) + shape(area(1, 1, 2, 2)), 50);
  object("c", rectangle(2, 2), 100).mode("sharp").sprite(slope());
  expectPixels(0, 0, "..*..* .**.** ******");
  EXPECT_EQ(hull(1), "0,3 3,0 3,3");
  EXPECT_EQ(hull(3), "1,1 1,3 3,1 3,3");
  EXPECT_EQ(hull(4), "0,3 3,0 3,3");
}

TEST_F(Outlines, AShapeTakesThePlaceOfACircleOrPolygon) {
  object("a", circle(5) + shape(area(0, 8, 10, 2) + line(5, 0, 5, 8, 3) + slope()));
  object("b", slope() + shape(area(0.1, 0, 2.9, 1)));
  EXPECT_EQ(hull(0), "0,8 0,10 10,8 10,10; 3.5,0 3.5,8 6.5,0 6.5,8; 0,3 3,0 3,3");
  EXPECT_FALSE(look(0).round);
  EXPECT_EQ(hull(1), "0.1,0 0.1,1 3,0 3,1");
}

TEST_F(Outlines, ALineOfAShapeIsCutOffAtTheBox) {
  object("a", rectangle(10, 10) + shape(line(0, 0, 10, 0) + line(0, 0, 10, 10, "2 * sqrt(2)")));
  EXPECT_EQ(hull(), "0,0 0,0.5 10,0 10,0.5; 0,0 0,2 2,0 8,10 10,8 10,10");
}

TEST_F(Outlines, AShapeTurnsOnlyIfItsSpriteDoes) {
  const std::string corner = shape(area(0, 0, 1, 1));
  object("a", rectangle(4, 3) + corner).heading(90);
  object("b", bitmap("**** **** ****") + corner).heading(90);
  object("c", line(0, 0, 4, 0) + corner).heading(90);
  EXPECT_EQ(hull(0), "0,0 0,1 1,0 1,1");
  EXPECT_EQ(hull(1), "0.5,1 0.5,2 1.5,1 1.5,2 turns");
  // The line's first pixel, in a square of 7.
  EXPECT_EQ(hull(2), "1,3 1,4 2,3 2,4 turns");
}

TEST_F(Outlines, TheFirstPictureOfAnAnimationServesAll) {
  const auto animate = [&](const char* name, const std::string& first, const std::string& second,
                           const char* attributes) {
    object(name, "").sprite(first, "one").sprite(second, "two").animation(1, "one two one", attributes);
  };
  const std::string other = polygon({{0, 0}, {3, 3}, {0, 3}});
  animate("a", slope(), slope("color.red"), "");
  animate("b", slope(), other, "");
  animate("c", slope() + shape(area(0, 2, 3, 1)), other, "");
  animate("d", slope(), rectangle(8, 7), "align='center'");
  EXPECT_EQ(hull(0), "0,3 3,0 3,3");
  EXPECT_EQ(hull(1), "none");
  EXPECT_EQ(hull(2), "0,2 0,3 3,2 3,3");
  EXPECT_EQ(hull(3), "2,5 5,2 5,5");
}

TEST_F(Outlines, AreRefusedPastTheLimits) {
  object("a", polygon(Outline(1025)));
  expectRefused("1025 points, past the limit of 1024");
  std::string boxes;
  for (int each = 0; each < 1025; ++each) boxes += area(0, 0, 1, 1);
  object("a", rectangle(1, 1) + shape(boxes));
  expectRefused("limit of 1024 convex pieces");
  object("a", polygon({{0, 0}, {20000, 0}, {0, 1}}));
  expectRefused("20000 by 1 pixels, past the limit");
}

TEST_F(Outlines, AnImageTurnsIfItAsksTo) {
  addImage();
  object("a", "<image turns='true'><path>red.png</path></image>" + shape(area(0, 0, 4, 3))).heading(90);
  object("b", image("red.png"), 50).heading(90);
  expect("a.width == 5; a.height == 5; b.width == 4; b.height == 3");
  expectPixels(0, 1, ".rrr. .rrr. .rrr.");
  EXPECT_EQ(hull(), "0.5,1 0.5,4 4.5,1 4.5,4 turns");
}

TEST_F(Outlines, ATurnedImageTouchesByItsPixels) {
  addImage();
  object("a", "<image turns='true'><path>red.png</path><scale>10</scale></image>", 0, 50).heading(90).pixel();
  // Upright, it would span 5 to 45.
  box("beside", 6, 40, 2, 2).velocity(0, 30).rule("", mark(1));
  box("over", 20, 40, 2, 2).velocity(0, 30).rule("", mark(2));
  after("wait 1", "trail == 2");
}

TEST_F(Outlines, AnImageWithNoHeadingToTurnByIsWarnedOf) {
  addImage();
  object("a", "<image turns='true'><path>red.png</path></image>");
  expectWarning("only an object with a <heading>");
}

}  // namespace
}  // namespace xge::test
