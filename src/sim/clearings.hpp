#pragma once

#include <cstdint>
#include <vector>

#include "collide/geometry.hpp"
#include "sim/tiles.hpp"

namespace xge {

/// Remembers, for each object, a box round where it was that holds no tile which it has a rule for. Most
/// frames then need not look at the map. A clearing depends only on what it is filed under, so it changes no
/// result.
class Clearings {
public:
  struct Floor {
    Tile tile;
    Figure box;
    std::uint64_t terrain = 0;
  };

  explicit Clearings(const Model& model)
      : clearings_(model.tileTouchers.empty() ? 0 : model.movableCount),
        floors_(model.standers.empty() ? 0 : model.movableCount) {}

  /// Call before each move, once the maps are as they will be during it.
  void survey(const WorldView& world);
  /// They are not unless each active map lies below the one before, and within any joined edges.
  bool areInUse() const { return terrain_ != noTerrain; }
  void wipe() {
    clearings_.assign(clearings_.size(), {});
    floors_.assign(floors_.size(), {});
  }

  /// Whether the trail of the object's box is known to enter no such tile.
  bool holds(ObjectId id, const Trail& trail) const {
    const Clearing& clearing = clearings_[id];
    Vec2 low = trail.position;
    Vec2 high = trail.position + trail.size;
    // Flush with a side it is still inside, unless it heads that way, however slowly.
    for (const Axis axis : {xAxis, yAxis}) {
      const double shift = trail.shift[axis];
      if (shift < 0) {
        low[axis] += shift - 2 * nearMargin;
      } else if (shift > 0) {
        high[axis] += shift + 2 * nearMargin;
      }
    }
    return clearing.terrain == terrain_ && low.x >= clearing.least.x && low.y >= clearing.least.y &&
           high.x <= clearing.most.x && high.y <= clearing.most.y;
  }
  /// The tile that the object last stood on, if the map is as it was then.
  const Floor* floorOf(ObjectId id) const {
    return floors_[id].terrain == terrain_ && isWhole_ ? &floors_[id] : nullptr;
  }
  void noteFloor(ObjectId id, const Tile& tile, const Figure& box) {
    if (areInUse()) floors_[id] = {tile, box, terrain_};
  }

  /// Call when a search along the trail has found nothing.
  void find(const WorldView& world, ObjectId id, const Trail& trail);

private:
  static constexpr std::uint64_t noTerrain = 1;

  struct Clearing {
    Vec2 least, most;
    std::uint64_t terrain = 0;  ///< Even, and so no terrain's, until it is found.
  };

  std::vector<Clearing> clearings_;
  std::vector<Floor> floors_;
  bool isWhole_ = false;  ///< Each map has one layer to touch, and none has lost a tile.
  std::uint64_t terrain_ = noTerrain;
};

}  // namespace xge
