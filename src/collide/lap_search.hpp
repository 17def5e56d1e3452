#pragma once

#include <algorithm>
#include <cmath>

#include "collide/box_index.hpp"
#include "collide/wrap.hpp"

namespace xge {

/// Whether the bounds keep clear of every join, so that no other lap of them meets any that do too.
inline bool liesWithin(const Bounds& bounds, const Wrap& wrap) {
  return (wrap.period.x == 0 || (bounds.left > 0 && bounds.right < wrap.period.x)) &&
         (wrap.period.y == 0 || (bounds.top > 0 && bounds.bottom < wrap.period.y));
}

/// Calls `visit(id)` for each box that meets `area` on another lap or, `withItsOwn`, on any.
template <typename Visit>
void searchEachLap(const Wrap& wrap, const BoxIndex& index, const Bounds& area, bool withItsOwn,
                   Visit&& visit) {
  if (index.size() == 0) return;
  const Bounds& all = index.bounds();
  const auto isClear = [&](double low, double high, double itsLow, double itsHigh, double period) {
    const double rounding = 0x1p-20 * (period + std::abs(low) + std::abs(high)) + 1;
    return period == 0 || std::max(high - itsLow, itsHigh - low) < period - rounding;
  };
  if (isClear(area.left, area.right, all.left, all.right, wrap.period.x) &&
      isClear(area.top, area.bottom, all.top, all.bottom, wrap.period.y)) {
    if (withItsOwn) index.search(area, visit);
    return;
  }
  // Bounds are rounded, and on another lap they would have been rounded otherwise.
  const double slack =
      0x1p-21 * (wrap.period.x + wrap.period.y + std::abs(area.left) + std::abs(area.top) + area.width() +
                 area.height() + std::abs(all.left) + std::abs(all.top) + all.width() + all.height());
  const Vec2 corner{area.left - slack, area.top - slack};
  const Vec2 size{area.width() + 2 * slack, area.height() + 2 * slack};
  const auto searchIn = [&](const Bounds& part) {
    index.search(part, visit);
    return false;
  };
  wrap.anyLap(
      corner, size, {all.left, all.top}, {all.width(), all.height()},
      [&](Vec2 lap) {
        return (withItsOwn || !isZero(lap)) && searchIn(Bounds::swept(corner + lap, size, {}));
      },
      [&] { return searchIn(all); });
}

}  // namespace xge
