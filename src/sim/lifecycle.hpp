#pragma once

#include "sim/commands.hpp"

/// Taking objects out of play, and putting them back as they started.
namespace xge {

void setPresence(Frame& frame, ObjectId id, bool inPlay, bool collides);
/// Does nothing to a dead object.
void setColliding(Frame& frame, ObjectId id, bool collides);
void placeAt(Frame& frame, ObjectId id, Vec2 position);

void die(Frame& frame, ObjectId id);
/// Runs the `<dies>` of those that have died. Deaths that they cause take their turn, so chains do not nest.
void runDeaths(Frame& frame, const Cause& cause);
/// Runs the `<arrives>` of the objects that are active for the first time since they started or were reset.
void runArrivals(Frame& frame);

/// Starts the object's timers, mode and `once` again, and draws its `draw="each"` values anew.
void restartConduct(Frame& frame, ObjectId id);
/// The same for any object, which has then touched nothing yet.
inline void restart(Frame& frame, ObjectId id) {
  if (frame.model.lastingRoom != 0) frame.lasting.forget(id);
  if (frame.model.objects[id].life != none) restartConduct(frame, id);
}

/// Its cells, and a path that is relative, count from where it is now.
void startCourseHere(Frame& frame, ObjectId id);

/// Position and heading only, of a movable object.
void resetPlace(Frame& frame, ObjectId id);
void resetObject(Frame& frame, ObjectId id);
void resetGame(Frame& frame);

}  // namespace xge
