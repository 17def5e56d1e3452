// Mazes that are built of rooms.

#include <algorithm>
#include <set>

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

const std::string bare = room("#### #..# ####");
const std::string rich = room("#### #oo# ####");
const std::string door = passage("right", "??????? ???d??? ???????");
const std::string hole = passage("down", "???? ???? ?h?? ???? ????");

class MazesOfRooms : public Scene {
public:
  /// Cells of 10. The key A resets the map, and B the game.
  ObjectText& house(Value columns, Value rows, const std::string& parts, Value loops = "") {
    first().key("a", on("reset", "house")).key("b", "<reset/>");
    return map("house", 10)
        .legend(tile('#', "wall") + tile('o', "coin") + tile('d', "door") + tile('h', "hole"))
        .maze("", columns, rows, loops, parts);
  }

  /// The first letter of each cell's class, or '.', with a space between rows.
  std::string cells(std::string_view classes = "wall coin door hole") {
    std::string text;
    for (int y = 0; y < now().value("house.height"); y += 10) {
      if (y != 0) text += ' ';
      for (int x = 0; x < now().value("house.width"); x += 10) text += letterAt(x, y, classes);
    }
    return text;
  }

private:
  char letterAt(int x, int y, std::string_view classes) {
    for (std::size_t first = 0; first < classes.size(); first += 5) {
      const std::string name(classes.substr(first, 4));
      if (now().value("at(" + std::to_string(x) + ", " + std::to_string(y) + ", " + name + ")") != 0) {
        return name.front();
      }
    }
    return '.';
  }
};

TEST_F(MazesOfRooms, OneRoomNeedsNoPassage) {
  house(1, 1, rich);
  expectText(cells(), "wwww wccw wwww");
  expect("remaining(wall) == 10; remaining(coin) == 2");
}

TEST_F(MazesOfRooms, NeighboursShareTheirWallsAndAPassageLeavesWhatItDoesNotName) {
  house(3, 1, rich + door);
  expectText(cells(), "wwwwwwwwww wccdccdccw wwwwwwwwww");
  clear();
  house(1, 2, rich + passage("down", "???? ?.?? ?h?? ??#? ????"));
  expectText(cells(), "wwww w.cw whww wcww wwww");
  expect("remaining(wall) == 16; remaining(coin) == 2; remaining(hole) == 1");
}

TEST_F(MazesOfRooms, TheLaterRoomGivesASharedWall) {
  house(2, 2, room("#o dh") + passage("right", "??? ???") + passage("down", "?? ?? ??"));
  expectText(cells(), "wwc wwc ddh");
}

TEST_F(MazesOfRooms, AQuestionMarkInTheLegendIsATile) {
  house(2, 1, bare + passage("right", "??????? #..d..# #######")).legend(tile('?', "coin"));
  expectText(cells(), "ccccccc w..d..w wwwwwww");
}

TEST_F(MazesOfRooms, ATreeHasOneJoinFewerThanRoomsAndLoopsAddTheRest) {
  house(5, 4, bare + door + hole);
  for (int reset = 0; reset < 20; ++reset) after("tap a; wait 1", "remaining(door) + remaining(hole) == 19");
  clear();
  house(5, 4, bare + door + hole, 1);
  expect("remaining(door) == 4 * 4; remaining(hole) == 5 * 3");
}

TEST_F(MazesOfRooms, RoomsPassagesAndLoopsComeInTheirShares) {
  // 10,000 rooms have 19,800 pairs of neighbours, and a tree joins 9,999. Each margin is over five sigmas.
  house(100, 100, bare + bare + bare + rich + door + hole, 0.25);
  expect("abs(remaining(coin) / 2 - 2500) under 250");
  expect("abs(remaining(door) + remaining(hole) - 9999 - 9801 / 4) under 250");
  clear();
  house(9001, 1, bare + door + door + passage("right", "??????? ???h??? ???????"));
  expect("abs(remaining(hole) - 3000) under 250; remaining(door) + remaining(hole) == 9000");
}

