#pragma once

#include "sim/frame.hpp"

namespace xge {

void runEdgeRules(Frame& frame);

/// After the move, so that what sticks at an edge never ends a frame outside it.
void stickAtEdges(Frame& frame);

}  // namespace xge
