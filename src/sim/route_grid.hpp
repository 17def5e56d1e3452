#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "collide/geometry.hpp"
#include "sim/hasher.hpp"
#include "sim/tiles.hpp"

/// A map as the searches for ways across it see it.
namespace xge {

struct GridPlace {
  std::uint32_t column = 0, row = 0;

  bool operator==(const GridPlace&) const = default;
};

/// The cell that holds a point, or the nearest one.
inline GridPlace placeOf(const Map& map, Vec2 point) {
  const auto along = [&](Axis axis) {
    return static_cast<std::uint32_t>(std::clamp<double>(
        (point[axis] - map.origin[axis]) * map.perPixel[axis], 0, map.cellsAlong(axis) - 1));
  };
  return {along(xAxis), along(yAxis)};
}

/// The ways that lead nearer to a goal, and those that lead farther from it, as masks of sides.
struct Leads {
  unsigned nearer = 0, farther = 0;
};

/// What finding ways has cost. A search that is shared or kept is paid for only once.
class RouteEffort {
public:
  void addVisited(std::size_t cells) { cells_ += cells; }
  void addCopied(std::size_t cells) { cells_ += cells / copiedForAVisit; }
  /// Since the last call, as tests against the frame's limit.
  std::size_t takeTests() { return std::exchange(cells_, 0) / visitedForATest; }

private:
  static constexpr std::size_t copiedForAVisit = 32;
  static constexpr std::size_t visitedForATest = 4;

  std::size_t cells_ = 0;
};

/// A map's cells with a border round them.
struct BorderedGrid {
  std::uint32_t width, height;

  explicit BorderedGrid(const Map& map) : width(map.columns + 2), height(map.rows + 2) {}
  std::size_t size() const { return std::size_t{width} * height; }
  std::uint32_t at(GridPlace place) const { return (place.row + 1) * width + place.column + 1; }
  std::uint32_t step(Side side) const {
    const std::uint32_t stride = axisOf(side) == xAxis ? 1 : width;
    return signOf(side) > 0 ? stride : 0 - stride;
  }
};

inline std::size_t largestGrid(std::span<const Map> maps) {
  std::size_t largest = 0;
  for (const Map& map : maps) largest = std::max(largest, BorderedGrid(map).size());
  return largest;
}

/// Tells the map from others, and a maze from those dug before it.
inline std::uint64_t keyOfMap(const WorldView& world, const Map& map) {
  return map.maze ? hashWords(map.object, world.opening->seed, world.mazeWords()[map.maze->firstWord])
                  : map.object;
}

/// Calls `visit(column, standIn)` for the tiles of one row that have a class and are still there.
template <typename Visit>
void forEachTileInRow(const WorldView& world, const Map& map, std::uint32_t row, Visit&& visit) {
  for (const TileLayer& layer : map.touchableLayers) {
    for (std::uint32_t column = 0; column < map.columns; ++column) {
      const std::uint32_t cell = row * map.columns + column;
      const ObjectId standIn = map.kinds[kindAt(world, map, layer, cell)].standIn;
      if (standIn != none && !isGone(world, standIn, layer.firstTile + cell)) visit(column, standIn);
    }
  }
}

}  // namespace xge
