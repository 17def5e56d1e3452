#pragma once

#include <cmath>

#include "collide/lap_search.hpp"
#include "sim/shaping.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Whether two boxes may come close while the first goes that way, or as far the opposite way.
[[gnu::always_inline]] inline bool mayMeet(const Body& a, const Body& b, Vec2 way, const Wrap& wrap) {
  if (wrap.any() && spanAPeriod(wrap, {a.position, a.size}, {b.position, b.size})) return true;
  const Vec2 lap = wrap.any() ? wrap.lapNear(a.position - b.position + (a.size - b.size) * 0.5) : Vec2{};
  const auto along = [&](Axis axis) {
    const double reach = std::abs(way[axis]) + nearMargin;
    const double offset = a.position[axis] - b.position[axis] - lap[axis];
    return offset - reach <= b.size[axis] && offset + reach >= -a.size[axis];
  };
  return along(yAxis) && along(xAxis);
}

}  // namespace xge
