#pragma once

#include "collide/shapes.hpp"
#include "sim/world_view.hpp"

/// What objects and tiles collide as.
namespace xge {

/// Gives an object's figure its hull.
void addHull(const WorldView& world, ObjectId id, Shape& shape);

inline Shape shapeAt(const WorldView& world, ObjectId id, Vec2 position) {
  Shape shape{{position, world.body(id).size, world.isRound(id)}};
  if (world.model->objects[id].hasHull) addHull(world, id, shape);
  return shape;
}

inline Shape shapeOf(const Model& model, const Tile& tile) {
  const Look& look = model.looks[tile.look];
  return Shape{{tile.body.position, tile.body.size, look.round}, look.hull.get()}.simplified();
}

/// The shape on the lap whose centre is nearest to a point.
inline Shape beside(const Model& model, const Shape& shape, Vec2 point) {
  return model.wrap.any() ? shape.movedBy(model.wrap.lapNear(point - shape.figure.centre())) : shape;
}

/// Whether two figures are so large that they may meet on several laps at once.
inline bool spanAPeriod(const Wrap& wrap, const Figure& a, const Figure& b) {
  const Vec2 both = a.size + b.size + Vec2{1, 1};
  return (wrap.period.x != 0 && both.x > wrap.period.x) || (wrap.period.y != 0 && both.y > wrap.period.y);
}

Shape onClosestLap(const Wrap& wrap, const Shape& shape, const Shape& other);

/// The shape on the lap that comes closest to another.
inline Shape beside(const Model& model, const Shape& shape, const Shape& other) {
  if (!model.wrap.any()) return shape;
  const Shape near = beside(model, shape, other.figure.centre());
  return spanAPeriod(model.wrap, shape.figure, other.figure) ? onClosestLap(model.wrap, near, other) : near;
}

}  // namespace xge
