#pragma once

#include <vector>

#include "sim/world_view.hpp"
#include "xge/draw.hpp"

namespace xge {

/// Adds the part of an object's `<tether>` that lies in the window, as one rectangle for each run of pixels.
void drawTether(const WorldView& world, ObjectId id, const Tether& tether, std::vector<Quad>& quads);

}  // namespace xge
