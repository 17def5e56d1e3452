#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include "collide/trail.hpp"
#include "sim/gone_tiles.hpp"
#include "sim/world_view.hpp"

/// Finding the tiles of a map as it is now.
namespace xge {

/// The kind that a cell was given, whether or not it has been emptied since.
inline std::uint16_t kindAt(const WorldView& world, const Map& map, const TileLayer& layer,
                            std::uint32_t cell) {
  if (layer.kinds[cell] != map.undug) return layer.kinds[cell];
  if (map.maze->rooms != nullptr) {
    const Bits word = world.mazeWords()[map.maze->firstKindWord + cell / Maze::kindsInAWord];
    return static_cast<std::uint16_t>(word >> (cell % Maze::kindsInAWord * Maze::bitsForAKind));
  }
  const bool isOpen = (world.mazeWords()[map.maze->firstWord + 1 + wordOf(cell)] & bitOf(cell)) != 0;
  return isOpen ? map.maze->floor : map.maze->wall;
}

inline bool isGone(const WorldView& world, ObjectId standIn, std::uint32_t tile) {
  return world.tallyOf(standIn).gone != 0 && GoneTiles(world).has(tile);
}

inline Tile tileOf(const TileKind& kind, std::uint32_t number, Vec2 corner) {
  return {{corner + kind.offset, {}, kind.size}, number, kind.look, kind.standIn};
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

struct Cells {
  Range columns, rows;
};

/// Those that a trail's bounds enter. Lying flush with one is not entering it.
inline Cells cellsEntered(const Map& map, const Trail& trail) {
  constexpr Duo flush{tolerance / 2, tolerance / 2};
  const Duo shift = duoOf(trail.shift);
  const Duo start = duoOf(trail.position) - duoOf(map.origin);
  const Duo low = start + (shift < 0 ? shift - nearMargin : flush);
  const Duo high = start + duoOf(trail.size) + (shift > 0 ? shift + nearMargin : -flush);
  const Duo last{static_cast<double>(map.columns), static_cast<double>(map.rows)};
  const Duo first = leastOf(mostOf(leastOf(low, high) * duoOf(map.perPixel), Duo{}), last);
  const Duo end = leastOf(mostOf(mostOf(low, high) * duoOf(map.perPixel) + 1, Duo{}), last);
  const auto along = [&](Axis axis) {
    return Range{static_cast<std::uint32_t>(first[axis]), static_cast<std::uint32_t>(end[axis])};
  };
  return {along(xAxis), along(yAxis)};
}

/// Those of one row that a trail enters as it passes that row aslant.
Range columnsEntered(const Map& map, const Trail& trail, std::uint32_t row);

/// Calls `test(row, columns)` for the cells that a trail enters, until it gives true. It knows no wrapping.
template <typename Test>
[[gnu::always_inline]] inline bool anyRowAlong(const Map& map, const Trail& trail, Test&& test) {
  const auto [columns, rows] = cellsEntered(map, trail);
  const bool isLong =
      rows.size() > 2 && std::abs(trail.shift.x) > map.cell.x && std::abs(trail.shift.y) > map.cell.y;
  for (std::uint32_t row = rows.first; row < rows.end; ++row) {
    if (test(row, isLong ? columnsEntered(map, trail, row) : columns)) return true;
  }
  return false;
}

/// Calls `test(tile)` for each tile that a trail enters and whose stand-in is `wanted`, until it gives true.
/// It knows no wrapping.
template <typename Wanted, typename Test>
bool anyTileOnLap(const WorldView& world, const Map& map, const Trail& trail, Wanted& wanted, Test& test) {
  return anyRowAlong(map, trail, [&](std::uint32_t row, Range columns) {
    for (const TileLayer& layer : map.touchableLayers) {
      const std::uint32_t first = row * map.columns;
      for (std::uint32_t cell = first + columns.first; cell < first + columns.end; ++cell) {
        const std::uint16_t number = kindAt(world, map, layer, cell);
        if (number == 0) continue;
        const TileKind& kind = map.kinds[number];
        if (kind.standIn != none && wanted(kind.standIn) &&
            !isGone(world, kind.standIn, layer.firstTile + cell) &&
            test(tileOf(kind, layer.firstTile + cell, map.cornerOf(cell - first, row)))) {
          return true;
        }
      }
    }
    return false;
  });
}

template <typename Wanted, typename Test>
[[gnu::noinline]] bool anyTileOnEachLap(const WorldView& world, const Map& map, const Trail& trail,
                                        Wanted& wanted, Test& test) {
  const Trail whole = trail.whole();
  return world.model->wrap.anyLap(
      whole.position, whole.size, map.origin, map.size,
      [&](Vec2 lap) {
        return anyTileOnLap(world, map, {trail.position + lap, trail.size, trail.shift}, wanted, test);
      },
      [&] {
        return anyTileOnLap(world, map, {map.origin, map.size}, wanted, test);
      });
}

inline bool mayEnter(const Map& map, const Trail& trail) {
  const Duo reach = absOf(duoOf(trail.shift)) + nearMargin;
  const Duo start = duoOf(trail.position) - duoOf(map.origin);
  return !onEitherAxis(mostOf(-start - duoOf(trail.size), start - duoOf(map.size)) > reach);
}

/// The same on every lap, so that in a world that wraps a tile may come twice.
template <typename Wanted, typename Test>
bool anyTileAlong(const WorldView& world, const Map& map, const Trail& trail, Wanted&& wanted, Test&& test) {
  const Wrap& wrap = world.model->wrap;
  if (!wrap.any()) return mayEnter(map, trail) && anyTileOnLap(world, map, trail, wanted, test);
  const Duo reach = absOf(duoOf(trail.shift)) + nearMargin;
  const Duo start = duoOf(trail.position) - duoOf(map.origin);
  const Duo period = duoOf(wrap.period);
  const Duo needed = mostOf(duoOf(map.size) - start, start + duoOf(trail.size)) + reach;
  return onEitherAxis((period == 0 ? needed + 1 : period) <= needed)
             ? anyTileOnEachLap(world, map, trail, wanted, test)
             : anyTileOnLap(world, map, trail, wanted, test);
}

/// The same, on all the active maps.
template <typename Wanted, typename Test>
bool anyTileAlong(const WorldView& world, const Trail& trail, Wanted&& wanted, Test&& test) {
  for (const Map& map : world.header->activeMaps.of(
           world.model->maps)) {  // NOLINT(*-anyofallof): it unrolls what is mostly one
    if (world.active(map.object) && anyTileAlong(world, map, trail, wanted, test)) return true;
  }
  return false;
}

}  // namespace xge
