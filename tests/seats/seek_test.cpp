// On random maps, a body that seeks must arrive whenever a plain search finds a way.

#include <gtest/gtest.h>

#include <fmt/ranges.h>

#include <set>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"
#include "support/seated_text.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

constexpr int side = 20;
constexpr int columns = 12;
constexpr int rows = 9;

struct Cell {
  int x, y;

  bool operator<(Cell other) const { return y * columns + x < other.y * columns + other.x; }
};

/// Walls are '#' and ladders 'H'. A hatch, '=', is a ladder that can be stood on, and a plank, '-', a floor
/// that can be passed from below and from the sides.
class Land {
public:
  Land(Dice& dice, bool flies) : flies_(flies), rows_(rows, std::string(columns, '#')) {
    for (int y = 1; y < rows - 1; ++y) {
      for (int x = 1; x < columns - 1; ++x) {
        const bool isOnLadder = at({x, y - 1}) == 'H' || at({x, y - 1}) == '=';
        char& cell = rows_[y][x];
        cell = dice.oneIn(4) ? '#' : '.';
        if (flies) continue;
        if (dice.oneIn(12)) cell = '-';
        if (isOnLadder ? !dice.oneIn(4) : dice.oneIn(6)) cell = isOnLadder || y == 1 ? 'H' : '=';
      }
    }
  }

  std::string text() const { return fmt::format("{}", fmt::join(rows_, " ")); }
  bool canRestIn(Cell cell) const {
    return at(cell) != '#' && (flies_ || isLadder(cell) || at({cell.x, cell.y + 1}) != '.');
  }

  std::set<Cell> reachFrom(Cell start) const {
    std::set<Cell> reached{start};
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
      const Cell from = waiting.back();
      waiting.pop_back();
      const auto go = [&](bool may, Cell to) {
        if (may && at(to) != '#' && reached.insert(to).second) waiting.push_back(to);
      };
      go(canRestIn(from), {from.x - 1, from.y});
      go(canRestIn(from), {from.x + 1, from.y});
      go(flies_ || isLadder(from), {from.x, from.y - 1});
      go(at({from.x, from.y + 1}) != '-', {from.x, from.y + 1});
    }
    return reached;
  }

private:
  char at(Cell cell) const { return rows_[cell.y][cell.x]; }
  bool isLadder(Cell cell) const { return at(cell) == 'H' || at(cell) == '='; }

  bool flies_;
  std::vector<std::string> rows_;
};

std::string gameOn(const Land& land, bool flies, Cell from, Cell to, Dice& dice) {
  const int size = dice.between(8, 16);
  const int speed = dice.between(1, 2);
  SeatedText game;
  game.map("land", side)
      .legend(tile('#', "wall") + tile('H', "ladder") + tile('=', "hatch") + tile('-', "plank"))
      .rows(land.text());
  ObjectText& hero =
      game.box("hero", from.x * side + dice.between(0, side - size), (from.y + 1) * side - size, size, size);
  hero.sticksTo("wall").action("left", move("left", speed)).action("right", move("right", speed));
  hero.action("down", move("down", speed));
  if (flies) {
    hero.action("up", move("up", speed));
  } else {
    hero.acceleration(0, 0.5).rule("class='plank' side='bottom'", "<stick/>");
    hero.rule("class='hatch' side='bottom'", when("not held(down)") + "<stick/>");
    hero.formula("climbs", "touching(self, ladder) or touching(self, hatch)");
    hero.action("up", when("self.climbs") + move("up", speed));
    hero.every(
        0, set("self.ay", "if(self.climbs, 0, 0.5)") + set("self.vy", "if(self.climbs, 0, min(self.vy, 4))"));
  }
  game.mind("brain", "hero")
      .every(0, seek(flies ? "" : "climbs='ladder hatch'", xy((to.x + 0.5) * side, (to.y + 0.5) * side)));
  return game.xml();
}

bool arrives(const std::string& xml, Cell goal) {
  PlayedGame game(gameFromText(xml));
  const Query isThere = game.world().compile(fmt::format(
      "floor((hero.x + hero.width / 2) / {0}) == {1} and floor((hero.y + hero.height / 2) / {0}) == {2}",
      side, goal.x, goal.y));
  for (int frame = 0; frame < 2 * side * columns * rows; ++frame) {
    if (game.world().evaluate(isThere) != 0) return true;
    game.stepper().step(game.world(), {});
  }
  return false;
}

void checkRandomLands(bool flies) {
  int ways = 0;
  const int lands = scenesToTry(800);
  for (int seed = 1; seed <= lands; ++seed) {
    Dice dice(seed);
    const Land land(dice, flies);
    const auto anyRest = [&] {
      for (;;) {
        const Cell cell{dice.between(1, columns - 2), dice.between(1, rows - 2)};
        if (land.canRestIn(cell)) return cell;
      }
    };
    const Cell from = anyRest();
    const Cell to = anyRest();
    if (!land.reachFrom(from).contains(to)) continue;
    ++ways;
    const std::string xml = gameOn(land, flies, from, to, dice);
    EXPECT_TRUE(arrives(xml, to)) << "seed " << seed << ": " << xml;
  }
  EXPECT_GT(ways, lands / 4);
}

TEST(Seek, BringsABodyThatFliesWheneverAWayExists) { checkRandomLands(true); }
TEST(Seek, BringsABodyThatWalksFallsAndClimbsWheneverAWayExists) { checkRandomLands(false); }

TEST(Seek, ClimbsWithinTheGoalsCell) {
  SeatedText text;
  text.map("land", 40).legend(tile('#', "wall") + tile('H', "ladder")).rows("#H# #H# ###");
  ObjectText& hero = text.box("hero", 55, 41, 10, 10).sticksTo("wall").acceleration(0, 0.5);
  hero.action("up", move("up", 1)).action("down", move("down", 1));
  hero.every(0, set("self.ay", "0") + set("self.vy", "0"));
  text.mind("brain", "hero").every(0, seek("climbs='ladder'", xy(60, 70)));
  PlayedGame game(gameFromText(text.xml()));
  for (int frame = 0; frame < 60; ++frame) game.stepper().step(game.world(), {});
  EXPECT_EQ(game.world().evaluate(game.world().compile("hero.y")), 60);
}

}  // namespace
}  // namespace xge::test
