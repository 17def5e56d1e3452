#pragma once

#include "collide/geometry.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// What `<stick />` does.
namespace xge {

void stickAtEdge(Frame& frame, ObjectId id, Side edge);

/// Stops `id` at the surface of `solid`, leaving it the motion that runs along the surface.
void stickTo(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact, Surroundings& surroundings);

/// Whether the two close in, by more than rounding leaves after a slide.
bool headsInto(const Frame& frame, ObjectId id, ObjectId solid, const Contact& contact);

/// As `stickTo`, for a solid that the object has met once already in this frame.
void blockAgain(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact,
                Surroundings& surroundings);

/// Call before `grounded` is cleared, and `keepWalkersDown` just before the move.
void noteWalkers(Frame& frame);
/// Presses each walker that was on the ground towards ground that falls away, so that it does not leave a
/// slope.
void keepWalkersDown(Frame& frame, Surroundings& surroundings);

}  // namespace xge
