#pragma once

#include "sim/frame.hpp"

/// Taking objects out of play, bringing them in, and putting them back as they started.
namespace xge {

void die(Frame& frame, ObjectId id);
void fire(Frame& frame, ObjectId shooter, Range pool);
void releaseFrom(Frame& frame, ObjectId caller, Range pool, double count);

/// Position and heading only, of a movable object.
void resetPlace(Frame& frame, ObjectId id);
void resetObject(Frame& frame, ObjectId id);
void resetGame(Frame& frame);

}  // namespace xge
