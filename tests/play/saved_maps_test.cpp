#include <fmt/format.h>

#include "platform/watch/reloader.hpp"
#include "play/saved_games.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"
#include "xge/draw.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

/// The hero has eaten the three coins of the top row, and has met the rat at its end.
World fed() { return after(cellar(), "tap right\nwait 80"); }

void expectTrue(const World& world, std::initializer_list<const char*> claims) {
  for (const char* claim : claims) EXPECT_NE(valueIn(world, claim), 0) << claim;
}

/// Both by a save and by watching.
void expectAfter(const World& world, Edits edits, std::initializer_list<const char*> claims) {
  const Game game = cellar(edits);
  expectTrue(parseSave(game, saveText(world), "s.json").world, claims);
  SCOPED_TRACE("carried over");
  expectTrue(carryOver(world, game.start(0)), claims);
}

TEST(SavedMaps, AnEditedCellShowsTheEditAndTheOthersStayEmpty) {
  expectTrue(fed(), {"remaining(coin) == 2"});
  expectAfter(fed(), {{"#Hooo^", "#H#oO^"}},
              {"at(50, 30, wall)", "not at(70, 30, coin)", "at(90, 30, coin)", "remaining(coin) == 3"});
}

TEST(SavedMaps, CellsKeepTheirColumnsAndRowsWhenTheMapGrows) {
  expectAfter(fed(), {{"#</row>", "#o</row>"}},
              {"remaining(coin) == 7", "not at(50, 30, coin)", "not at(90, 30, coin)"});
}

TEST(SavedMaps, AMemberKeepsItsStateWhenAnotherIsDrawnBeforeIt) {
  expectTrue(fed(), {"rats.1.bites == 1", "last == rats.1"});
  expectAfter(fed(), {{"#Hooo^", "#Hoor^"}},
              {"rats.1.bites == 0", "rats.1.x == 86", "rats.2.bites == 1", "last == rats.2"});
}

TEST(SavedMaps, AMemberWhosePlaceIsGoneIsDroppedWithAWarning) {
  const Edits edits{{"^^^r#", "^^^.#"}};
  expectAfter(fed(), edits, {"rats.1.bites == 0", "not last", "remaining(rats) == 1"});
  EXPECT_THAT(textOf(parseSave(cellar(edits), saveText(fed()), "s.json").warnings),
              HasSubstr("the saved 'rats@cellar[9,2]' is not used"));
}

TEST(SavedMaps, ANewMemberIsInPlayJustIfItsMapIs) {
  expectAfter(after(cellar(), "tap n\nwait 5"), {{"#r..b", "#rr.b"}, {"#.r..o", "#rr..o"}},
              {"attic.alive", "not cellar.alive", "remaining(rats) == 2"});
}

TEST(SavedMaps, AMovedEntranceMovesTheObjectThatStandsOnIt) {
  expectAfter(after(cellar(), "tap n\nwait 5"), {{"#..Hoo", "#H..oo"}}, {"hero.x == 20 and hero.y == 40"});
}

TEST(SavedMaps, OneThatHasWalkedOffGoesThereUnderWatchingAndOtherwiseAtTheNextReset) {
  const Game game = cellar({{"#Hooo^", "#.ooo^"}, {"#.r..o", "#Hr..o"}});
  expectTrue(carryOver(fed(), game.start(0)), {"hero.x == 20 and hero.y == 60 and hero.vx == 0"});
  const Restored restored = parseSave(game, saveText(fed()), "s.json");
  expectTrue(restored.world, {"hero.x == 160 and hero.y == 20"});
  expectTrue(after(game, "tap r\nwait 1", restored), {"hero.x == 20 and hero.y == 60"});
}

TEST(SavedMaps, TheEntranceOfAnotherLevelMovesNothing) {
  expectAfter(after(cellar(), "tap n\nwait 2\ntap right\nwait 80"), {{"#Hooo^", "#oHoo^"}},
              {"hero.x == 160 and hero.y == 40"});
}

TEST(SavedMaps, AChangedMapThatIsGoneIsRefusedButNotUnderWatching) {
  const Game game = cellar({{"\"hedge\"", "\"hedges\""}});
  EXPECT_THAT(refusalOf(game, saveText(fed())),
              HasSubstr("needs the map 'hedge', which the game does not have; did you mean 'hedges'?"));
  expectTrue(carryOver(fed(), game.start(0)), {"remaining(coin) == 2"});
}

TEST(SavedMaps, CellsFillAgainIfNothingCanEmptyOne) {
  const Restored restored = parseSave(cellar({{"<die object=\"other\" />", ""}}), saveText(fed()), "s.json");
  expectTrue(restored.world, {"remaining(coin) == 5"});
  EXPECT_THAT(textOf(restored.warnings), HasSubstr("the emptied cells of 'cellar' are full again"));
}

TEST(SavedMaps, BeingCrushedIsSaved) {
  const Game game = cellar();
  World world = game.start(0);
  Stepper stepper(world);
  while (valueIn(world, "nut.crushed") == 0 && world.frame() < 100) stepper.step(world, {});
  expectTrue(parseSave(game, saveText(world), "").world, {"nut.crushed"});
}

