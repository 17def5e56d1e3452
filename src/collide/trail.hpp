#pragma once

#include <algorithm>
#include <cmath>

#include "base/duo.hpp"
#include "collide/bounds.hpp"

namespace xge {

/// A box and how far it moves.
struct Trail {
  Trail() = default;
  /// Each is stored in one piece, as it is read.
  Trail(Vec2 itsPosition, Vec2 itsSize = {}, Vec2 itsShift = {}) {
    store(position, Duo{itsPosition.x, itsPosition.y});
    store(size, Duo{itsSize.x, itsSize.y});
    store(shift, Duo{itsShift.x, itsShift.y});
  }

  Vec2 position, size, shift;

  /// The box round all of it.
  Trail whole() const {
    const Vec2 reach{std::abs(shift.x), std::abs(shift.y)};
    return {position + (shift - reach) * 0.5, size + reach};
  }
  /// Also what lies flush with it.
  Trail padded(Vec2 more = {nearMargin, nearMargin}) const {
    return {position - more, size + more * 2, shift};
  }
  Bounds bounds() const { return Bounds::swept(position, size, shift); }
};

/// These two may give true for a pair that stays apart, but never false for one that comes within
/// `nearMargin`. They do not branch, as no processor can predict them.
inline bool boxesComeClose(const Trail& a, const Trail& b) {
  const Vec2 reach = (a.size + b.size) * 0.5 + Vec2{2 * nearMargin, 2 * nearMargin};
  const Vec2 half = (a.shift - b.shift) * 0.5;
  const Vec2 midway = a.position - b.position + (a.size - b.size) * 0.5 + half;
  const Vec2 span{std::abs(half.x), std::abs(half.y)};
  const double aside = std::abs(cross(midway, half)) - (reach.x * span.y + reach.y * span.x);
  return std::max(std::max(std::abs(midway.x) - span.x - reach.x, std::abs(midway.y) - span.y - reach.y),
                  aside) <= 0;
}

inline bool circlesComeClose(const Trail& a, const Trail& b) {
  const double reach = (a.size.x + b.size.x) * 0.5 + 2 * nearMargin;
  const Vec2 shift = a.shift - b.shift;
  const Vec2 offset = a.position - b.position + (a.size - b.size) * 0.5;
  const double pace = dot(shift, shift) + 0x1p-200;
  const double approach = -dot(offset, shift);
  const Vec2 closest = offset + shift * (std::min(approach + std::abs(approach), 2 * pace) / (2 * pace));
  return dot(closest, closest) <= reach * reach;
}

}  // namespace xge
