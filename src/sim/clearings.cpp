#include "sim/clearings.hpp"

#include <algorithm>
#include <limits>

#include "sim/hasher.hpp"
#include "sim/route_grid.hpp"

namespace xge {
namespace {

/// How many cells a clearing is widened by each way, at most.
constexpr std::uint32_t reach = 6;
constexpr std::uint32_t mostMaps = 8;

/// Whether no other lap of the map, or of one that does the same, lies over it.
bool keepsToOneLap(const Map& map, const Wrap& wrap) {
  const auto along = [&](Axis axis) {
    return wrap.period[axis] == 0 ||
           (map.origin[axis] >= 0 && map.origin[axis] + map.size[axis] <= wrap.period[axis]);
  };
  return along(xAxis) && along(yAxis);
}

}  // namespace

void Clearings::surveyAfresh(const WorldView& world) {
  const Range active = world.header->activeMaps;
  std::uint64_t key = 0;
  bool isPlain = !active.empty() && active.size() <= mostMaps;
  areFlat_ = !world.model->wrap.any();
  double bottom = -std::numeric_limits<double>::infinity();
  for (std::uint32_t index = active.first; isPlain && index < active.end; ++index) {
    const Map& map = world.model->maps[index];
    if (active.size() > 1 && !world.active(map.object)) continue;
    isPlain = map.origin.y >= bottom && keepsToOneLap(map, world.model->wrap);
    bottom = map.origin.y + map.size.y;
    areFlat_ &= map.touchableLayers.size() == 1;
    key = active.size() == 1 ? keyOfMap(world, map) : hashWords(key, keyOfMap(world, map), 1);
  }
  surveyed_ = active.size() == 1 && !world.model->maps[active.first].maze ? active : Range{none, none};
  terrain_ = isPlain ? key << 2U | 3U : noTerrain;
}

void Clearings::find(const WorldView& world, ObjectId id, const Trail& trail) {
  if (!areInUse()) return;
  const auto maps = world.header->activeMaps.of(world.model->maps);
  const auto found = std::ranges::find_if(maps, [&](const Map& each) {
    return trail.position.y < each.origin.y + each.size.y && world.active(each.object);
  });
  if (found == maps.end()) return;
  const Map& map = *found;
  const TileManners manners = world.model->mannersOf(id);
  // Tiles that are gone count too, since they may come back.
  const auto isClear = [&](Range columns, Range rows) {
    for (const TileLayer& layer : map.touchableLayers) {
      for (std::uint32_t row = rows.first; row < rows.end; ++row) {
        for (std::uint32_t column = columns.first; column < columns.end; ++column) {
          const ObjectId standIn = map.kinds[kindAt(world, map, layer, row * map.columns + column)].standIn;
          if (standIn != none && manners[standIn].hasRule) return false;
        }
      }
    }
    return true;
  };
  const Cells entered = cellsEntered(map, trail);
  Range columns = entered.columns;
  Range rows = entered.rows;
  if (columns.empty() || rows.empty() || columns.size() > reach || rows.size() > reach ||
      !isClear(columns, rows)) {
    return;
  }
  const auto widen = [&](Range& cells, Axis axis, auto isClearAt) {
    if (trail.shift[axis] > 0) {
      const std::uint32_t last = std::min<std::uint32_t>(cells.end + reach, map.cellsAlong(axis));
      while (cells.end < last && isClearAt(cells.end)) ++cells.end;
    } else if (trail.shift[axis] < 0) {
      const std::uint32_t first = cells.first - std::min(cells.first, reach);
      while (cells.first > first && isClearAt(cells.first - 1)) --cells.first;
    }
  };
  if (std::abs(trail.shift.y) > std::abs(trail.shift.x)) {
    widen(rows, yAxis, [&](std::uint32_t row) { return isClear(columns, {row, row + 1}); });
  }
  widen(columns, xAxis, [&](std::uint32_t column) { return isClear({column, column + 1}, rows); });
  clearings_[id] = {map.cornerOf(columns.first, rows.first), map.cornerOf(columns.end, rows.end), terrain_};
}

}  // namespace xge
