#include "sim/blocks.hpp"

#include <algorithm>

namespace xge {
namespace {

Vec2 least(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
Vec2 most(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

Extent extentOf(const WorldView& world, const IdSet& block) {
  Extent extent;
  bool first = true;
  for (const auto& word : block) {
    forEachBit(word.index, word.bits & world.flags[word.index].tangible(), [&](ObjectId id) {
      const auto& [position, velocity, size] = world.bodies[id];
      extent = first ? Extent{position, position, velocity, velocity, size}
                     : Extent{least(extent.leastPosition, position), most(extent.mostPosition, position),
                              least(extent.leastVelocity, velocity), most(extent.mostVelocity, velocity),
                              most(extent.mostSize, size)};
      first = false;
    });
  }
  return extent;
}

}  // namespace

void measureExtents(const WorldView& world) {
  for (std::size_t block = 0; block < world.model->blocks.size(); ++block) {
    world.extents()[block] = extentOf(world, world.model->blocks[block]);
  }
  world.header->extentsStale = false;
}

}  // namespace xge
