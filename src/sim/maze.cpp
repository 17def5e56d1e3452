#include "sim/maze.hpp"

#include <algorithm>
#include <array>

#include "sim/draws.hpp"
#include "sim/hasher.hpp"
#include "sim/tiles.hpp"

// Saves keep only the draw, so which maze a draw gives is a stored format.
namespace xge {
namespace {

std::size_t roomsOf(const Map& map) { return std::size_t{map.columns / 2} * (map.rows / 2); }

/// Rooms lie at odd columns and rows, from 0, with a wall or a doorway between each two.
class Digger {
public:
  Digger(const Map& map, std::span<Bits> open, std::uint64_t seed) : map_(map), open_(open), seed_(seed) {}

  void digPassages(std::span<std::uint8_t> trail) {
    for (std::uint32_t row = 1; row < map_.rows; row += 2) {
      for (std::uint32_t room = row * map_.columns + 1; room < (row + 1) * map_.columns; room += 2) {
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
      for (const Side side : {Side::top, Side::bottom, Side::left, Side::right}) {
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
    for (std::uint32_t row = 1; row + 1 < map_.rows; ++row) {
      for (std::uint32_t column = 1 + row % 2; column + 1 < map_.columns; column += 2) {
        const std::uint32_t cell = row * map_.columns + column;
        const Side side = row % 2 == 0 ? Side::bottom : Side::right;
        if (share() < loops && isOfMaze(cell - step(side)) && hasRoomBeyond(cell - step(side), side)) {
          dig(cell);
        }
      }
    }
  }

private:
  double share() { return shareInPlay(seed_, draws_++); }
  bool isOfMaze(std::uint32_t cell) const { return map_.layers.front().kinds[cell] == map_.undug; }
  bool isOpen(std::uint32_t cell) const { return (open_[wordOf(cell)] & bitOf(cell)) != 0; }
  void dig(std::uint32_t cell) const { open_[wordOf(cell)] |= bitOf(cell); }
  std::uint32_t step(Side side) const {
    const std::uint32_t size = axisOf(side) == xAxis ? 1 : map_.columns;
    return signOf(side) > 0 ? size : 0 - size;
  }
  bool hasRoomBeyond(std::uint32_t room, Side side) const {
    const std::uint32_t place = axisOf(side) == xAxis ? room % map_.columns : room / map_.columns;
    const bool isOnMap = signOf(side) > 0 ? place + 2 < map_.cellsAlong(axisOf(side)) : place > 1;
    return isOnMap && isOfMaze(room + step(side)) && isOfMaze(room + 2 * step(side));
  }

  const Map& map_;
  std::span<Bits> open_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

}  // namespace

std::size_t roomForMazes(const Model& model) {
  std::size_t most = 0;
  for (const Map& map : model.maps) most = std::max(most, map.maze ? roomsOf(map) : 0);
  return most;
}

void makeMaze(const WorldView& world, const Map& map, std::uint64_t draw, std::span<std::uint8_t> room) {
  const Maze& maze = map.maze.value();
  Bits* const words = world.mazeWords() + maze.firstWord;
  words[0] = draw;
  const std::span open(words + 1, wordsFor(map.cellCount()));
  std::ranges::fill(open, 0);
  Digger digger(map, open, hashWords(world.opening->seed, maze.key, draw));
  digger.digPassages(room);
  if (maze.loops > 0) digger.digLoops(maze.loops);
  restoreTiles(world, map);
}

}  // namespace xge
