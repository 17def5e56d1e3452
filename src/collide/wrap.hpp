#pragma once

#include <cmath>

#include "base/duo.hpp"
#include "collide/bounds.hpp"

namespace xge {

/// How a world's edges are joined. A lap is a shift by whole periods, which leads to the same place.
struct Wrap {
  Vec2 period;  ///< 0 along an axis that does not wrap.

  bool any() const { return !isZero(period); }

  /// The lap that comes closest to that way.
  Vec2 lapNear(Vec2 way) const {
    const auto along = [&](Axis axis) {
      return period[axis] == 0 || 2 * std::abs(way[axis]) <= period[axis]
                 ? 0
                 : period[axis] * std::floor(way[axis] / period[axis] + 0.5);
    };
    return {along(xAxis), along(yAxis)};
  }
  [[gnu::always_inline]] Vec2 shortest(Vec2 way) const { return any() ? way - lapNear(way) : way; }

  /// The same, without a branch for a way of up to one period.
  [[gnu::always_inline]] Duo shortest(Duo way) const {
    const Duo laps = duoOf(period);
    const Duo size = absOf(way);
    const Duo doubt = absOf(size - laps * 0.5);
    if (onEitherAxis((laps == 0 ? Duo{} : mostOf(size - laps, laps * 0x1p-40 - doubt)) > 0)) [[unlikely]] {
      return duoOf(shortest(vec2Of(way)));
    }
    return way - (size * 2 > laps ? (way < 0 ? -laps : laps) : Duo{});
  }

  /// The same place, from 0 to below the period.
  Vec2 within(Vec2 place) const {
    for (const Axis axis : {xAxis, yAxis}) {
      if (period[axis] == 0 || (place[axis] >= 0 && place[axis] < period[axis])) continue;
      place[axis] -= period[axis] * std::floor(place[axis] / period[axis]);
      if (place[axis] < 0 || place[axis] >= period[axis]) place[axis] = 0;
    }
    return place;
  }

  /// Calls `test(lap)` for each lap that brings the first box close to the second, until it gives true. If
  /// there are many, it gives `everywhere()`.
  template <typename Test, typename Everywhere>
  bool anyLap(Vec2 corner, Vec2 size, Vec2 itsCorner, Vec2 itsSize, Test&& test,
              Everywhere&& everywhere) const {
    constexpr double mostLaps = 5;
    Vec2 first;
    Vec2 more;
    for (const Axis axis : {xAxis, yAxis}) {
      if (period[axis] == 0) continue;
      const double offset = itsCorner[axis] - corner[axis];
      first[axis] = std::ceil((offset - size[axis] - nearMargin) / period[axis]);
      more[axis] = std::floor((offset + itsSize[axis] + nearMargin) / period[axis]) - first[axis];
    }
    if (more.x < 0 || more.y < 0) return false;
    if (more.x >= mostLaps || more.y >= mostLaps) return everywhere();
    for (int down = 0; down <= more.y; ++down) {
      for (int across = 0; across <= more.x; ++across) {
        if (test(Vec2{(first.x + across) * period.x, (first.y + down) * period.y})) return true;
      }
    }
    return false;
  }
};

}  // namespace xge
