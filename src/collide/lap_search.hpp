#pragma once

#include <cmath>

#include "collide/box_index.hpp"
#include "collide/wrap.hpp"

namespace xge {

/// Calls `visit(id)` for each box that meets `area` on another lap or, `withItsOwn`, on any.
template <typename Visit>
void searchEachLap(const Wrap& wrap, const BoxIndex& index, const Bounds& area, bool withItsOwn,
                   Visit&& visit) {
  if (index.size() == 0) return;
  const Bounds& all = index.bounds();
  // Bounds are rounded, and on another lap they would have been rounded otherwise.
  const double slack = 0x1p-21 * (wrap.period.x + wrap.period.y + std::abs(area.left) + std::abs(area.top) +
                                  area.width() + area.height());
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
