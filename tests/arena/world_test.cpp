// The mazes of games/arena/world.xml, held to a plain flood fill by a body that cannot jump.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/files.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

constexpr int columns = 41;
constexpr int rows = 21;
constexpr int roomWidth = 8;
constexpr int roomHeight = 5;
constexpr int liftRise = 5;
constexpr std::array themes{"castle", "jungle", "factory", "icecave"};

constexpr char wall = '#';
constexpr char ladder = 'H';
constexpr char hatch = '=';
constexpr char shaft = '|';
constexpr char spot = 's';

std::string worldText() { return readFile(XGE_SOURCE_DIR "/games/arena/world.xml"); }

Game gameWith(const std::string& world, int viewWidth = 960) {
  std::string shows;
  std::string resets;
  for (const char* theme : themes) {
    shows += fmt::format("<show object='{0}Back'/><show object='{0}'/>", theme);
    resets += fmt::format("<reset object='{}'/>", theme);
  }
  return gameFromText(fmt::format(R"(<game>
  <window name="Rooms">
    <width>{}</width><height>600</height><background>#ff00ff</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>1968</width><height>1008</height></world>
  <include file="arena/world.xml"/>
  <variables>
    <variable name="theme">1</variable><variable name="px">0</variable><variable name="py">0</variable>
  </variables>
  <objects/>
  <states>
    <state name="main">
      <shows>{}</shows>
      <inputs><input button="m">{}</input><input button="r"><reset/></input></inputs>
      <camera><x>px</x><y>py</y></camera>
    </state>
  </states>
</game>)",
                                  viewWidth, shows, resets),
                      {{"arena/world.xml", world}});
}

/// A character for each cell, row by row.
std::string cellsOf(World world) {
  const Query kind = world.compile(
      "at(px, py, wall) + 2 * at(px, py, ladder) + 3 * at(px, py, hatch) + 4 * at(px, py, shaft) + "
      "5 * at(px, py, spot)");
  constexpr std::array characters{'.', wall, ladder, hatch, shaft, spot};
  std::string cells;
  for (int row = 0; row < rows; ++row) {
    // Near a corner, where a tile that did not fill its cell would be missed.
    world.set("py", row * 48 + 47);
    for (int column = 0; column < columns; ++column) {
      world.set("px", column * 48);
      cells += characters.at(static_cast<std::size_t>(world.evaluate(kind)));
    }
  }
  return cells;
}

class Survey {
public:
  explicit Survey(std::string cells) : cells_(std::move(cells)) {}

  /// The first thing that is wrong with the maze, or nothing.
  std::string fault() const {
    std::array<int, 20> spots{};
    for (int cell = 0; cell < columns * rows; ++cell) {
      if (const char* what = faultOf(cell)) return describe(cell, what);
      if (is(cell, spot)) ++spots.at(cell / columns / roomHeight * 5 + cell % columns / roomWidth);
    }
    if (std::ranges::any_of(spots, [](int count) { return count < 2 || count > 3; })) {
      return describe(0, "is in a maze with a room that lacks 2 or 3 spots");
    }
    // If all can be reached from one cell and can reach it, each can be reached from every other.
    Ways onward(cells_.size());
    Ways back(cells_.size());
    for (int cell = 0; cell < columns * rows; ++cell) {
      for (const int next : movesFrom(cell)) {
        onward[cell].push_back(next);
        back[next].push_back(cell);
      }
    }
    const int start = static_cast<int>(cells_.find(spot));
    const std::vector<bool> reached = flood(onward, start);
    const std::vector<bool> returns = flood(back, start);
    for (int cell = 0; cell < columns * rows; ++cell) {
      if (isFooting(cell) && !reached[cell]) return describe(cell, "cannot be reached");
      if ((isFooting(cell) || reached[cell]) && !returns[cell]) return describe(cell, "cannot be left");
    }
    return "";
  }

private:
  using Ways = std::vector<std::vector<int>>;

  bool is(int cell, char kind) const { return cell >= 0 && cell < columns * rows && cells_[cell] == kind; }
  bool isFooting(int cell) const {
    return !is(cell, wall) && (is(cell + columns, wall) || is(cell + columns, hatch));
  }
  bool isFootOfShaft(int cell) const { return is(cell, shaft) && !is(cell + columns, shaft); }

