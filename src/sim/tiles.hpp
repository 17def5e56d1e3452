#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include "collide/bounds.hpp"
#include "sim/gone_tiles.hpp"
#include "sim/world_view.hpp"

/// Finding the tiles of a map as it is now.
namespace xge {

/// A box and how far it moves.
struct Trail {
  Vec2 position, size, shift;

  /// Also what lies flush with it.
  Trail padded(Vec2 more = {nearMargin, nearMargin}) const {
    return {position - more, size + more * 2, shift};
  }
};

/// The kind that a cell was given, whether or not it has been emptied since.
inline std::uint16_t kindAt(const WorldView& world, const Map& map, const TileLayer& layer,
                            std::uint32_t cell) {
  if (!map.maze) return layer.kinds[cell];
  const bool isOpen = (world.mazeWords()[map.maze->firstWord + 1 + wordOf(cell)] & bitOf(cell)) != 0;
  return isOpen ? map.maze->floor : map.maze->wall;
}

inline bool isGone(const WorldView& world, ObjectId standIn, std::uint32_t tile) {
  return world.tallyOf(standIn).gone != 0 && GoneTiles(world).has(tile);
}

inline Tile tileOf(const WorldView& world, const TileKind& kind, std::uint32_t number, Vec2 corner) {
  return {{corner + kind.offset, {}, world.model->looks[kind.look].size}, number, kind.look, kind.standIn};
}

const Map& mapOfTile(const Model& model, std::uint32_t number);
/// Nothing unless the cell was given a tile with a class. That may be gone.
std::optional<Tile> tileNumbered(const WorldView& world, std::uint32_t number);

/// Does nothing to one that is gone already.
void emptyTile(const WorldView& world, const Tile& tile);
/// Brings all its tiles back.
void restoreTiles(const WorldView& world, const Map& map);

/// For as long as this lives, one of a tile's stand-ins takes on its place and look.
class TileInView {
public:
  enum Role : std::uint8_t { asOther, asIt };

  TileInView(const WorldView& world, const Tile& tile, Role role)
      : id(tile.standIn + role), place_(world.tilesInView[role]), before_(std::exchange(place_, tile)) {}
  TileInView(const TileInView&) = delete;
  TileInView& operator=(const TileInView&) = delete;
  ~TileInView() { place_ = before_; }

  const ObjectId id;

private:
  Tile& place_;
  Tile before_;
};

/// The columns or rows that a stretch enters on its way. Lying flush with one is not entering it.
inline Range cellsEntered(const Map& map, Axis axis, double from, double length, double shift) {
  const double low = from - map.origin[axis] + (shift < 0 ? shift - nearMargin : tolerance / 2);
  const double high = from - map.origin[axis] + length + (shift > 0 ? shift + nearMargin : -tolerance / 2);
  const auto cellAt = [&](double place, double more) {
    return static_cast<std::uint32_t>(
        std::clamp<double>(place / map.cell[axis] + more, 0, map.cellsAlong(axis)));
  };
  return {cellAt(std::min(low, high), 0), cellAt(std::max(low, high), 1)};
}

/// Calls `test(row, columns)` for the cells that a trail enters, until it gives true. It knows no wrapping.
template <typename Test>
bool anyRowAlong(const Map& map, const Trail& trail, Test&& test) {
  const auto& [position, size, shift] = trail;
  const Range rows = cellsEntered(map, yAxis, position.y, size.y, shift.y);
  const Range columns = cellsEntered(map, xAxis, position.x, size.x, shift.x);
  const bool isLong = std::abs(shift.x) > map.cell.x && std::abs(shift.y) > map.cell.y;
  for (std::uint32_t row = rows.first; row < rows.end && !columns.empty(); ++row) {
    if (!isLong) {
      if (test(row, columns)) return true;
      continue;
    }
    const double top = map.cornerOf(0, row).y - position.y;
    const double one = std::clamp((top - size.y - nearMargin) / shift.y, 0.0, 1.0);
    const double other = std::clamp((top + map.cell.y + nearMargin) / shift.y, 0.0, 1.0);
    if (test(row, cellsEntered(map, xAxis, position.x + shift.x * std::min(one, other), size.x,
                               shift.x * std::abs(one - other)))) {
      return true;
    }
  }
  return false;
}

/// A test of rows that calls `test(tile)` for each tile whose stand-in is `wanted`, until it gives true.
template <typename Wanted, typename Test>
auto rowSearch(const WorldView& world, const Map& map, Wanted wanted, Test& test) {
  return [&world, &map, wanted, &test](std::uint32_t row, Range columns) {
    for (const TileLayer& layer : map.layers) {
      if (!layer.isTouchable) continue;
      for (std::uint32_t column = columns.first; column < columns.end; ++column) {
        const std::uint32_t cell = row * map.columns + column;
        const TileKind& kind = map.kinds[kindAt(world, map, layer, cell)];
        if (kind.standIn != none && wanted(kind.standIn) &&
            !isGone(world, kind.standIn, layer.firstTile + cell) &&
            test(tileOf(world, kind, layer.firstTile + cell, map.cornerOf(column, row)))) {
          return true;
        }
      }
    }
    return false;
  };
}

/// That search of the cells that a trail enters. In a world that wraps, a tile may come twice.
template <typename Wanted, typename Test>
bool anyTileAlong(const WorldView& world, const Map& map, const Trail& trail, Wanted&& wanted, Test&& test) {
  const auto inRow = rowSearch(world, map, wanted, test);
  if (!world.model->wrap.any()) return anyRowAlong(map, trail, inRow);
  const Vec2 reach{std::abs(trail.shift.x), std::abs(trail.shift.y)};
  const Vec2 corner = trail.position + (trail.shift - reach) * 0.5;
  return world.model->wrap.anyLap(
      corner, trail.size + reach, map.origin, map.size(),
      [&](Vec2 lap) {
        return anyRowAlong(map, {trail.position + lap, trail.size, trail.shift}, inRow);
      },
      [&] {
        return anyRowAlong(map, {map.origin, map.size()}, inRow);
      });
}

/// The same, on all the active maps.
template <typename Wanted, typename Test>
bool anyTileAlong(const WorldView& world, const Trail& trail, Wanted&& wanted, Test&& test) {
  return std::ranges::any_of(world.model->maps, [&](const Map& map) {
    return world.active(map.object) && anyTileAlong(world, map, trail, wanted, test);
  });
}

}  // namespace xge
