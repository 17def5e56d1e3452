#pragma once

#include <span>

#include "xge/draw.hpp"

namespace xge {

/// Draws some of a list's quads on its background. `part` has its size already, and its top left is that
/// place in the window.
void renderPart(const DrawList& list, std::span<const Quad> quads, int left, int top, Picture& part);

}  // namespace xge
