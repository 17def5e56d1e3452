#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/vec2.hpp"
#include "play/save/properties.hpp"
#include "xge/save.hpp"

/// A world as plain values under names, with no index into any one model. It lists only what differs from the
/// game's start under its seed, so whatever it leaves out follows an edit to the game.
namespace xge::save {

template <typename Value>
using ByName = std::vector<std::pair<std::string, Value>>;

/// Three signs of which game this is. An edit may change any one of them.
struct Identity {
  std::string title;
  std::string file;                ///< Without its folder and extension.
  std::vector<std::string> names;  ///< Of some of its objects and groups.
};

/// Stands in for the name that a timer or a `once` condition lacks.
struct RoutineMark {
  std::string mode;        ///< Empty outside any mode.
  std::string kind;        ///< "every", "after" or "once".
  std::uint64_t when = 0;  ///< A digest of all but its commands.
  std::uint64_t does = 0;  ///< A digest of its commands.
};

/// A key's hold on one of an object's actions.
struct SavedHold {
  std::string key;
  std::string action;
  std::optional<std::uint32_t>
      input;  ///< If it has a guard: which of the key's inputs that reach the action.
  unsigned channels = 0;
};

struct SavedValues {
  ByName<double> variables;
  ByName<std::string> links;  ///< An empty text is nobody.

  bool empty() const { return variables.empty() && links.empty(); }
};

struct SavedTie {
  std::string holder;
  Vec2 offset;
};

struct SavedObject {
  std::string name;
  bool isSpare = false;  ///< Out of play and with its variables as it started, so a game can do without it.
  std::string mode;
  std::vector<std::pair<const Measure*, double>> measures;
  std::vector<std::pair<const Switch*, bool>> switches;
  SavedValues values;
  std::uint32_t tick = 0;
  std::vector<double> numbers;        ///< That its text shows, if not those that it would work out now.
  std::vector<std::uint32_t> counts;  ///< One for each of its family's `Snapshot::routines`, or none.
  std::optional<SavedTie> tie;
  std::vector<SavedHold> holds;
  std::vector<std::string> touching;  ///< Objects, and classes of a map's tiles.
  unsigned edges = 0;                 ///< Of the window, that it is touching.
};

/// The emptied cells of one layer that had one kind of tile.
struct EmptiedCells {
  std::string layer;  ///< Empty unless the map is Tiled's.
  std::string tile;
  std::vector<Range> runs;  ///< In order. Cells are numbered row by row, from 0.
};

struct SavedMap {
  std::string name;
  bool isInPlay = false;
  std::uint64_t draw = 0;  ///< That made its maze.
  std::uint32_t columns = 1;
  std::vector<EmptiedCells> emptied;

  bool hasChanged() const { return draw != 0 || !emptied.empty(); }
};

struct SavedState {
  std::vector<RoutineMark> routines;
  std::vector<std::uint32_t> counts;
};

struct SavedInput {
  Control control{};
  double value = 0;
  std::string seat;
};

struct Snapshot {
  Identity game;
  std::uint64_t seed = 0;
  std::uint64_t frame = 0;
  std::uint64_t draws = 0;
  std::optional<Vec2> pointer;
  std::vector<std::string> stack;
  std::vector<std::string> keys;
  std::vector<SavedInput> pending;
  SavedValues globals;
  ByName<SavedState> states;
  std::map<std::string, std::vector<RoutineMark>, std::less<>> routines;  ///< By family.
  std::vector<SavedMap> maps;
  std::vector<SavedObject> objects;
};

/// The world must not have halted.
Snapshot capture(const World& world);

/// The snapshot's numbers are within their limits, as `decode` sees to. Throws `Error` as `parseSave` does.
Restored restore(const Game& game, const Snapshot& snapshot, const std::string& fileName);

/// Lays the snapshot over a world that has just started, leaving out whatever `restore` would refuse.
void restoreWhatFits(World& world, const Snapshot& snapshot);

}  // namespace xge::save
