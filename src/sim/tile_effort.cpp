#include "sim/tile_effort.hpp"

#include <algorithm>

#include "sim/tile_search.hpp"

namespace xge {

void countCellsOfLongTrail(Frame& frame, ObjectId id, const Trail& trail) {
  for (const Map& map : frame.world.header->activeMaps.of(frame.model.maps)) {
    if (!frame.world.active(map.object) || (!frame.model.wrap.any() && !mayEnter(map, trail))) continue;
    const auto inCells = [&](Vec2 length, Axis axis) {
      return std::min<double>(std::abs(length[axis]) * map.perPixel[axis], map.cellsAlong(axis));
    };
    const Vec2 size{inCells(trail.size, xAxis) + 1, inCells(trail.size, yAxis) + 1};
    const double swept =
        size.x * size.y + inCells(trail.shift, xAxis) * size.y + inCells(trail.shift, yAxis) * size.x;
    const auto cells = static_cast<std::size_t>(std::min<double>(swept, map.cellCount()));
    frame.countTests(cells * map.touchableLayers.size() / cellsPassedForATest, {id, id});
  }
}

}  // namespace xge
