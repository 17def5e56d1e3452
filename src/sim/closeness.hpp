#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "collide/lap_search.hpp"
#include "sim/shaping.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Whether two boxes may come close while the first goes that way, or as far the opposite way.
[[gnu::always_inline]] inline bool mayMeet(const Body& a, const Body& b, Vec2 way, const Wrap& wrap) {
  if (wrap.any() && spanAPeriod(wrap, {a.position, a.size}, {b.position, b.size})) return true;
  const Vec2 lap = wrap.any() ? wrap.lapNear(a.position - b.position + (a.size - b.size) * 0.5) : Vec2{};
  const auto gapAlong = [&](Axis axis) {
    const double offset = a.position[axis] - b.position[axis] - lap[axis];
    return std::max(offset - b.size[axis], -offset - a.size[axis]) - std::abs(way[axis]);
  };
  return gapAlong(yAxis) <= nearMargin && gapAlong(xAxis) <= nearMargin;
}

/// Calls `visit(pair)` for those that are tangible and may meet. With `arePlain`, every object is at its
/// anchor and moves at its own velocity.
template <typename Visit>
[[gnu::always_inline]] inline void forEachClosePair(const WorldView& world, std::span<const LonePair> pairs,
                                                    bool arePlain, const Wrap& wrap, Visit&& visit) {
  for (const LonePair& lone : pairs) {
    if ((world.flags[lone.secondWord].tangible() & lone.secondBit) == 0 ||
        (world.flags[lone.firstWord].tangible() & lone.firstBit) == 0) {
      continue;
    }
    const Body& a = world.body(lone.pair.first);
    const Body& b = world.body(lone.pair.second);
    if (!arePlain || mayMeet(a, b, a.velocity - b.velocity, wrap)) visit(lone.pair);
  }
}

}  // namespace xge
