#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tiled/reading.hpp"

namespace xge::test {
namespace {

using Entrance = MapContent::Entrance;

std::string placeOf(const Entrance& entrance) {
  return fmt::format("{}/{} at {:.4},{:.4} size {:.4},{:.4}", entrance.name, entrance.className,
                     entrance.corner.x, entrance.corner.y, entrance.size.x, entrance.size.y);
}

std::string spriteOf(const Entrance& entrance) { return entrance.sprite ? brief(*entrance.sprite) : "none"; }

std::vector<Entrance> entrancesOf(std::string_view objects, std::string_view set = "",
                                  std::string_view layer = "") {
  return readText(mapOf(fmt::format("<objectgroup {}>{}</objectgroup>", layer, objects), set))
      .map()
      .entrances;
}

TEST(TiledObjects, EachShapeGetsAnUnseenSprite) {
  const std::vector<Entrance> all = readMap("maps/shapes.tmx").map().entrances;
  ASSERT_EQ(all.size(), 7U);
  EXPECT_EQ(placeOf(all[0]), "start/ at 4,6 size 0,0");
  EXPECT_EQ(spriteOf(all[0]), "none");
  EXPECT_EQ(all[0].where, "object 1 in 'maps/shapes.tmx'");
  EXPECT_EQ(placeOf(all[1]), "/door at 10.5,2 size 6,12");
  EXPECT_EQ(spriteOf(all[1]), "sprite(rectangle(6 12 color.transparent))");
  EXPECT_FALSE(all[1].standsOnBottom);
  EXPECT_EQ(placeOf(all[2]), "/pit at 20,4 size 10,10");
  EXPECT_EQ(spriteOf(all[2]), "sprite(circle(5 color.transparent))");
  EXPECT_EQ(placeOf(all[3]), "/ramp at 40,12 size 16,8");
  EXPECT_EQ(spriteOf(all[3]), "sprite(polygon(point(0 8) point(16 0) point(16 8) color.transparent))");
  EXPECT_EQ(placeOf(all[4]), "/rail at 60,16 size 16,4");
  EXPECT_EQ(
      spriteOf(all[4]),
      "sprite(rectangle(16 4 color.transparent) shape(line(from(0 4) to(8 0)) line(from(8 0) to(16 4))))");
  EXPECT_EQ(placeOf(all[5]), "/pond at 80,4 size 20,10");
  EXPECT_THAT(spriteOf(all[5]), testing::StartsWith("sprite(polygon(point(0 5) "));
  // 20 cos 30 + 4 sin 30 by 20 sin 30 + 4 cos 30.
  EXPECT_EQ(placeOf(all[6]), "/plank at 108,4 size 19.32,13.46");
  EXPECT_THAT(spriteOf(all[6]), testing::StartsWith("sprite(polygon(point(2 0) point(19.3203125 10) "));
}

TEST(TiledObjects, ALevelLineHasRoomToBeTouched) {
  EXPECT_EQ(spriteOf(entrancesOf("<object><polyline points='0,0 9,0'/></object>").at(0)),
            "sprite(rectangle(9 1 color.transparent) shape(line(from(0 0) to(9 0))))");
}

TEST(TiledObjects, ALargePolygonNeedsNoPicture) {
  EXPECT_EQ(
      spriteOf(entrancesOf("<object><polygon points='0,0 30000,90 0,90'/></object>").at(0)),
      "sprite(rectangle(30000 90 color.transparent) shape(polygon(point(0 0) point(30000 90) point(0 90))))");
}

TEST(TiledObjects, ACircleTurnsAboutItsCorner) {
  EXPECT_EQ(
      placeOf(entrancesOf("<object x='20' width='10' height='10' rotation='90'><ellipse/></object>").at(0)),
      "/ at 10,0 size 10,10");
}

TEST(TiledObjects, ACapsuleHasStraightSides) {
  EXPECT_THAT(spriteOf(entrancesOf("<object width='20' height='8'><capsule/></object>").at(0)),
              testing::HasSubstr("point(4 0) point(16 0)"));
}

TEST(TiledObjects, ATileObjectStandsOnItsOrigin) {
  const Entrance entrance =
      entrancesOf("<object gid='2147483650' x='3' y='20' width='16' height='16'/>").at(0);
  EXPECT_EQ(placeOf(entrance), "/ at 3,4 size 16,16");
  EXPECT_EQ(spriteOf(entrance), "sprite(image(art/sheet.png crop(11 1 8 8) 2 horizontal))");
  EXPECT_TRUE(entrance.standsOnBottom);
}

TEST(TiledObjects, ATileSetCanGiveAnotherAnchor) {
  const std::string_view object = "<object gid='1' x='20' y='20'/>";
  EXPECT_EQ(placeOf(entrancesOf(object, sheetWith("", "objectalignment='center'")).at(0)),
            "/ at 16,16 size 8,8");
  EXPECT_EQ(placeOf(entrancesOf(object, sheetWith("", "objectalignment='topright'")).at(0)),
            "/ at 12,20 size 8,8");
}

TEST(TiledObjects, AClassIsTheObjectsOrItsTilesOrItsLayers) {
  std::vector<std::string> classes;
  for (const Entrance& entrance :
       entrancesOf("<object gid='1' class='a'/><object type='b'/><object gid='1'/><object gid='2'/>",
                   sheetWith("<tile id='0' type='tile'/>"), "class='layer'")) {
    classes.push_back(entrance.className);
  }
  EXPECT_THAT(classes, testing::ElementsAre("a", "b", "tile", "layer"));
}

TEST(TiledObjects, ATemplateGivesWhatTheObjectDoesNot) {
  const auto all = entrancesOf(
      "<object template='sets/tree.tx' y='30'/><object template='sets/tree.tx' name='elm' gid='1' y='31' "
      "height='8'/>");
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(placeOf(all[0]), "oak/tree at 2,13 size 8,16");
  EXPECT_EQ(spriteOf(all[0]), "sprite(image(art/tall.png crop(0 0 8 16)))");
  EXPECT_EQ(placeOf(all[1]), "elm/tree at 0,23 size 8,8");
}

TEST(TiledObjects, ComeInTheOrderInWhichTiledDrawsThem) {
  const std::string_view objects =
      "<object name='low' y='9'/><object visible='0'/><object name='high' y='1'/>";
  ASSERT_EQ(entrancesOf(objects).size(), 2U);
  EXPECT_EQ(entrancesOf(objects).front().name, "high");
  EXPECT_EQ(entrancesOf(objects, "", "draworder='index'").front().name, "low");
}

TEST(TiledObjects, ALayerOfShapesMayBeFaded) {
  EXPECT_EQ(placeOf(entrancesOf("<object width='4' height='4'/>", "", "opacity='0.4' offsetx='5'").at(0)),
            "/ at 5,0 size 4,4");
}

}  // namespace
}  // namespace xge::test
