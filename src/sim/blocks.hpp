#pragma once

#include <cstdint>

#include "collide/bounds.hpp"
#include "sim/world_view.hpp"

/// A lockstep block is culled as one, against the world's edges and against other objects. Its extent is
/// measured only after a command has changed a member. While `Header::extentsStale` is set, nothing is
/// culled.
namespace xge {

void measureExtents(const WorldView& world);

/// Rounding keeps order, so limits that move by the extreme velocities stay limits.
inline void moveExtents(const WorldView& world) {
  for (Extent& extent : world.extents()) {
    extent.leastPosition = extent.leastPosition + extent.leastVelocity;
    extent.mostPosition = extent.mostPosition + extent.mostVelocity;
  }
}

/// Both take `none`, and then give false.
inline bool isClearOfEdges(const WorldView& world, std::uint32_t block) {
  if (block == none || world.header->extentsStale) return false;
  const Extent& extent = world.extents()[block];
  const Vec2 room = world.model->world - extent.mostSize;
  return extent.leastPosition.x >= 0 && extent.leastPosition.y >= 0 && extent.mostPosition.x <= room.x &&
         extent.mostPosition.y <= room.y;
}

inline bool staysClearOf(const WorldView& world, std::uint32_t block, const Bounds& area) {
  if (block == none || world.header->extentsStale) return false;
  const Extent& extent = world.extents()[block];
  Bounds reach = Bounds::swept(extent.leastPosition, {}, extent.leastVelocity);
  reach.include(Bounds::swept(extent.mostPosition, extent.mostSize, extent.mostVelocity));
  return !reach.meets(area);
}

}  // namespace xge
