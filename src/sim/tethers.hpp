#pragma once

#include <vector>

#include "sim/world_view.hpp"
#include "xge/draw.hpp"

namespace xge {

/// Adds the part of an object's `<tether>` that lies in the window, as one rectangle for each run of pixels.
/// `shift` takes the object to its place in the window.
void drawTether(const WorldView& world, ObjectId id, const Tether& tether, Vec2 shift,
                std::vector<Quad>& quads);

}  // namespace xge
