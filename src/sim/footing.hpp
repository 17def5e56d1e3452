#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "base/vec2.hpp"
#include "sim/id_set.hpp"

namespace xge {

/// The weight of a solid that gives way to nothing.
constexpr double unstoppable = std::numeric_limits<double>::infinity();

/// What a body has met so far in this frame.
struct Footing {
  /// Whatever holds it at one side.
  struct Backing {
    double weight = 0;
    double speed = 0;  ///< Towards the body.
  };

  std::uint64_t move = 0;  ///< That it is about.
  std::uint64_t stoodIn = 0;
  Vec2 stoodOn;                    ///< From what x to what x the body can lie and still stand on that.
  std::array<Backing, 4> backing;  ///< By side.
  ObjectId support = none;         ///< The moving solid that it rides.
  std::uint8_t shoves = 0;         ///< How often it has been blocked again by solids that can move.
  bool isSpent = false;            ///< Crushed, or shoved too often: it no longer gives way to what moves.
  Vec2 ride;                       ///< Its support's pace, when it last took that on.
  ObjectId pusher = none;          ///< Another moving solid, which it gives way to.
  Vec2 push;                       ///< That one's pace then.
  Vec2 pushNormal;
  Vec2 floor;             ///< The normal of what it walks on, or zero.
  double floorSpeed = 0;  ///< Along that.
  double slide = 0;       ///< The part of its carry that takes it down a steep slope.
  double turnedAt = -1;   ///< When it last chose its way from a cell.
};

}  // namespace xge
