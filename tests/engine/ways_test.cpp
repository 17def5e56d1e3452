// Chasers and mazes, held to a plain breadth-first search.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

constexpr int cell = 10;

struct Plan {
  int columns = 0;
  int rows = 0;
  bool wraps = false;
  std::string cells;  ///< Row by row; '#' is a wall.

  bool isOpen(int place) const { return cells[static_cast<std::size_t>(place)] != '#'; }
  int rowOf(int place) const { return place / columns; }
  int columnOf(int place) const { return place % columns; }

  std::vector<int> openNeighbours(int place) const {
    std::vector<int> found;
    for (const auto [across, down] : {std::array{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const int column = columnOf(place) + across;
      const int row = rowOf(place) + down;
      if (!wraps && (column < 0 || column == columns || row < 0 || row == rows)) continue;
      const int next = (row + rows) % rows * columns + (column + columns) % columns;
      if (isOpen(next)) found.push_back(next);
    }
    return found;
  }

  /// -1 where no way leads.
  std::vector<int> stepsFrom(int start) const {
    std::vector<int> steps(cells.size(), -1);
    std::vector<int> queue{start};
    steps[start] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      for (const int next : openNeighbours(queue[head])) {
        if (steps[next] >= 0) continue;
        steps[next] = steps[queue[head]] + 1;
        queue.push_back(next);
      }
    }
    return steps;
  }

  std::string text() const {
    std::string all;
    for (std::size_t start = 0; start < cells.size(); start += columns) {
      all += cells.substr(start, columns) + " ";
    }
    return all;
  }
};

struct Hunt {
  GameText game;
  int steps = 0;
};

/// A map, and a goal that can be reached from the place of the object "hunter".
Hunt anyHunt(Dice& dice) {
  Plan plan{dice.between(5, 16), dice.between(5, 16), dice.oneIn(3)};
  for (int place = 0; place < plan.columns * plan.rows; ++place) plan.cells += dice.oneIn(3) ? '#' : '.';
  const int start = dice.between(0, plan.columns * plan.rows - 2);
  plan.cells[start] = 'H';
  const int beside = plan.columnOf(start) + 1 < plan.columns ? start + 1 : start - 1;
  plan.cells[beside] = '.';
  const std::vector<int> steps = plan.stepsFrom(start);
  const auto farthest = std::ranges::max_element(steps);
  plan.cells[farthest - steps.begin()] = 'G';
  Hunt hunt{.steps = *farthest};
  hunt.game.world(plan.columns * cell, plan.rows * cell, plan.wraps ? "all" : "");
  hunt.game.map("field", cell)
      .legend(tile('#', "wall") + place('H', "hunter") + place('G', "goal"))
      .rows(plan.text());
  hunt.game.box("goal", "", "", 2, 2);
  return hunt;
}

int framesToArrive(const GameText& text, int most) {
  PlayedGame game(gameFromText(text.xml()));
  const Query arrived = game.world().compile("distance(hunter, goal) under 1e-6");
  int frames = 0;
  for (; frames <= most && game.world().evaluate(arrived) == 0; ++frames) {
    game.stepper().step(game.world(), {});
  }
  return frames;
}

TEST(Chasers, OnCellsTakeAShortestWay) {
  Dice dice(1);
  for (int trial = 0; trial < scenesToTry(150); ++trial) {
    auto [game, steps] = anyHunt(dice);
    const int speed = dice.among({2, 3, 5, 7});
    const int side = dice.among({cell, 6});
    game.object("hunter", dice.oneIn(2) ? rectangle(side, side) : circle(side / 2), "", "")
        .sticksTo("wall")
        .cell(cell)
        .steering(chase("object='goal'", speed));
    const int frames = (steps * cell + speed - 1) / speed;
    ASSERT_EQ(framesToArrive(game, frames + 50), frames) << game.xml();
  }
}

TEST(Chasers, OffCellsTakeNoLongerWay) {
  Dice dice(2);
  for (int trial = 0; trial < scenesToTry(150); ++trial) {
    auto [game, steps] = anyHunt(dice);
    const int speed = dice.among({1, 2, 3, 5});
    const int side = dice.among({cell, 8, 4});
    game.object("hunter", dice.oneIn(2) ? rectangle(side, side) : circle(side / 2), "", "")
        .sticksTo("wall")
        .steering(chase("object='goal'", speed));
    const int frames = steps * ((cell + speed - 1) / speed);
    ASSERT_LE(framesToArrive(game, frames + 50), frames) << game.xml();
  }
}

PlayedGame mazeGame(int columns, int rows, double loops, std::uint64_t seed) {
  GameText game;
  game.global("px", 0);
  game.global("py", 0);
  game.map("maze", cell)
      .legend(tile('#', "wall") + tile('o', "floor"))
      .maze("wall='#' floor='o'", columns, rows, loops);
  game.first().key("m", on("reset", "maze")).key("r", "<reset/>");
  return PlayedGame(gameFromText(game.xml()), seed);
}

Plan planOf(PlayedGame& game) {
  Plan plan{static_cast<int>(game.value("maze.width")) / cell,
            static_cast<int>(game.value("maze.height")) / cell};
  const Query kind = game.world().compile("at(px, py, wall) + 2 * at(px, py, floor)");
  for (int place = 0; place < plan.columns * plan.rows; ++place) {
    game.world().set("px", plan.columnOf(place) * cell);
    game.world().set("py", plan.rowOf(place) * cell);
    plan.cells += std::string_view("?#o?").at(static_cast<std::size_t>(game.world().evaluate(kind)));
  }
  return plan;
}

/// Gives how many more passages it has than a tree would.
int checkMaze(PlayedGame& game) {
  const Plan plan = planOf(game);
  SCOPED_TRACE(plan.text());
  const std::vector<int> steps = plan.stepsFrom(plan.columns + 1);
  int open = 0;
  int ends = 0;
  for (int place = 0; place < plan.columns * plan.rows; ++place) {
    const int column = plan.columnOf(place);
    const int row = plan.rowOf(place);
    const bool isBorder = column % (plan.columns - 1) == 0 || row % (plan.rows - 1) == 0;
    EXPECT_FALSE(plan.isOpen(place) ? isBorder : column % 2 == 1 && row % 2 == 1) << place;
    EXPECT_EQ(steps[place] >= 0, plan.isOpen(place)) << place;
    if (!plan.isOpen(place)) continue;
    ++open;
    ends += static_cast<int>(plan.openNeighbours(place).size());
  }
  game.expect(
      fmt::format("remaining(floor) == {}; remaining(wall) == {}", open, plan.columns * plan.rows - open));
  return ends / 2 - (open - 1);
}

TEST(Mazes, OneWayLeadsBetweenAnyTwoCells) {
  Dice dice(3);
  for (int trial = 0; trial < scenesToTry(40); ++trial) {
    const int columns = 2 * dice.between(1, 12) + 1;
    PlayedGame game = mazeGame(columns, 2 * dice.between(1, 12) + 1, 0, trial);
    EXPECT_EQ(checkMaze(game), 0);
    game.play("tap m");
    EXPECT_EQ(checkMaze(game), 0);
  }
}

TEST(Mazes, LoopsKnockThroughThatShareOfTheInnerWalls) {
  // 20 by 20 rooms have 760 walls between them, of which a tree leaves 361.
  PlayedGame all = mazeGame(41, 41, 1, 1);
  EXPECT_EQ(checkMaze(all), 361);
  PlayedGame some = mazeGame(41, 41, 0.25, 1);
  EXPECT_NEAR(checkMaze(some), 90, 25);
}

TEST(Mazes, TheSeedGivesTheFirstAndEachResetAnother) {
  std::set<std::string> seen;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    PlayedGame game = mazeGame(15, 15, 0, seed);
    PlayedGame twin = mazeGame(15, 15, 0, seed);
    for (const char* script : {"wait 1", "tap m", "tap r", "tap m", "tap r"}) {
      game.play(script);
      twin.play(script);
      EXPECT_EQ(planOf(game).cells, planOf(twin).cells);
      EXPECT_TRUE(seen.insert(planOf(game).cells).second) << seed << " " << script;
    }
  }
}

