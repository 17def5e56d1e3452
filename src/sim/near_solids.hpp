#pragma once

#include "sim/frame.hpp"
#include "sim/shaping.hpp"
#include "sim/surroundings.hpp"
#include "sim/tile_effort.hpp"
#include "sim/tiles.hpp"

/// What would block an object, asked ahead of any touch.
namespace xge {

/// The sides of `self` at which `other` is solid to it now. Asking changes nothing, not even the next draw.
unsigned solidSides(Frame& frame, ObjectId self, ObjectId other);

inline unsigned solidSides(Frame& frame, ObjectId self, const Tile& tile) {
  const TileManner& manner = frame.model.mannersOf(self)[tile.standIn];
  return manner.isGuarded ? solidSides(frame, self, TileInView(frame.world, tile, TileInView::asOther).id)
                          : manner.stuckSides;
}

struct Solid {
  ObjectId id = none;         ///< For a tile, its stand-in.
  std::uint32_t tile = none;  ///< Its number.
  Shape shape;                ///< On the lap that is nearest to the trail's start.
  unsigned sides = 0;
};

/// Calls `test(solid)` for what is solid to `self` and may lie on the trail, until it gives true. The order
/// is not the same for all surroundings, and a solid may come twice.
template <typename Test>
bool anySolidAlong(Frame& frame, Surroundings& surroundings, ObjectId self, const Trail& trail, Test&& test) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  if (!model.objects[self].sticks || !frame.paths.isColliding(self)) return false;
  const Vec2 centre = trail.position + trail.size * 0.5;
  const auto testTile = [&](const Tile& tile) {
    frame.countTests(1, {self, self});
    const unsigned sides = solidSides(frame, self, tile);
    return sides != 0 && test(Solid{tile.standIn, tile.number, shapeBeside(model, tile, centre), sides});
  };
  if (model.objects[self].touchesTiles) {
    countCellsAlong(frame, self, trail);
    const auto isStuckTo = [manners = model.mannersOf(self)](ObjectId standIn) {
      return manners[standIn].stuckSides != 0;
    };
    if (anyTileAlong(world, trail, isStuckTo, testTile)) return true;
  }
  if (!model.familyOf(self).sticksToObjects) return false;

  std::vector<ObjectId>& near = frame.near;
  const std::size_t bottom = near.size();
  surroundings.findNear(self, Bounds::swept(trail.position, trail.size, trail.shift), near);
  frame.countTests(near.size() - bottom, {self, self});
  bool found = false;
  for (std::size_t place = bottom; place < near.size() && !found; ++place) {
    const ObjectId other = near[place];
    if (other == self || !frame.paths.isColliding(other) || model.areInLockstep(self, other)) continue;
    const unsigned sides = solidSides(frame, self, other);
    found = sides != 0 &&
            test(Solid{other, none, shapeBeside(world, other, frame.paths.position(other), centre), sides});
  }
  near.resize(bottom);
  return found;
}

/// Where the shape of `self`, moved by `shift`, would first be stopped by a solid that it does not overlap
/// now.
std::optional<Contact> firstBlock(Frame& frame, ObjectId self, const Shape& shape, Vec2 shift,
                                  const Solid& solid);

}  // namespace xge
