#pragma once

#include "collide/geometry.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// What `<stick />` does.
namespace xge {

void stickAtEdge(Frame& frame, ObjectId id, Side edge);

/// Stops `id` at the surface of `solid`, leaving it the motion that runs along the surface.
void stickTo(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact, Surroundings& surroundings);

/// Whether the object's own motion takes it into the surface, by more than rounding leaves after a slide.
bool headsInto(const Frame& frame, ObjectId id, const Contact& contact);

/// As `stickTo`, for a solid that the object has met once already in this frame.
void blockAgain(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact,
                Surroundings& surroundings);

}  // namespace xge
