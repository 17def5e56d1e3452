#pragma once

#include "sim/camera.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Where to put the pointer to have it on an object's middle, or that far from it.
inline Vec2 aimAt(const WorldView& world, ObjectId id, Vec2 offset = {}) {
  const Body& body = world.body(id);
  const double scroll = world.model->familyOf(id).scroll;
  const Vec2 place = body.position + body.size * 0.5 + offset - viewOf(world) * scroll;
  return scroll == 1 ? world.model->wrap.within(place) : place;
}

}  // namespace xge
