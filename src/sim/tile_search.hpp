#pragma once

#include <algorithm>
#include <functional>

#include "sim/reader.hpp"
#include "sim/tiles.hpp"

/// The tiles among the targets of questions and commands.
namespace xge {

// Passing over a cell costs far less than testing a pair.
constexpr std::size_t cellsPassedForATest = 8;

inline bool mayHaveTiles(const Reader& reader, const Whom& target) {
  return target.hasTiles &&
         (target.who == Who::fixed || reader.world.model->isStandIn(reader.objectsOf(target).first));
}

inline bool isAmong(const Reader& reader, const Whom& target, ObjectId standIn) {
  return target.objects.contains(standIn) ||
         std::ranges::any_of(target.runs.of(reader.program->runs),
                             [&](Range run) { return run.contains(standIn); });
}

/// Gives `isAmong` for one search. It remembers its last yes and its last no, since cells are much alike.
inline auto amongTarget(const Reader& reader, const Whom& target) {
  return [&reader, &target, wanted = none, unwanted = none](ObjectId standIn) mutable {
    if (standIn == wanted || standIn == unwanted) return standIn == wanted;
    const bool isWanted = isAmong(reader, target, standIn);
    (isWanted ? wanted : unwanted) = standIn;
    return isWanted;
  };
}

/// Of a target that is `other` or `it`, and a tile. Null if that is gone.
inline const Tile* tileAtHand(const Reader& reader, const Whom& target) {
  const Tile& tile = reader.world.tileOf(reader.objectsOf(target).first);
  return isGone(reader.world, tile.standIn, tile.number) ? nullptr : &tile;
}

/// Calls `test(map, standIn)` for each of a fixed target's classes that has tiles left on a map whose bit in
/// `among(flags)` is set, map by map, until it gives true.
template <typename Among, typename Test>
bool anyClassLeft(const Reader& reader, const Whom& target, Among among, Test&& test) {
  const WorldView& world = reader.world;
  const Model& model = *world.model;
  for (const Range run : reader.program->runsOf(target, target.objects)) {
    for (ObjectId standIn = std::max(run.first, model.firstStandIn); standIn < run.end;
         standIn += standInsForAClass) {
      const Map& map = model.mapOfStandIn(standIn);
      if ((std::invoke(among, world.flags[wordOf(map.object)]) & bitOf(map.object)) != 0 &&
          world.tallyOf(standIn).left() != 0 && test(map, standIn)) {
        return true;
      }
    }
  }
  return false;
}

/// Calls `test(map)` once for each of those maps.
template <typename Among, typename Test>
bool anyMapWith(const Reader& reader, const Whom& target, Among among, Test&& test) {
  const Map* last = nullptr;
  return anyClassLeft(reader, target, among, [&](const Map& map, ObjectId) {
    return std::exchange(last, &map) != &map && test(map);
  });
}

template <typename Among>
std::uint32_t countTiles(const Reader& reader, const Whom& target, Among among) {
  if (!mayHaveTiles(reader, target)) return 0;
  if (target.who != Who::fixed) return tileAtHand(reader, target) == nullptr ? 0 : 1;
  std::uint32_t count = 0;
  anyClassLeft(reader, target, among, [&](const Map&, ObjectId standIn) {
    count += reader.world.tallyOf(standIn).left();
    return false;
  });
  return count;
}

/// Calls `test(tile)` for each of those, in order, until it gives true.
template <typename Among, typename Test>
bool anyTileOf(const Reader& reader, const Whom& target, Among among, std::uint32_t site, Test&& test) {
  if (!mayHaveTiles(reader, target)) return false;
  if (target.who != Who::fixed) {
    return tileAtHand(reader, target) != nullptr && test(Tile(*tileAtHand(reader, target)));
  }
  auto wanted = amongTarget(reader, target);
  return anyMapWith(reader, target, among, [&](const Map& map) {
    reader.senses.spend(map.tiles().size() / cellsPassedForATest, site);
    return anyTileOnLap(reader.world, map, {map.origin, map.size}, wanted, test);
  });
}

/// The same for the active ones that a trail enters.
template <typename Test>
bool anyTileNear(const Reader& reader, const Whom& target, const Trail& trail, std::uint32_t site,
                 Test&& test) {
  if (!mayHaveTiles(reader, target)) return false;
  if (target.who != Who::fixed) return anyTileOf(reader, target, &Flags::active, site, test);
  return anyMapWith(reader, target, &Flags::active, [&](const Map& map) {
    const double cells =
        (trail.size.x * trail.size.y + (std::abs(trail.shift.x) + std::abs(trail.shift.y)) * map.cell.x) *
        map.perPixel.x * map.perPixel.y;
    reader.senses.spend(
        1 + static_cast<std::size_t>(std::min<double>(cells, map.cellCount())) / cellsPassedForATest, site);
    return anyTileAlong(reader.world, map, trail, amongTarget(reader, target), test);
  });
}

/// The same for those that may cover a point.
template <typename Test>
bool anyTileAt(const Reader& reader, const Whom& target, Vec2 point, std::uint32_t site, Test&& test) {
  const WorldView& world = reader.world;
  if (target.who != Who::fixed || world.model->wrap.any()) {
    return anyTileNear(reader, target, Trail{point}.padded(), site, test);
  }
  for (const Map& map : world.header->activeMaps.of(world.model->maps)) {
    reader.senses.spend(1, site);
    const auto cellAlong = [&](Axis axis) {
      auto cell = static_cast<std::int64_t>((point[axis] - map.origin[axis]) * map.perPixel[axis]);
      // The product may have been rounded across a side of the cell.
      cell += point[axis] >= map.origin[axis] + static_cast<double>(cell + 1) * map.cell[axis] ? 1 : 0;
      cell -= point[axis] < map.origin[axis] + static_cast<double>(cell) * map.cell[axis] ? 1 : 0;
      return static_cast<std::uint64_t>(cell);
    };
    const std::uint64_t column = cellAlong(xAxis);
    const std::uint64_t row = cellAlong(yAxis);
    if (column >= map.columns || row >= map.rows || !world.active(map.object)) continue;
    const auto cell = static_cast<std::uint32_t>(row * map.columns + column);
    for (const TileLayer& layer : map.touchableLayers) {
      const TileKind& kind = map.kinds[kindAt(world, map, layer, cell)];
      if (kind.standIn != none && isAmong(reader, target, kind.standIn) &&
          !isGone(world, kind.standIn, layer.firstTile + cell) &&
          test(tileOf(kind, layer.firstTile + cell,
                      map.cornerOf(static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(row))))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace xge
