#pragma once

#include <cstdint>
#include <vector>

#include "sim/tiles.hpp"

namespace xge {

/// Remembers, for each object, a box round where it was that holds no tile which it has a rule for. Most
/// frames then need not look at the map. A clearing depends only on what it is filed under, so it changes no
/// result.
class Clearings {
public:
  explicit Clearings(const Model& model) : clearings_(model.tileTouchers.empty() ? 0 : model.movableCount) {}

  /// Call before each move.
  void survey(const WorldView& world);
  void wipe() { clearings_.assign(clearings_.size(), {}); }

  /// Whether the trail of the object's box is known to enter no such tile.
  bool holds(ObjectId id, const Trail& trail) const {
    const Clearing& clearing = clearings_[id];
    const auto along = [&](Axis axis) {
      const double shift = trail.shift[axis];
      // Flush with a side it is still inside, as long as it does not head that way.
      const double low = trail.position[axis] + (shift < 0 ? shift - 2 * nearMargin : 0);
      const double high = trail.position[axis] + trail.size[axis] + (shift > 0 ? shift + 2 * nearMargin : 0);
      return static_cast<int>(low >= clearing.least[axis]) & static_cast<int>(high <= clearing.most[axis]);
    };
    return (static_cast<int>(clearing.terrain == terrain_) & along(xAxis) & along(yAxis)) != 0;
  }
  /// Call when a search along the trail has found nothing.
  void find(const WorldView& world, ObjectId id, const Trail& trail);

private:
  struct Clearing {
    Vec2 least, most;
    std::uint64_t terrain = 0;  ///< Even, and so no terrain's, until it is found.
  };

  std::vector<Clearing> clearings_;
  const Map* map_ = nullptr;  ///< The one that is active, if there is just one.
  std::uint64_t terrain_ = 1;
};

}  // namespace xge
