#include "sim/maze.hpp"

#include <algorithm>
#include <array>

#include "sim/draws.hpp"
#include "sim/hasher.hpp"
#include "sim/tiles.hpp"

// Saves keep only the draw, so which maze a draw gives is a stored format.
namespace xge {
namespace {

/// The grid that a maze is dug in. Rooms lie at odd columns and rows, from 0, with a wall or a doorway
/// between each two. Where a room is one cell, that is the map itself.
struct Plan {
  std::uint32_t columns, rows;

  std::uint32_t cellCount() const { return columns * rows; }
  std::uint32_t cellsAlong(Axis axis) const { return axis == xAxis ? columns : rows; }
  std::size_t roomCount() const { return std::size_t{columns / 2} * (rows / 2); }
};

Plan planOf(const Map& map) {
  const Rooms* rooms = map.maze.value().rooms;
  return rooms == nullptr ? Plan{map.columns, map.rows} : Plan{2 * rooms->columns + 1, 2 * rooms->rows + 1};
}

class Digger {
public:
  Digger(const Map& map, std::span<Bits> open, std::uint64_t seed)
      : map_(map),
        plan_(planOf(map)),
        hasRooms_(map.maze.value().rooms != nullptr),
        open_(open),
        seed_(seed) {}

  /// Whether the way from a room to its right or lower neighbour has been dug.
  bool joins(std::uint32_t column, std::uint32_t row, Axis axis) const {
    return isOpen((2 * row + 1) * plan_.columns + 2 * column + 1 +
                  step(axis == xAxis ? Side::right : Side::bottom));
  }

  void digPassages(std::span<std::uint8_t> trail) {
    for (std::uint32_t row = 1; row < plan_.rows; row += 2) {
      for (std::uint32_t room = row * plan_.columns + 1; room < (row + 1) * plan_.columns; room += 2) {
        if (isOfMaze(room) && !isOpen(room)) digFrom(room, trail);
      }
    }
  }

  /// Goes on to a room that it has not seen for as long as there is one, and then back the way it came.
  void digFrom(std::uint32_t room, std::span<std::uint8_t> trail) {
    dig(room);
    for (std::size_t depth = 0;;) {
      std::array<Side, 4> ways{};
      std::size_t count = 0;
      for (const Side side : sidesInOrder) {
        if (hasRoomBeyond(room, side) && !isOpen(room + 2 * step(side))) ways[count++] = side;
      }
      if (count == 0 && depth == 0) return;
      if (count == 0) {
        room -= 2 * step(static_cast<Side>(trail[--depth]));
        continue;
      }
      const Side way = ways[static_cast<std::size_t>(share() * static_cast<double>(count))];
      trail[depth++] = static_cast<std::uint8_t>(way);
      dig(room + step(way));
      dig(room += 2 * step(way));
    }
  }

  void digLoops(double loops) {
    for (std::uint32_t row = 1; row + 1 < plan_.rows; ++row) {
      for (std::uint32_t column = 1 + row % 2; column + 1 < plan_.columns; column += 2) {
        const std::uint32_t cell = row * plan_.columns + column;
        const Side side = row % 2 == 0 ? Side::bottom : Side::right;
        if (share() < loops && isOfMaze(cell - step(side)) && hasRoomBeyond(cell - step(side), side)) {
          dig(cell);
        }
      }
    }
  }

private:
  double share() { return shareInPlay(seed_, draws_++); }
  bool isOfMaze(std::uint32_t cell) const {
    return hasRooms_ || map_.layers.front().kinds[cell] == map_.undug;
  }
  bool isOpen(std::uint32_t cell) const { return (open_[wordOf(cell)] & bitOf(cell)) != 0; }
  void dig(std::uint32_t cell) const { open_[wordOf(cell)] |= bitOf(cell); }
  std::uint32_t step(Side side) const {
    const std::uint32_t size = axisOf(side) == xAxis ? 1 : plan_.columns;
    return signOf(side) > 0 ? size : 0 - size;
  }
  bool hasRoomBeyond(std::uint32_t room, Side side) const {
    const std::uint32_t place = axisOf(side) == xAxis ? room % plan_.columns : room / plan_.columns;
    const bool isOnMap = signOf(side) > 0 ? place + 2 < plan_.cellsAlong(axisOf(side)) : place > 1;
    return isOnMap && isOfMaze(room + step(side)) && isOfMaze(room + 2 * step(side));
  }

