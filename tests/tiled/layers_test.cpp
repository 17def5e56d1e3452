#include <gmock/gmock.h>

#include "tiled/reading.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> kindsOf(const MapContent& map) {
  std::vector<std::string> kinds;
  kinds.reserve(map.tiles.size());
  for (const Element& tile : map.tiles) kinds.push_back(brief(tile));
  return kinds;
}

void expectSame(const Reading& reading, const MapContent& expected) {
  EXPECT_EQ(reading.problems(), "");
  EXPECT_EQ(reading.map().layers, expected.layers);
  EXPECT_EQ(kindsOf(reading.map()), kindsOf(expected));
}

TEST(TiledLayers, EveryEncodingGivesOneMapWithEveryParser) {
  const MapContent csv = readMap("maps/csv.tmx").map();
  EXPECT_EQ(csv.columns, 17U);
  EXPECT_EQ(csv.rows, 6U);
  EXPECT_EQ(csv.cell, (Vec2{8, 8}));
  EXPECT_EQ(csv.tiles.size(), 4 * 8 + 4U);
  for (const std::string name : {"csv", "base64", "zlib", "gzip", "xml", "embedded"}) {
    SCOPED_TRACE(name);
    for (const std::string_view parserName : xmlParserNames()) {
      SCOPED_TRACE(parserName);
      const XmlParser parser = findXmlParser(parserName).value();
      expectSame(readMap("maps/" + name + ".tmx", tiledFixtures(), parser), csv);
    }
  }
}

TEST(TiledLayers, FilesFromWindowsGiveTheSameMap) {
  Files files = tiledFixtures();
  for (auto& [path, bytes] : files) {
    if (path.ends_with(".png")) continue;
    std::string saved = "\xEF\xBB\xBF";
    for (const char byte : bytes) {
      const bool inPath =
          byte == '/' && (saved.ends_with("..") || saved.ends_with("\\art") || saved.ends_with("\\sets"));
      saved += byte == '\n' ? "\r\n" : std::string(1, inPath ? '\\' : byte);
    }
    bytes = saved;
  }
  for (const char* path : {"maps\\csv.tmx", "./maps/base64.tmx"}) {
    for (const std::string_view parser : xmlParserNames()) {
      SCOPED_TRACE(parser);
      expectSame(readMap(path, files, findXmlParser(parser).value()), readMap("maps/csv.tmx").map());
    }
  }
}

TEST(TiledLayers, OnlyUsedKindsAreMadeAndLayersShareThem) {
  const MapContent map = readText(mapOf(layerOf("5, 0,\n 5, 2,") + layerOf("2,2,0,0"))).map();
  EXPECT_THAT(map.layers, ElementsAre(ElementsAre(1, 0, 1, 2), ElementsAre(2, 2, 0, 0)));
  EXPECT_THAT(kindsOf(map), ElementsAre("tile(sprite(image(art/sheet.png crop(11 11 8 8))) position(0 0))",
                                        "tile(sprite(image(art/sheet.png crop(11 1 8 8))) position(0 0))"));
  EXPECT_EQ(map.tiles[0].children[0].offset, std::string_view("<map>\n  ").size());
}

TEST(TiledLayers, HiddenLayersAreNotRead) {
  const std::string hidden = layerOf("99", "visible='0' opacity='0.5'") + "<group visible='0'>" +
                             layerOf("3,3,3,3") +
                             "</group><imagelayer visible='0'><image source='a.png'/></imagelayer>"
                             "<objectgroup visible='0'><object><text/></object></objectgroup>";
  const MapContent map = readText(mapOf(hidden + layerOf("0,0,0,1"))).map();
  EXPECT_THAT(map.layers, ElementsAre(ElementsAre(0, 0, 0, 1)));
  EXPECT_TRUE(map.entrances.empty());
}

TEST(TiledLayers, AClassIsTheTilesOrElseTheNearestLayers) {
  const std::string set = sheetWith("<tile id='0' type='old'/><tile id='1' class='new'/>");
  const std::string layers = "<group class='outer'>" + layerOf("1,2,3,0", "class='inner'") +
                             layerOf("1,3,0,0") + "</group>" + layerOf("3,0,0,0");
  std::vector<std::string> classes;
  for (const Element& tile : readText(mapOf(layers, set)).map().tiles) {
    classes.push_back(tile.attributes.empty() ? "none" : *tile.attribute("class"));
  }
  EXPECT_THAT(classes, ElementsAre("old", "new", "inner", "outer", "none"));
}

TEST(TiledLayers, OffsetsOfGroupsAndLayersAddUp) {
  const std::string layers = "<group offsetx='3' offsety='2'>" + layerOf("1,0,0,0", "offsetx='-0.5'") +
                             "</group>" + layerOf("1,0,0,0");
  const MapContent map = readText(mapOf(layers)).map();
  ASSERT_EQ(map.tiles.size(), 2U);
  EXPECT_EQ(brief(map.tiles[0].children.back()), "position(2.5 2)");
  EXPECT_EQ(brief(map.tiles[1].children.back()), "position(0 0)");
}

TEST(TiledLayers, AnUnusedTileSetNeedNotBeThere) {
  const std::string sets = sheetWith("") + "<tileset firstgid='7' source=':/automap-tiles.tsx'/>";
  EXPECT_EQ(readText(mapOf(layerOf("6,0,0,0"), sets)).map().tiles.size(), 1U);
}

TEST(TiledLayers, TheLargestMapLoads) {
  std::vector<std::uint32_t> gids(std::size_t{4000} * 4000, 1);
  gids.back() = 2;
  const MapContent map = readText("<map width='4000' height='4000' tilewidth='8' tileheight='8'>" +
                                  sheetWith("") + "<layer>" + packed(gids) + "</layer></map>")
                             .map();
  ASSERT_EQ(map.layers.at(0).size(), gids.size());
  EXPECT_EQ(map.layers[0].front(), 1);
  EXPECT_EQ(map.layers[0].back(), 2);
}

}  // namespace
}  // namespace xge::test
