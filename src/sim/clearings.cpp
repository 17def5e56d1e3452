#include "sim/clearings.hpp"

#include "sim/route_grid.hpp"

namespace xge {
namespace {

/// How many cells a clearing is widened by each way, at most.
constexpr std::uint32_t reach = 6;

}  // namespace

void Clearings::survey(const WorldView& world) {
  const Range active = world.header->activeMaps;
  const bool isPlain = active.size() == 1 && !world.model->wrap.any();
  map_ = isPlain ? &world.model->maps[active.first] : nullptr;
  isWhole_ = isPlain && map_->touchableLayers.size() == 1 && world.header->goneCount == 0;
  terrain_ = map_ == nullptr ? 1 : keyOfMap(world, *map_) << 2U | 3U;
}

void Clearings::find(const WorldView& world, ObjectId id, const Trail& trail) {
  if (map_ == nullptr) return;
  const Map& map = *map_;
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
  Range columns = cellsEntered(map, xAxis, trail.position.x, trail.size.x, trail.shift.x);
  const Range rows = cellsEntered(map, yAxis, trail.position.y, trail.size.y, trail.shift.y);
  if (columns.empty() || rows.empty() || columns.size() > reach || rows.size() > reach ||
      !isClear(columns, rows)) {
    return;
  }
  if (trail.shift.x > 0) {
    const std::uint32_t last = std::min(columns.end + reach, map.columns);
    while (columns.end < last && isClear({columns.end, columns.end + 1}, rows)) ++columns.end;
  } else if (trail.shift.x < 0) {
    const std::uint32_t first = columns.first - std::min(columns.first, reach);
    while (columns.first > first && isClear({columns.first - 1, columns.first}, rows)) --columns.first;
  }
  clearings_[id] = {map.cornerOf(columns.first, rows.first), map.cornerOf(columns.end, rows.end), terrain_};
}

}  // namespace xge
