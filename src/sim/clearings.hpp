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
  void survey(const WorldView& world) {
    if (world.header->activeMaps != surveyed_) surveyAfresh(world);
  }
  /// They are not unless each active map lies below the one before, and within any joined edges.
  bool areInUse() const { return terrain_ != noTerrain; }
  void wipe() {
    clearings_.assign(clearings_.size(), {});
    floors_.assign(floors_.size(), {});
  }

  /// Whether the trail of the object's box is known to enter no such tile.
  bool holds(ObjectId id, const Trail& trail) const {
    const Clearing& clearing = clearings_[id];
    const Duo shift = duoOf(trail.shift);
    // Flush with a side it is still inside, unless it heads that way, however slowly.
    const Duo low = duoOf(trail.position) + (shift < 0 ? shift - 2 * nearMargin : Duo{});
    const Duo high = duoOf(trail.position) + duoOf(trail.size) + (shift > 0 ? shift + 2 * nearMargin : Duo{});
    return clearing.terrain == terrain_ &&
           !onEitherAxis(mostOf(duoOf(clearing.least) - low, high - duoOf(clearing.most)) > 0);
  }
  /// The tile that the object last stood on, if the maps are those that they were then. It may be gone.
  const Floor* floorOf(ObjectId id) const {
    return floors_[id].terrain == terrain_ && areFlat_ ? &floors_[id] : nullptr;
  }
  void noteFloor(ObjectId id, const Tile& tile, const Figure& box) {
    if (areInUse()) floors_[id] = {tile, box, terrain_};
  }

  /// Call when a search along the trail has found nothing.
  void find(const WorldView& world, ObjectId id, const Trail& trail);

private:
  static constexpr std::uint64_t noTerrain = 1;

  void surveyAfresh(const WorldView& world);

  struct Clearing {
    Vec2 least, most;
    std::uint64_t terrain = 0;  ///< Even, and so no terrain's, until it is found.
  };

  std::vector<Clearing> clearings_;
  std::vector<Floor> floors_;
  bool areFlat_ = false;        ///< Each map has one layer to touch, and the world does not wrap.
  Range surveyed_{none, none};  ///< The map, if it was the only one and no maze.
  std::uint64_t terrain_ = noTerrain;
};

}  // namespace xge
