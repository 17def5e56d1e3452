#pragma once

#include <vector>

#include "sim/world_view.hpp"

namespace xge {

/// Whether a game has maps, or more than the window shows. Random keys then seldom lead to a touch, so the
/// search is told more: see `Approach`.
inline bool isRoamed(const Model& model) {
  return !model.maps.empty() || model.world.x > model.window.x || model.world.y > model.window.y;
}

/// How far one object has to go to touch the nearest of some objects or tiles. On a map it goes round the
/// tiles that it sticks to; it takes no account of gravity or of solid objects.
class Approach {
public:
  Approach(const Model& model, ObjectId seeker, const Filter& goals);

  /// In cells of the map that it is on, or else in sixteenths of the window's width.
  double stepsLeft(const WorldView& world) const;

private:
  /// The middles of the first few that are active.
  std::vector<Vec2> goalsIn(const WorldView& world) const;
  double stepsOnMap(const WorldView& world, const Map& map, Vec2 from, const std::vector<Vec2>& goals) const;

  ObjectId seeker_;
  std::vector<Range> objects_;
  std::vector<bool> isGoal_, isWall_;  ///< By class of tile.
};

}  // namespace xge
