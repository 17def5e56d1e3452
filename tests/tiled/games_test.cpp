#include <fmt/format.h>
#include <gtest/gtest.h>

#include "picture/image.hpp"
#include "tiled/reading.hpp"

namespace xge::test {
namespace {

constexpr Color background{0, 0, 0, 255};

/// A game of one map, and of objects that may enter on it.
PlayedGame gameOn(std::string_view map, std::string_view objects = "", const Files& files = tiledFixtures(),
                  int framerate = 60) {
  return PlayedGame(gameFromText(fmt::format(R"(<game>
    <window name="Tiled">
      <width>140</width><height>50</height><background>#000000</background>
      <fullscreen>false</fullscreen><framerate>{}</framerate>
    </window>
    <variables />
    <objects><map name="level"><tiled>{}</tiled></map>{}</objects>
    <states><state name="main"><shows><show object="level" /></shows><inputs /></state></states>
  </game>)",
                                             framerate, map, objects),
                                 files));
}

PlayedGame gameOnText(std::string tmx, std::string_view objects = "", int framerate = 60) {
  Files files = tiledFixtures();
  files["level.tmx"] = std::move(tmx);
  return gameOn("level.tmx", objects, files, framerate);
}

void expectAsTiledDraws(const std::string& map, const std::string& picture) {
  const Picture expected = decodeImage(tiledFixtures().at("maps/" + picture), Flip::asIs);
  const Picture drawn = gameOn("maps/" + map).picture();
  for (int y = 0; y < expected.height; ++y) {
    for (int x = 0; x < expected.width; ++x) {
      const Color pixel = expected.pixels[y * expected.width + x];
      ASSERT_EQ(drawn.pixels.at(y * drawn.width + x), pixel.a == 0 ? background : pixel)
          << map << " at " << x << ", " << y;
    }
  }
}

/// A square of 2 that falls a pixel a frame until it meets that class.
std::string faller(std::string_view tag, std::string_view name, std::string_view floor) {
  return fmt::format(R"(<{0} name="{1}">
    <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
    <velocity><x>0</x><y>1</y></velocity>
    <collisions><enabled>true</enabled><collision class="{2}"><stop /></collision></collisions>
  </{0}>)",
                     tag, name, floor);
}

TEST(TiledGames, EveryFlipEncodingAndKindOfTileSetLooksAsInTiled) {
  for (const std::string name : {"csv", "base64", "zlib", "gzip", "xml", "embedded"}) {
    expectAsTiledDraws(name + ".tmx", "flips.png");
  }
}

TEST(TiledGames, LayersAndOverlappingTilesLookAsInTiled) { expectAsTiledDraws("layers.tmx", "layers.png"); }

TEST(TiledGames, TileObjectsLookAsInTiled) { expectAsTiledDraws("tile-objects.tmx", "tile-objects.png"); }

TEST(TiledGames, AnAnimationKeepsItsTimesAtTheGamesFramerate) {
  // At 20 frames a second, 2 frames and 3. Fitted to 60 they would be 7 steps and 9, of a frame each.
  const std::string set = sheetWith(
      "<tile id='0'><animation><frame tileid='0' duration='110'/>"
      "<frame tileid='1' duration='150'/></animation></tile>");
  PlayedGame game = gameOnText(mapOf(layerOf("1,0,0,0"), set), "", 20);
  const Color first = game.picture().pixels.front();
  std::string shown;
  for (int frame = 0; frame < 10; ++frame) {
    shown += game.picture().pixels.front() == first ? 'a' : 'b';
    game.play("wait 1");
  }
  EXPECT_EQ(shown, "aabbbaabbb");
}

TEST(TiledGames, AnObjectLandsOnTheShapeOfAFlippedTile) {
  // The slope rises from 0, 8 to 8, 4 in its tile. The second is mirrored.
  PlayedGame game = gameOnText(
      mapOf(layerOf("0,0,2,2147483650") +
                "<objectgroup><object name='a' x='1' y='1'/><object name='b' x='9' y='1'/></objectgroup>",
            "<tileset firstgid='1' source='sets/sheet.tsx'/>"),
      faller("object", "a", "slope") + faller("object", "b", "slope"));
  game.expect("a.x == 0; a.y == 0; b.x == 8");
  game.play("wait 20");
  game.expect("a.y ~ 13; b.y ~ 10");
}

TEST(TiledGames, MembersLandOnObjectsOfEachShape) {
  const std::string drops =
      "<object type='drops' x='10' y='1'/><object type='drops' x='30' y='1'/><object type='drops' x='50' "
      "y='1'/>"
      "<object type='drops' x='70' y='1'/><object type='drops' x='101' y='1'/>";
  const std::string floors =
      "<object x='5' y='10' width='10' height='4'/>"
      "<object x='25' y='12' width='10' height='10'><ellipse/></object>"
      "<object x='41' y='24'><polygon points='0,0 16,-16 16,0'/></object>"
      "<object x='65' y='16'><polyline points='0,0 10,0'/></object>"
      "<object x='100' y='18'><polygon points='0,0 20000,0 0,30'/></object>";
  PlayedGame game = gameOnText(mapOf("<objectgroup>" + drops + "</objectgroup><objectgroup class='floor'>" +
                                     floors + "</objectgroup>"),
                               faller("group", "drops", "floor"));
  game.play("wait 20");
  game.expect("drops.1.y ~ 8; drops.2.y ~ 10; drops.3.y ~ 12; drops.4.y ~ 14; drops.5.y ~ 16");
}

}  // namespace
}  // namespace xge::test
