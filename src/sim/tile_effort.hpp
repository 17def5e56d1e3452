#pragma once

#include <cmath>

#include "collide/trail.hpp"
#include "sim/frame.hpp"

namespace xge {

void countCellsOfLongTrail(Frame& frame, ObjectId id, const Trail& trail);

/// Counts a look along an object's trail against the limit on tests, as even empty cells take time. A short
/// trail is free.
inline void countCellsAlong(Frame& frame, ObjectId id, const Trail& trail) {
  constexpr double shortTrail = 128;
  if (trail.size.x + trail.size.y + std::abs(trail.shift.x) + std::abs(trail.shift.y) > shortTrail)
      [[unlikely]] {
    countCellsOfLongTrail(frame, id, trail);
  }
}

}  // namespace xge
