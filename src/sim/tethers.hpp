#pragma once

#include "sim/sketch.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// `shift` takes the object to its place in the window.
void drawTether(const WorldView& world, ObjectId id, const Tether& tether, Vec2 shift, Sketch& sketch);

}  // namespace xge
