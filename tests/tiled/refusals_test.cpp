#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <numeric>

#include "tiled/reading.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

std::string refusalOf(std::string tmx) {
  const Reading reading = readText(std::move(tmx));
  EXPECT_FALSE(reading.content);
  return reading.problems();
}

std::string withData(std::string_view data) {
  return mapOf(fmt::format("<layer name='L'>\n{}</layer>", data));
}
std::string withObject(std::string_view object) {
  return mapOf(fmt::format("<objectgroup>{}</objectgroup>", object));
}
std::string withSet(std::string_view set) { return mapOf(layerOf("1,0,0,0"), set); }
std::string withImage(std::string_view image) {
  return withSet(fmt::format("<tileset firstgid='1'><tile id='0'>{}</tile></tileset>", image));
}

TEST(TiledRefusals, NameTheFeatureAndTheSetting) {
  const std::vector<std::array<std::string, 3>> cases{
      {mapOf("", "", "orientation='isometric'"), "the orientation 'isometric'", "Orientation to Orthogonal"},
      {mapOf("", "", "orientation='hexagonal'"), "the orientation 'hexagonal'", "Orientation to Orthogonal"},
      {mapOf("", "", "infinite='1'"), "an infinite map", "Infinite"},
      {withData("<data encoding='base64' compression='zstd'/>"), "'zstd' compression", "Tile Layer Format"},
      {withData("<data encoding='hex'/>"), "the encoding 'hex'", "Tile Layer Format"},
      {mapOf("<imagelayer><image source='a.png'/></imagelayer>"), "an image layer", "hide it"},
      {mapOf("<group opacity='0.5'>" + layerOf("1,1,1,1") + "</group>"), "opacity", "Opacity"},
      {withObject("<object gid='1' opacity='0.5'/>"), "opacity", "Opacity"},
      {mapOf(layerOf("1,1,1,1", "tintcolor='#ff0000'")), "a tint", "Tint Color"},
      {mapOf(layerOf("1,1,1,1", "mode='add'")), "a blend mode", "Blend Mode"},
      {mapOf(layerOf("1,1,1,1", "parallaxy='2'")), "parallax", "Parallax Factor"},
      {mapOf(layerOf("1,1", "width='1'")), "a layer of another size or place than its map", "new layer"},
      {withObject("<object><polygon points='0,0 4,4 4,0 0,4'/></object>"), "touches itself", "Edit Polygons"},
      {withObject("<object><text>Hello</text></object>"), "a text object", "hide it"},
      {withObject("<object gid='1' rotation='45'/>"), "a tile object at a slant", "Rotation"},
      {withObject("<object gid='1' width='12' height='12'/>"), "by other than a whole number", "to 8 and 8"},
      {withImage("<image source='art/tall.png' trans='ff00ff'/>"), "a transparent colour",
       "Use transparent color"},
      {withImage("<image format='png'><data/></image>"), "an embedded image", "image file"},
      {withSet("<tileset firstgid='1' tilerendersize='grid'><tile id='0'><image "
               "source='art/tall.png'/></tile></tileset>"),
       "by other than a whole number", "Tile Render Size"},
      {withImage(
           "<image source='art/tall.png'/><animation><frame tileid='1' duration='9'/></animation></tile>"
           "<tile id='1'><image source='art/wide.png'/>"),
       "a frame of another size than its tile", "one size"},
      {mapOf(layerOf("1,0,0,0"), sheetWith("<tileoffset x='1'/>"), "renderorder='left-up'"),
       "outside their cells", "Tile Render Order"}};
  for (const auto& [tmx, feature, setting] : cases) {
    EXPECT_THAT(refusalOf(tmx),
                testing::AllOf(HasSubstr(feature + " is not supported; in Tiled, "), HasSubstr(setting)));
  }
}

TEST(TiledRefusals, AnyRenderOrderDoesForTilesThatKeepToTheirCells) {
  EXPECT_EQ(readText(mapOf(layerOf("1,1,1,1"), "", "renderorder='left-up'")).problems(), "");
}

