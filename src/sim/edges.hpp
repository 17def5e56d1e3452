#pragma once

#include "sim/frame.hpp"

namespace xge {

void runEdgeRules(Frame& frame);

/// Before the move: an edge holds a body with a mass that lies against it, as a solid would.
void braceAtEdges(Frame& frame);

/// After the move, so that what sticks at an edge never ends a frame outside it.
void stickAtEdges(Frame& frame);

}  // namespace xge