TEST(Mazes, OneWithinRowsFillsAndJoinsJustItsOwnCells) {
  const Plan written{9, 7, false,
                     "#########"
                     "#???????#"
                     "#???????#"
                     "o???#o#?#"
                     "#???###?#"
                     "#???????#"
                     "#########"};
  GameText text;
  text.global("px", 0);
  text.global("py", 0);
  text.map("maze", cell)
      .legend(tile('#', "wall") + tile('o', "floor"))
      .rows(written.text())
      .maze("wall='#' floor='o' char='?'", "", "");
  text.first().key("m", on("reset", "maze"));
  PlayedGame game(gameFromText(text.xml()));
  std::set<std::string> seen;
  for (int round = 0; round < 20; ++round, game.play("tap m")) {
    const Plan plan = planOf(game);
    seen.insert(plan.cells);
    const std::vector<int> steps = plan.stepsFrom(3 * plan.columns);
    for (int place = 0; place < plan.columns * plan.rows; ++place) {
      const bool isRoom = plan.columnOf(place) % 2 == 1 && plan.rowOf(place) % 2 == 1;
      const char was = written.cells[place];
      EXPECT_TRUE(was == '?' ? !isRoom || steps[place] > 0 : plan.cells[place] == was) << plan.text();
    }
    // The way in, 11 rooms, and the 10 passages of a tree.
    EXPECT_EQ(std::ranges::count_if(steps, [](int each) { return each >= 0; }), 22) << plan.text();
    game.expect("remaining(floor) == 23");
  }
  EXPECT_GT(seen.size(), 5U);
}

}  // namespace
}  // namespace xge::test