TEST(TiledRefusals, BadDataGivesTheLayerRowAndColumn) {
  EXPECT_EQ(refusalOf(mapOf(layerOf("1,1,7,1"))),
            "level.tmx:3:1: layer 'L', row 2, column 1: no tile set has a tile with the number 7");
  EXPECT_EQ(refusalOf(withData("<data encoding='csv'>1,x,1,1</data>")),
            "level.tmx:4:1: layer 'L', row 1, column 2: 'x' is not a tile number");
  for (const std::string& data : {std::string("<data encoding='csv'>1,1,1</data>"), packed({1, 1, 1}),
                                  std::string("<data><tile/><tile gid='1'/><tile/></data>"),
                                  std::string("<data encoding='base64'>AQAAAAEAAAABAAAAAQ==</data>")}) {
    EXPECT_EQ(refusalOf(withData(data)),
              "level.tmx:4:1: layer 'L', row 2, column 2: the data ends here, after 3 of 4 tiles");
  }
}

TEST(TiledRefusals, ATileWithAClassKeepsToItsCell) {
  EXPECT_THAT(refusalOf(mapOf(layerOf("0,1,0,0", "class='wall' offsetx='2'"))),
              testing::StartsWith("level.tmx:3:1: layer 'L', row 1, column 2: a tile with a class must lie "
                                  "within its cell, but this 'wall' is 8 by 8 at 2, 0"));
}

TEST(TiledRefusals, LongOrDamagedData) {
  const std::string tooLong = "level.tmx:4:1: layer 'L' has data for more than its 4 tiles";
  EXPECT_EQ(refusalOf(withData("<data encoding='csv'>1,1,1,1,1</data>")), tooLong);
  EXPECT_EQ(refusalOf(withData(packed({1, 1, 1, 1, 1}))), tooLong);
  EXPECT_EQ(refusalOf(withData(packed(std::vector<std::uint32_t>(1'000'000)))), tooLong);
  EXPECT_THAT(refusalOf(withData("<data encoding='base64'>AQA*</data>")), HasSubstr("it is not base64"));
  EXPECT_THAT(refusalOf(withData("<data encoding='base64' compression='gzip'>AQAAAAEA</data>")),
              HasSubstr("the data of layer 'L' is damaged"));
  EXPECT_THAT(refusalOf(mapOf(layerOf("4294967296,0,0,0"))), HasSubstr("'4294967296' is not a tile number"));
}

TEST(TiledRefusals, BadTagsAndAttributes) {
  EXPECT_EQ(refusalOf("<map width='2'/>"), "level.tmx:1:1: <map> needs the attribute 'height'");
  EXPECT_EQ(refusalOf("<map width='0'/>"), "level.tmx:1:1: 'width' must be at least 1");
  EXPECT_THAT(refusalOf(withObject("<object x='1,5'/>")), HasSubstr("'x' must be a number"));
  EXPECT_THAT(refusalOf(withObject("<object><polygon points='0,0 4'/></object>")),
              HasSubstr("'4' is not a point"));
  EXPECT_THAT(refusalOf(withObject("<object gid='9'/>")),
              HasSubstr("no tile set has a tile with the number 9"));
  EXPECT_THAT(refusalOf(withSet(sheetWith("", "columns='2'"))),
              HasSubstr("2 columns, but 'art/sheet.png' now has 3"));
  EXPECT_THAT(refusalOf(withSet(sheetWith("<tile id='0'><animation><frame tileid='6'/></animation></tile>"))),
              HasSubstr("no tile with the ID 6"));
  EXPECT_THAT(
      refusalOf(withImage(
          "<image source='art/tall.png'/><objectgroup><object x='9' width='1' height='1'/></objectgroup>")),
      HasSubstr("all lie outside it"));
}