  const char* faultOf(int cell) const {
    const int column = cell % columns;
    const int row = cell / columns;
    if ((column % (columns - 1) == 0 || row % (rows - 1) == 0) && !is(cell, wall)) {
      return "is a gap in the outer wall";
    }
    if (is(cell, spot) && !isFooting(cell)) return "is a spot in the air";
    for (int each = row / roomHeight * roomHeight + 1; is(cell, spot) && each % roomHeight != 0; ++each) {
      const int other = each * columns + column;
      if (is(other, ladder) || is(other, shaft)) return "is a spot in the column of a ladder or a shaft";
    }
    if (!isFootOfShaft(cell)) return nullptr;
    int top = cell;
    while (is(top, shaft)) top -= columns;
    const bool isWhole = isFooting(cell) && is(top, hatch) && top == cell - (liftRise - 1) * columns;
    return isWhole && isFooting(top - columns) ? nullptr : "is a shaft that does not run from floor to floor";
  }

  /// It walks only with a floor under it, and goes through a hatch only by a ladder or a shaft.
  std::vector<int> movesFrom(int cell) const {
    if (is(cell, wall)) return {};
    const int above = cell - columns;
    const int below = cell + columns;
    std::vector<int> moves;
    if (isFooting(cell)) moves = {cell - 1, cell + 1};
    if (!isFooting(cell) ||
        (is(below, hatch) && (is(below + columns, ladder) || is(below + columns, shaft)))) {
      moves.push_back(below);
    }
    if (is(cell, ladder) || (is(cell, hatch) && is(below, ladder))) moves.push_back(above);
    if (isFootOfShaft(cell)) moves.push_back(cell - liftRise * columns);
    std::erase_if(moves, [&](int next) { return is(next, wall); });
    return moves;
  }

  static std::vector<bool> flood(const Ways& ways, int start) {
    std::vector<bool> seen(ways.size());
    for (std::vector<int> waiting{start}; !waiting.empty();) {
      const int cell = waiting.back();
      waiting.pop_back();
      if (seen[cell]) continue;
      seen[cell] = true;
      waiting.insert(waiting.end(), ways[cell].begin(), ways[cell].end());
    }
    return seen;
  }

  std::string describe(int cell, std::string_view what) const {
    std::string text = fmt::format("row {}, column {} {}", cell / columns + 1, cell % columns + 1, what);
    for (std::size_t first = 0; first < cells_.size(); first += columns) {
      text += "\n" + cells_.substr(first, columns);
    }
    return text;
  }

  std::string cells_;
};

TEST(ArenaWorld, EveryFootingCanBeReachedFromEveryOtherAndNoMazeComesTwice) {
  const Game game = gameWith(worldText());
  std::set<std::string> seen;
  for (int seed = 0; seed < scenesToTry(300); ++seed) {
    PlayedGame played(game, seed);
    for (const char* reset : {"", "tap m; wait 1; ", "tap r; wait 1; ", "tap m; wait 1; "}) {
      played.play(fmt::format("{}set theme {}; wait 1", reset, seed % themes.size() + 1));
      const std::string cells = cellsOf(played.world());
      ASSERT_EQ(Survey(cells).fault(), "") << "seed " << seed;
      ASSERT_TRUE(seen.insert(cells).second) << "seed " << seed;
    }
  }
}

/// The faults of the first mazes, with one row of the file replaced.
std::string faultsWith(const std::string& row, const std::string& broken) {
  std::string text = worldText();
  text.replace(text.find(row), row.size(), broken);
  const Game game = gameWith(text);
  std::string faults;
  for (int seed = 0; seed < 5; ++seed) faults += Survey(cellsOf(game.start(seed))).fault();
  return faults;
}

TEST(ArenaWorld, TheSurveyFindsABrokenRoom) {
  using testing::HasSubstr;
  // A loft with no ladder, a step that would need a jump, and a shaft that is blocked.
  EXPECT_THAT(faultsWith("X.H.sbs.X", "X...sbs.X"), HasSubstr("cannot be reached"));
  EXPECT_THAT(faultsWith("X.ps.sp.X", "X.psXsp.X"), HasSubstr("cannot be reached"));
  EXPECT_THAT(faultsWith("???????|?", "???????X?"), HasSubstr("does not run from floor to floor"));
}

TEST(ArenaWorld, EachBackdropCoversTheViewFromTheCornersOfTheWorld) {
  for (const int width : {960, 480}) {
    PlayedGame played(gameWith(worldText(), width));
    for (std::size_t theme = 1; theme <= themes.size(); ++theme) {
      for (const int corner : {0, 2000}) {
        played.play(fmt::format("set theme {0}; set px {1}; set py {1}; wait 1", theme, corner));
        EXPECT_EQ(std::ranges::count(played.picture().pixels, Color{255, 0, 255, 255}), 0)
            << "theme " << theme << " at " << corner;
      }
    }
  }
}

}  // namespace
}  // namespace xge::test
