#pragma once

#include "collide/shapes.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// What `<stick />` does.
namespace xge {

/// Puts `id`, whose shape is `mine`, against that surface.
void makeFlush(Frame& frame, ObjectId id, const Shape& mine, const Shape& theirs, const Contact& surface);

void stickAtEdge(Frame& frame, ObjectId id, Side edge);

/// Stops `id` at the surface of `solid`, leaving it the motion that runs along the surface.
void stickTo(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact, Surroundings& surroundings);

/// Whether the two close in, by more than rounding leaves after a slide.
bool headsInto(const Frame& frame, ObjectId id, ObjectId solid, const Contact& contact);

/// As `stickTo`, for a solid that the object has met once already in this frame.
void blockAgain(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact,
                Surroundings& surroundings);

}  // namespace xge