TEST(TiledRefusals, AFileThatCannotBeUsedIsReportedWhereItIsNamed) {
  EXPECT_EQ(readMap("gone.tmx").problems(), "game.xml:2:3: cannot read 'gone.tmx': there is no such file");
  EXPECT_EQ(readMap("sets/sheet.tsx").problems(),
            "game.xml:2:3: 'sets/sheet.tsx' holds a <tileset>, not a <map> of Tiled's");
  EXPECT_EQ(refusalOf(""), "game.xml:2:3: 'level.tmx' is empty");
  EXPECT_THAT(refusalOf("{\"width\": 2}"), HasSubstr("game.xml:2:3: 'level.tmx' is JSON"));
  EXPECT_EQ(refusalOf(withSet("<tileset firstgid='1' source='sets/../gone.tsx'/>")),
            "level.tmx:2:1: cannot read 'gone.tsx': there is no such file");
  EXPECT_THAT(refusalOf(withImage("<image source='sets/sheet.tsx'/>")),
              HasSubstr("cannot use 'sets/sheet.tsx'"));
  EXPECT_THAT(refusalOf(withImage("<image source='../a.png'/>")), HasSubstr("the path leads outside"));
  EXPECT_THAT(refusalOf(withImage("<image source='C:\\art\\a.png'/>")), HasSubstr("the path is absolute"));
}

TEST(TiledRefusals, AProblemInATileSetHasThatFilesPlace) {
  Files files = tiledFixtures();
  files["sets/sheet.tsx"] = "<tileset>\n  <tile id='first'/>\n</tileset>";
  EXPECT_EQ(readMap("maps/layers.tmx", files).problems(),
            "sets/sheet.tsx:2:3: 'id' must be a whole number from 0 to 4294967295, not 'first'");
  files["sets/sheet.tsx"] = "<tileset>\n<tile>\n</tileset>";
  EXPECT_THAT(readMap("maps/csv.tmx", files).problems(), testing::StartsWith("sets/sheet.tsx:"));
}

TEST(TiledRefusals, ReadingGoesOnAfterAnError) {
  const std::string layers =
      layerOf("9,0,0,0") + "<objectgroup><object gid='8'/><object gid='7'/></objectgroup>";
  EXPECT_EQ(readText(mapOf(layers)).diagnostics.size(), 3U);
}

TEST(TiledRefusals, CustomPropertiesGetOneWarning) {
  const std::string properties =
      "<properties><property name='speed' value='3'/><property name='b'/></properties>";
  const Reading reading = readText(mapOf(layerOf("1,0,0,0"), sheetWith(properties) + properties));
  EXPECT_TRUE(reading.content);
  ASSERT_EQ(reading.diagnostics.size(), 1U);
  EXPECT_EQ(reading.diagnostics[0].severity, Severity::warning);
  EXPECT_THAT(reading.problems(), HasSubstr("custom properties, such as 'speed', are ignored"));
}

TEST(TiledLimits, TilesAreCountedBeforeAnyIsRead) {
  EXPECT_EQ(refusalOf("<map width='4000' height='2001' tilewidth='8' "
                      "tileheight='8'><layer/><group><layer/></group></map>"),
            "level.tmx:1:1: this map has 4000 by 2001 tiles in each of 2 layers, past the limit of 16000000 "
            "in all");
  EXPECT_THAT(refusalOf("<map width='4294967295' height='4294967295' tilewidth='8' tileheight='8'/>"),
              HasSubstr("past the limit"));
}

TEST(TiledLimits, KindsOfTile) {
  // Each layer has a class of its own, and 512 tiles of one pixel.
  const auto mapWith = [](std::uint32_t lastTile) {
    std::string tmx =
        "<map width='512' height='1' tilewidth='1' tileheight='1'>"
        "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='art/sheet.png'/></tileset>";
    std::vector<std::uint32_t> gids(512);
    std::iota(gids.begin(), gids.end(), 1U);
    for (int layer = 1; layer <= 128; ++layer) {
      if (layer == 128) gids.back() = lastTile;
      tmx += fmt::format("<layer class='c{}'>{}</layer>", layer, packed(gids));
    }
    return tmx + "</map>";
  };
  EXPECT_EQ(readText(mapWith(1)).map().layers.back()[510], 65'535);
  EXPECT_THAT(refusalOf(mapWith(512)), HasSubstr("the limit of 65535 kinds of tile"));
}

TEST(TiledLimits, FramesOfAnAnimation) {
  EXPECT_THAT(refusalOf(withSet(sheetWith("<tile id='0'><animation><frame tileid='0' duration='1'/>"
                                          "<frame tileid='1' duration='2000000000'/></animation></tile>"))),
              HasSubstr("frames of the game"));
}

}  // namespace
}  // namespace xge::test