  const Map& map_;
  Plan plan_;
  bool hasRooms_;
  std::span<Bits> open_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

/// Gives each cell of a maze of rooms its kind.
class Builder {
public:
  Builder(const Map& map, const Rooms& rooms, Bits* kinds, std::uint64_t seed)
      : map_(map), rooms_(rooms), kinds_(kinds), seed_(seed) {}

  void build(const Digger& dug) const {
    forEachRoom([&](std::uint32_t column, std::uint32_t row) {
      stamp(pick(rooms_.interiors, column, row, 0), column, row, 1);
    });
    forEachRoom([&](std::uint32_t column, std::uint32_t row) {
      if (dug.joins(column, row, xAxis)) stamp(pick(rooms_.passages[xAxis], column, row, 1), column, row, 2);
      if (dug.joins(column, row, yAxis)) stamp(pick(rooms_.passages[yAxis], column, row, 2), column, row, 1);
    });
  }

private:
  template <typename Visit>
  void forEachRoom(const Visit& visit) const {
    for (std::uint32_t row = 0; row < rooms_.rows; ++row) {
      for (std::uint32_t column = 0; column < rooms_.columns; ++column) visit(column, row);
    }
  }

  /// Each choice has a draw of its own, so that an edit to the rooms leaves the joins and passages as they
  /// were.
  const Rooms::Stamp& pick(const std::vector<Rooms::Stamp>& stamps, std::uint32_t column, std::uint32_t row,
                           std::uint64_t choice) const {
    const double share = shareInPlay(hashWords(seed_, column, row), choice);
    return stamps[static_cast<std::size_t>(share * static_cast<double>(stamps.size()))];
  }

  void stamp(const Rooms::Stamp& kinds, std::uint32_t column, std::uint32_t row,
             std::uint32_t roomsAcross) const {
    const std::uint32_t width = roomsAcross * rooms_.width + 1;
    std::uint32_t first = row * rooms_.height * map_.columns + column * rooms_.width;
    for (std::size_t line = 0; line < kinds.size(); line += width, first += map_.columns) {
      for (std::uint32_t each = 0; each < width; ++each) {
        if (kinds[line + each] != map_.undug) lay(first + each, kinds[line + each]);
      }
    }
  }

  void lay(std::uint32_t cell, std::uint16_t kind) const {
    constexpr Bits mask = (Bits{1} << Maze::bitsForAKind) - 1;
    const std::uint32_t shift = cell % Maze::kindsInAWord * Maze::bitsForAKind;
    Bits& word = kinds_[cell / Maze::kindsInAWord];
    word = (word & ~(mask << shift)) | (Bits{kind} << shift);
  }

  const Map& map_;
  const Rooms& rooms_;
  Bits* kinds_;
  std::uint64_t seed_;
};

}  // namespace

std::uint32_t layOutMaze(Map& map, std::uint32_t firstWord) {
  Maze& maze = map.maze.value();
  maze.firstWord = firstWord;
  maze.firstKindWord = firstWord + 1 + wordsFor(planOf(map).cellCount());
  const std::uint32_t kinds = maze.rooms == nullptr ? 0 : map.cellCount();
  return maze.firstKindWord + (kinds + Maze::kindsInAWord - 1) / Maze::kindsInAWord;
}

std::size_t roomForMazes(const Model& model) {
  std::size_t most = 0;
  for (const Map& map : model.maps) most = std::max(most, map.maze ? planOf(map).roomCount() : 0);
  return most;
}

void makeMaze(const WorldView& world, const Map& map, std::uint64_t draw, std::span<std::uint8_t> room) {
  const Maze& maze = map.maze.value();
  Bits* const words = world.mazeWords() + maze.firstWord;
  words[0] = draw;
  const std::span open(words + 1, wordsFor(planOf(map).cellCount()));
  std::ranges::fill(open, 0);
  const std::uint64_t seed = hashWords(world.opening->seed, maze.key, draw);
  Digger digger(map, open, seed);
  digger.digPassages(room);
  if (maze.loops > 0) digger.digLoops(maze.loops);
  if (maze.rooms != nullptr) {
    Builder(map, *maze.rooms, world.mazeWords() + maze.firstKindWord, seed).build(digger);
  }
  restoreTiles(world, map);
}

}  // namespace xge
