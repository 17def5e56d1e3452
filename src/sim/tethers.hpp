#pragma once

#include "sim/reader.hpp"
#include "sim/sketch.hpp"

namespace xge {

/// `shift` takes the reader's `self` to its place in the window.
void drawTether(const Reader& reader, const Tether& tether, Vec2 shift, Sketch& sketch);

}  // namespace xge
