#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tiled/reading.hpp"

namespace xge::test {
namespace {

constexpr std::uint32_t horizontal = 0x8000'0000, vertical = 0x4000'0000, diagonal = 0x2000'0000;

Element kindOf(std::uint32_t gid, std::string_view set, double framesPerSecond = 60) {
  return readText(mapOf(layerOf(fmt::format("{},0,0,0", gid)), set), framesPerSecond).map().tiles.at(0);
}

std::string shapeOf(std::string_view objects, std::uint32_t flips = 0) {
  const std::string set =
      sheetWith(fmt::format("<tile id='0'><objectgroup>{}</objectgroup></tile>", objects));
  const Element kind = kindOf(1 | flips, set);
  const Element* shape = kind.children.front().child("shape");
  return shape == nullptr ? "none" : brief(*shape);
}

Element animated(const std::vector<std::pair<int, int>>& frames, double framesPerSecond = 60) {
  std::string text;
  for (const auto& [id, duration] : frames) {
    text += fmt::format("<frame tileid='{}' duration='{}'/>", id, duration);
  }
  return kindOf(1, sheetWith("<tile id='0'><animation>" + text + "</animation></tile>"), framesPerSecond);
}

TEST(TiledTiles, APictureStandsOnTheBottomLeftOfItsCell) {
  const std::string_view things = "<tileset firstgid='10' source='sets/things.tsx'/>";
  EXPECT_EQ(brief(kindOf(10, things)), "tile(sprite(image(art/tall.png crop(0 0 8 16))) position(2 -9))");
  EXPECT_EQ(brief(kindOf(14 | diagonal | horizontal, things)),
            "tile(sprite(image(art/wide.png crop(0 0 11 6) 90)) position(2 -4))");
}

TEST(TiledTiles, TheFlagForHexagonsIsIgnored) {
  EXPECT_EQ(brief(kindOf(0x1000'0001, "")), brief(kindOf(1, "")));
}

TEST(TiledTiles, APartOfAnImageCanBeEnlargedToTheGrid) {
  EXPECT_EQ(brief(kindOf(
                1,
                "<tileset firstgid='1' tilerendersize='grid'><tile id='0' x='2' y='3' width='4' height='4'>"
                "<image source='art/tall.png'/></tile></tileset>")),
            "tile(sprite(image(art/tall.png crop(2 3 4 4) 2)) position(0 0))");
}

TEST(TiledTiles, ALongerFrameIsRepeated) {
  EXPECT_EQ(brief(animated({{1, 100}, {2, 200}})),
            "tile(sprite[frame1](image(art/sheet.png crop(11 1 8 8))) "
            "sprite[frame2](image(art/sheet.png crop(21 1 8 8))) "
            "animation(0.1 frame[frame1] frame[frame2] frame[frame2]) position(0 0))");
}

TEST(TiledTiles, DurationsAreFittedToFramesOfTheGame) {
  // 2.02 and 2.98 frames.
  EXPECT_EQ(brief(*animated({{0, 101}, {1, 149}}, 20).child("animation")),
            "animation(0.05 frame[frame1] frame[frame1] frame[frame2] frame[frame2] frame[frame2])");
}

TEST(TiledTiles, AnAnimationStopsAtAFrameWithNoDuration) {
  EXPECT_EQ(brief(*animated({{0, 500}, {1, 0}, {2, 500}}).child("animation")),
            "animation[true](0.5 frame[frame1] frame[frame2])");
}

TEST(TiledTiles, AnAnimationOfOnePictureIsThatPicture) {
  EXPECT_EQ(brief(animated({{1, 100}, {1, 50}})), brief(kindOf(2, "")));
}

TEST(TiledShapes, FollowTheTilesFlips) {
  const std::string_view box = "<object x='1' y='0' width='2' height='3'/>";
  EXPECT_EQ(shapeOf(box), "shape(box(1 0 2 3))");
  EXPECT_EQ(shapeOf(box, horizontal), "shape(box(5 0 2 3))");
  EXPECT_EQ(shapeOf(box, vertical), "shape(box(1 5 2 3))");
  EXPECT_EQ(shapeOf(box, horizontal | vertical), "shape(box(5 5 2 3))");
  EXPECT_EQ(shapeOf(box, diagonal), "shape(box(0 1 3 2))");
  EXPECT_EQ(shapeOf(box, diagonal | horizontal), "shape(box(5 1 3 2))");
  EXPECT_EQ(shapeOf(box, diagonal | vertical), "shape(box(0 5 3 2))");
  EXPECT_EQ(shapeOf(box, diagonal | horizontal | vertical), "shape(box(5 5 3 2))");
}

TEST(TiledShapes, AreClippedToTheTile) {
  EXPECT_EQ(shapeOf("<object x='-0.3' y='4' width='9.1' height='7'/>"), "shape(box(0 4 8 4))");
  EXPECT_EQ(shapeOf("<object y='8'><polygon points='0,0 16,-8 16,0'/></object>"),
            "shape(polygon(point(8 8) point(0 8) point(8 4)))");
  EXPECT_EQ(shapeOf("<object y='2'><polyline points='0,0 4,-4 8,0'/></object>"),
            "shape(line(from(0 2) to(2 0)) line(from(6 0) to(8 2)))");
}

TEST(TiledShapes, AConcaveOneCanFallApart) {
  // An arch, whose top lies above the tile.
  EXPECT_THAT(shapeOf("<object><polygon points='0,4 0,-4 8,-4 8,4 6,4 6,-2 2,-2 2,4'/></object>"),
              testing::AnyOf("shape(box(0 0 2 4) box(6 0 2 4))", "shape(box(6 0 2 4) box(0 0 2 4))"));
}

TEST(TiledShapes, GoWithTheFirstPictureOfAnAnimation) {
  const Element kind = kindOf(
      1, sheetWith("<tile id='0'><objectgroup><object width='2' height='2'/></objectgroup><animation>"
                   "<frame tileid='1' duration='50'/><frame tileid='2' duration='50'/></animation></tile>"));
  EXPECT_NE(kind.children.at(0).child("shape"), nullptr);
  EXPECT_EQ(kind.children.at(1).child("shape"), nullptr);
}

TEST(TiledShapes, TurnAboutTheirOrigin) {
  EXPECT_EQ(shapeOf("<object x='4' y='1' width='5' height='2' rotation='90'/>"), "shape(box(2 1 2 5))");
}

TEST(TiledShapes, AreLeftOutIfTheyCoverTheTileOrNothing) {
  EXPECT_EQ(shapeOf("<object width='2' height='2'/><object x='-1' width='9' height='8'/>"), "none");
  EXPECT_EQ(
      shapeOf("<object x='2' y='2'/><object><point/></object><object width='2' height='2' visible='0'/>"),
      "none");
}

}  // namespace
}  // namespace xge::test
