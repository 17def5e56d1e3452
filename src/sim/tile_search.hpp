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

/// Of a target that is `other` or `it`, and a tile. Null if that is gone.
inline const Tile* tileAtHand(const Reader& reader, const Whom& target) {
  const Tile& tile = reader.world.tileOf(reader.objectsOf(target).first);
  return isGone(reader.world, tile.standIn, tile.number) ? nullptr : &tile;
}

/// How many of a target's tiles are left on the maps whose bit in `among(flags)` is set.
template <typename Among>
std::uint32_t countTiles(const Reader& reader, const Whom& target, const Map& map, Among among) {
  const WorldView& world = reader.world;
  if ((std::invoke(among, world.flags[wordOf(map.object)]) & bitOf(map.object)) == 0) return 0;
  std::uint32_t count = 0;
  for (ObjectId standIn = map.standIns.first; standIn < map.standIns.end; standIn += standInsForAClass) {
    if (isAmong(reader, target, standIn)) count += world.tallyOf(standIn).left();
  }
  return count;
}

template <typename Among>
std::uint32_t countTiles(const Reader& reader, const Whom& target, Among among) {
  if (!mayHaveTiles(reader, target)) return 0;
  if (target.who != Who::fixed) return tileAtHand(reader, target) == nullptr ? 0 : 1;
  std::uint32_t count = 0;
  for (const Map& map : reader.world.model->maps) count += countTiles(reader, target, map, among);
  return count;
}

/// Calls `test(tile)` for each of those, in order, until it gives true.
template <typename Among, typename Test>
bool anyTileOf(const Reader& reader, const Whom& target, Among among, std::uint32_t site, Test&& test) {
  if (!mayHaveTiles(reader, target)) return false;
  if (target.who != Who::fixed) {
    return tileAtHand(reader, target) != nullptr && test(Tile(*tileAtHand(reader, target)));
  }
  const WorldView& world = reader.world;
  for (const Map& map : world.model->maps) {
    if (countTiles(reader, target, map, among) == 0) continue;
    reader.senses.spend(map.tiles().size() / cellsPassedForATest, site);
    const auto wanted = [&](ObjectId standIn) { return isAmong(reader, target, standIn); };
    if (anyTileOnLap(world, map, {map.origin, map.size()}, wanted, test)) return true;
  }
  return false;
}

/// The same for the active ones that a trail enters.
template <typename Test>
bool anyTileNear(const Reader& reader, const Whom& target, const Trail& trail, std::uint32_t site,
                 Test&& test) {
  if (!mayHaveTiles(reader, target)) return false;
  if (target.who != Who::fixed) return anyTileOf(reader, target, &Flags::active, site, test);
  return std::ranges::any_of(reader.world.model->maps, [&](const Map& map) {
    if (countTiles(reader, target, map, &Flags::active) == 0) return false;
    const double cells =
        (trail.size.x * trail.size.y + (std::abs(trail.shift.x) + std::abs(trail.shift.y)) * map.cell.x) /
        (map.cell.x * map.cell.y);
    reader.senses.spend(
        1 + static_cast<std::size_t>(std::min<double>(cells, map.cellCount())) / cellsPassedForATest, site);
    return anyTileAlong(
        reader.world, map, trail, [&](ObjectId standIn) { return isAmong(reader, target, standIn); }, test);
  });
}

}  // namespace xge
