#include "sim/shaping.hpp"

#include <algorithm>

namespace xge {

void addHull(const WorldView& world, ObjectId id, Shape& shape) {
  shape.hull = world.lookOf(id).hull.get();
  shape.mirrored = world.mirrored(id);
  if (shape.hull != nullptr && shape.hull->turns()) {
    shape.up = portable::headingVector(world.wholeDegrees(id));
  }
  // Masks are laid out from the object's own corner.
  if (!world.model->objects[id].pixel) shape.simplify();
}

Shape onClosestLap(const Wrap& wrap, const Shape& shape, const Shape& other) {
  Shape closest = shape;
  double least = separation(other, shape);
  const auto offer = [&](Vec2 lap) {
    const double gap = isZero(lap) ? least : separation(other, shape.movedBy(lap));
    if (gap < least) closest = shape.movedBy(lap);
    least = std::min(least, gap);
    return false;
  };
  wrap.anyLap(shape.figure.position, shape.figure.size, other.figure.position, other.figure.size, offer,
              [] { return false; });
  return closest;
}

}  // namespace xge