TEST_F(MazesOfRooms, EachResetAndEachSeedGivesAnotherMazeWithTrueCounts) {
  house(5, 4, bare + rich + door + hole);
  std::set<std::string> seen{cells()};
  std::set<std::uint64_t> hashes{now().world().hash()};
  for (const char* script : {"tap a; wait 2", "tap b; wait 2", "tap a; wait 2"}) {
    now().play(script);
    const std::string maze = cells();
    EXPECT_TRUE(seen.insert(maze).second);
    EXPECT_TRUE(hashes.insert(now().world().hash()).second);
    EXPECT_EQ(now().value("remaining(coin)"), std::ranges::count(maze, 'c'));
    EXPECT_EQ(now().value("remaining(wall)"), std::ranges::count(maze, 'w'));
  }
  restart(1);
  EXPECT_FALSE(seen.contains(cells()));
  restart(0);
  EXPECT_TRUE(seen.contains(cells()));
}

// Saves keep only the draw, so this pins what the engine gives, as a golden hash does.
TEST_F(MazesOfRooms, ASeedAlwaysGivesTheSameMaze) {
  house(4, 3, bare + rich + door + hole + passage("down", "???? ???? ??h? ???? ????"), 0.3);
  expectText(
      cells(),
      "wwwwwwwwwwwww wccd..dccd..w wwhwhwwwwwwhw wccd..w..dccw wwwwwwwwhwhww w..d..d..d..w wwwwwwwwwwwww");
}

TEST_F(MazesOfRooms, ACopyOfTheWorldKeepsItsOwnMaze) {
  house(5, 4, bare + rich + door + hole);
  now().play("tap a; wait 2");
  const World copy = now().world();
  const std::string before = cells();
  now().play("tap a; wait 2");
  EXPECT_NE(cells(), before);
  now().world() = copy;
  expectText(cells(), before);
}

TEST_F(MazesOfRooms, EmptiedTilesComeBackAtAReset) {
  house(3, 1, rich + door);
  first().key("c", with("class='coin'", when("it.column under 6") + on("die", "it")));
  after("tap c; wait 1", "remaining(coin) == 3");
  expectText(cells(), "wwwwwwwwww w..d.cdccw wwwwwwwwww");
  after("tap a; wait 1", "remaining(coin) == 6; at(10, 10, coin)");
}

TEST_F(MazesOfRooms, TheNearestOfARareTileIsFound) {
  house(2, 1, bare + door);
  box("hero", 50, 10);
  expect("distance(hero, door) == 20; bearing(hero, door) == 270");
}

TEST_F(MazesOfRooms, AChaserFindsItsWayThroughEachNewMaze) {
  house(4, 4, bare + door + hole);
  box("goal", 110, 70);
  box("hunter", 10, 10).sticksTo("wall").cell(10).steering(chase("object='goal'", 10));
  first().key("c", on("reset", "house") + on("reset", "hunter"));
  // No way is longer than the 32 cells of the rooms and the 15 between them.
  for (int maze = 0; maze < 10; ++maze) after("tap c; wait 50", "distance(hunter, goal) == 0");
}

TEST_F(MazesOfRooms, AnHeirKeepsTheRoomsAndChangesTheLegend) {
  map("model", 10)
      .legend(tile('#', "wall") + tile('o', "coin") + tile('d', "door"))
      .maze("", 2, 1, "", rich + door)
      .unshown();
  map("house", "").like("model").legend(tile('o', "hole"));
  expectText(cells(), "wwwwwww whhdhhw wwwwwww");
}

TEST_F(MazesOfRooms, TilesAreDrawnInAnHeirsInks) {
  map("model", 1)
      .legend(tile('#', "", bitmap("*")))
      .maze("", 2, 1, "", room("#. .#") + passage("right", "??? #??"))
      .unshown();
  map("house", "").like("model").ink('*', "#ff0000");
  expectPixels(0, 0, "rr.. r.r. ....");
}

}  // namespace
}  // namespace xge::test
