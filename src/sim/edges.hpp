#pragma once

#include "sim/frame.hpp"

namespace xge {

/// Whether the body is wholly beyond that edge.
inline bool hasLeftBy(Side edge, const Body& body, Vec2 world) {
  const Axis axis = axisOf(edge);
  return signOf(edge) > 0 ? body.position[axis] >= world[axis] : body.position[axis] + body.size[axis] <= 0;
}

void runEdgeRules(Frame& frame);

/// Before the move: an edge holds a body with a mass that lies against it, as a solid would.
void braceAtEdges(Frame& frame);

/// After the move, so that what sticks at an edge never ends a frame outside it.
void stickAtEdges(Frame& frame);

}  // namespace xge
