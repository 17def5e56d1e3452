#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/vec2.hpp"
#include "sim/bytecode.hpp"

/// What a model holds of maps.
///
/// A tile is not an object. For each class of tile a map has two stand-ins, which are: never in play, but
/// matched by filters as any object is. While a rule deals with a tile, a stand-in takes on its place and
/// look.
namespace xge {

/// One for `other` and one for `it`.
constexpr std::uint32_t standInsForAClass = 2;

struct TileKind {
  std::uint32_t look = 0;
  ObjectId standIn = none;  ///< The first of its class's, if it has a class.
  Vec2 offset;              ///< From its cell's top left.
  Vec2 size;
};

struct TileLayer {
  const std::uint16_t* kinds = nullptr;  ///< Row by row.
  std::uint32_t firstTile = 0;           ///< Tiles are numbered through all the game's layers.
};

/// What a maze of rooms is built from.
struct Rooms {
  /// Kinds, row by row. The map's `undug` leaves a cell as it is.
  using Stamp = std::vector<std::uint16_t>;

  std::uint32_t columns = 0, rows = 0;
  std::uint32_t width = 0, height = 0;  ///< In cells, counting only one of the two walls that are shared.
  std::vector<Stamp> interiors;
  std::array<std::vector<Stamp>, 2> passages;  ///< By axis. Each covers two rooms.
};

struct Maze {
  static constexpr std::uint32_t bitsForAKind = 16;
  static constexpr std::uint32_t kindsInAWord = 64 / bitsForAKind;

  std::uint16_t wall = 0, floor = 0;  ///< Kinds.
  std::uint32_t cellCount = 0;
  double loops = 0;
  std::uint64_t key = 0;
  /// Among a world's maze words: which draw made it, and then a bit for each cell of its plan that is open.
  std::uint32_t firstWord = 0;
  const Rooms* rooms = nullptr;
  std::uint32_t firstKindWord = 0;  ///< With rooms, the kind of each cell follows those bits.
};

struct Map {
  struct Entrance {
    ObjectId object = 0;
    Vec2 position;
  };

  ObjectId object = 0;
  Vec2 origin, size, cell;
  Vec2 perPixel;  ///< Cells.
  std::uint32_t columns = 0, rows = 0;
  std::vector<TileLayer> layers, touchableLayers;
  std::vector<TileKind> kinds;  ///< The first stands for no tile.
  Range standIns;
  std::optional<Maze> maze;
  std::uint32_t undug = none;  ///< The kind that marks the maze's cells.
  Vec2 overhang;               ///< How far any picture reaches past its cell.
  Formula gate{1};
  std::vector<Range> members;
  std::vector<Entrance> entrances;

  std::uint32_t cellCount() const { return columns * rows; }
  std::uint32_t cellsAlong(Axis axis) const { return axis == xAxis ? columns : rows; }
  Range tiles() const { return {layers.front().firstTile, layers.back().firstTile + cellCount()}; }

  Vec2 cornerOf(std::uint32_t column, std::uint32_t row) const {
    return {origin.x + column * cell.x, origin.y + row * cell.y};
  }
};

/// What a family's rules say of one class of tile, whatever their guards.
struct TileManner {
  bool hasRule = false;
  std::uint8_t stuckSides = 0;
  bool isOnlyOneWay =
      true;  ///< Every rule sticks at just some sides, and so lets a body through that is in it already.
  bool isGuarded = false;  ///< Some rule that sticks is.
  /// If all that it does on landing is an unguarded `<stick />`, the number of that rule's commands.
  std::uint32_t floorRule = none;
  bool mayOnlyStick = false;  ///< On landing, if the guards fall out so.
};

/// One family's, by stand-in.
struct TileManners {
  const TileManner* ofClass = nullptr;
  ObjectId firstStandIn = 0;

  const TileManner& operator[](ObjectId standIn) const {
    return ofClass[(standIn - firstStandIn) / standInsForAClass];
  }
};

struct ListedTile {
  Vec2 centre;
  std::uint32_t number = 0;
  ObjectId standIn = 0;
};

/// The tiles of one class on one map.
struct TileClass {
  std::uint32_t map = 0;
  std::uint32_t count = 0;      ///< At the start, leaving out those of a maze.
  std::vector<ListedTile> few;  ///< If they are few enough to be quicker to list than to search for.
};

}  // namespace xge
