#pragma once

#include "sim/frame.hpp"

/// What objects do by themselves and under held keys, before anything touches.
namespace xge {

void animate(const WorldView& world);
void animateApart(const WorldView& world);

/// Held moves, acceleration, turning, thrust and drag.
void drive(Frame& frame);

/// Clears every carry, and makes the queued hops that land inside the world.
void makeHops(Frame& frame);

}  // namespace xge