TEST(SavedMaps, AMillionEmptiedCellsTakeLittleRoom) {
  std::string rows;
  for (int row = 0; row < 1000; ++row) rows += "<row>" + std::string(1000, ',') + "</row>";
  const Game game =
      cellar({{R"(<maze wall="#" floor=","><columns>19</columns><rows>5</rows></maze>)", rows},
              {"<reset object=\"hedge\" />", "<with class='grass'><die object='it' /></with>"}});
  const World world = after(game, "tap m\nwait 1");
  expectTrue(world, {"remaining(grass) == 0"});
  EXPECT_LT(saveText(world).size(), 3000U);
  EXPECT_EQ(parseSave(game, saveText(world), "").world.hash(), world.hash());
}

/// A maze of rooms, which M draws again. E empties the coins in its first six columns.
Game houseWith(const std::string& rooms) {
  GameText game;
  game.map("house", 10)
      .legend(tile('#', "wall") + tile('o', "coin") + tile('d', "door"))
      .maze("", 4, 4, 0.2,
            rooms + passage("right", "????? ??d?? ?????") + passage("down", "??? ??? ?d? ??? ???"));
  game.first()
      .key("m", on("reset", "house"))
      .key("e", with("class='coin'", when("it.column under 7") + on("die", "it")));
  return gameFromText(game.xml());
}

/// A 1 for each cell of the house that has a tile of the class.
std::string cellsWith(const World& world, const std::string& className) {
  std::string cells;
  for (int cell = 0; cell < 81; ++cell) {
    cells += valueIn(world, fmt::format("at({}, {}, {})", cell % 9 * 10, cell / 9 * 10, className)) != 0
                 ? '1'
                 : '0';
  }
  return cells;
}

TEST(SavedMaps, AMazeOfRoomsComesBackFromItsDraw) {
  const Game game = houseWith(room("### #o# ###") + room("### #.# ###"));
  const World full = after(game, "tap m\nwait 2");
  const World world = after(game, "tap m\nwait 2\ntap e\nwait 2");
  ASSERT_NE(cellsWith(world, "door"), cellsWith(game.start(0), "door"));
  ASSERT_LT(valueIn(world, "remaining(coin)"), valueIn(full, "remaining(coin)"));
  for (const World& restored :
       {parseSave(game, saveText(world), "").world, carryOver(world, game.start(0))}) {
    EXPECT_EQ(restored.hash(), world.hash());
    for (const std::string className : {"wall", "coin", "door"}) {
      EXPECT_EQ(cellsWith(restored, className), cellsWith(world, className));
      EXPECT_EQ(valueIn(restored, "remaining(" + className + ")"),
                valueIn(world, "remaining(" + className + ")"));
    }
  }
}

TEST(SavedMaps, AnEditToTheRoomsShowsAndLeavesTheJoins) {
  const World world = after(houseWith(room("### #.# ###")), "tap m\nwait 2");
  const Game game = houseWith(room("### #o# ###") + room("o## #o# ###"));
  for (const World& restored :
       {parseSave(game, saveText(world), "").world, carryOver(world, game.start(0))}) {
    EXPECT_EQ(cellsWith(restored, "door"), cellsWith(world, "door"));
    expectTrue(restored, {"remaining(coin) over 16"});
  }
}

TEST(SavedMaps, WatchingFollowsAnEditToATiledFile) {
  const auto layer = [](int id, const std::string& cells) {
    return "<layer id='" + std::to_string(id) + "'><data encoding='csv'>" + cells + "</data></layer>";
  };
  const auto tmx = [](const std::string& layers) {
    return "<map width='4' height='1' tilewidth='10' tileheight='10'><tileset firstgid='1' name='lawn' "
           "tilewidth='10' "
           "tileheight='10'><image source='lawn.png'/><tile id='0' class='grass'/><tile id='1' "
           "class='grass'/>"
           "<tile id='2' class='bush'/></tileset>" +
           layers + "</map>";
  };
  const ScratchFolder folder;
  savePng({30, 10, std::vector<Color>(300)}, folder / "lawn.png");
  writeFile(folder / "lawn.tmx", tmx(layer(1, "1,1,1,1")));
  std::string text = readFile(XGE_SOURCE_DIR "/tests/play/saves/cellar.xml");
  const std::size_t first = text.find("<cell>10</cell>");
  text.replace(first, text.find("</map>", first) - first, "<tiled>lawn.tmx</tiled>");
  writeFile(folder / "cellar.xml", edited(text, {{"<y>111</y>", "<y>101</y>"}}));

  Reloader reloader(folder / "cellar.xml", defaultXmlParser());
  const Game game = reloader.load(0).game.value();
  EXPECT_THAT(game.assetPaths(), testing::UnorderedElementsAre("lawn.tmx", "lawn.png"));
  const World world = after(game, "wait 40");
  expectTrue(world, {"remaining(grass) == 1", "at(5, 105, grass)"});

  // A new layer goes under the old one, in which one emptied cell gets another tile of the same class.
  writeFile(folder / "lawn.tmx", tmx(layer(2, "0,0,0,3") + layer(1, "1,1,2,1")));
  std::optional<Edition> edition;
  for (int looks = 0; looks <= Reloader::looksToSettleBroken && !edition; ++looks) {
    if (reloader.look()) reloader.loadChange(0);
    edition = reloader.takeSettled();
  }
  expectTrue(carryOver(world, edition.value().start.value()),
             {"remaining(grass) == 2", "at(25, 105, grass)", "at(35, 105, bush)", "not at(35, 105, grass)"});
}

}  // namespace
}  // namespace xge::test
