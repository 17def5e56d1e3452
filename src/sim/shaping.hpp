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
  Shape shape{{tile.body.position, tile.body.size, look.round}, look.hull.get()};
  shape.simplify();
  return shape;
}

/// Moves a shape to the lap whose centre is nearest to a point.
inline void bringBeside(const Model& model, Shape& shape, Vec2 point) {
  if (!model.wrap.any()) return;
  shape.figure.position = shape.figure.position + model.wrap.lapNear(point - shape.figure.centre());
}

/// Whether two figures are so large that they may meet on several laps at once.
inline bool spanAPeriod(const Wrap& wrap, const Figure& a, const Figure& b) {
  const Vec2 both = a.size + b.size + Vec2{1, 1};
  return (wrap.period.x != 0 && both.x > wrap.period.x) || (wrap.period.y != 0 && both.y > wrap.period.y);
}

Shape onClosestLap(const Wrap& wrap, const Shape& shape, const Shape& other);

/// Or to the lap that comes closest to another.
inline void bringBeside(const Model& model, Shape& shape, const Shape& other) {
  if (!model.wrap.any()) return;
  bringBeside(model, shape, other.figure.centre());
  if (spanAPeriod(model.wrap, shape.figure, other.figure)) shape = onClosestLap(model.wrap, shape, other);
}

// These two make it on the lap nearest to a point or a shape. Copying one that has just been made would stall
// the processor.
template <typename Near>
Shape shapeBeside(const Model& model, const Tile& tile, const Near& near) {
  Shape shape = shapeOf(model, tile);
  bringBeside(model, shape, near);
  return shape;
}

template <typename Near>
Shape shapeBeside(const WorldView& world, ObjectId id, Vec2 position, const Near& near) {
  Shape shape = shapeAt(world, id, position);
  bringBeside(*world.model, shape, near);
  return shape;
}

}  // namespace xge
