#pragma once

#include <optional>

#include "sim/frame.hpp"

/// An object's way round the tiles that are solid to it. `goal` is from its centre.
namespace xge {

/// Empty off any map, or if no way leads there.
Leads leadsOf(Frame& frame, ObjectId id, Vec2 goal);

/// Of some sides, the one that faces most nearly that way.
Side bestSide(unsigned sides, Vec2 way);

struct Leg {
  Vec2 way;
  bool stopsThere = false;  ///< It must not overshoot.
};

/// Nothing if the straight way is as good as any.
std::optional<Leg> legRoundWalls(Frame& frame, ObjectId id, Vec2 goal, bool flees);

/// Where an object that moves freely should head now, to reach the goal or to get away from it.
inline Leg firstLeg(Frame& frame, ObjectId id, Vec2 goal, bool flees) {
  const Leg straight{flees ? -goal : goal, !flees};
  return frame.model.findsRoutes ? legRoundWalls(frame, id, goal, flees).value_or(straight) : straight;
}

}  // namespace xge
