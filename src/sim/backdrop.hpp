#pragma once

#include <algorithm>
#include <cmath>

#include "sim/camera.hpp"

namespace xge {

/// What a pane shows of the objects that scroll alike. Those that do not scroll lie across the whole window.
struct Backdrop {
  Vec2 corner;
  Vec2 window;
  Wrap wrap;  ///< It repeats sooner than the world, so that it shows no jump when the camera comes round.

  Backdrop(const Model& model, const Pane& pane, double scroll)
      : corner{nearestPixel(pane.corner.x * scroll), nearestPixel(pane.corner.y * scroll)},
        window(scroll == 0 ? model.window : pane.size),
        wrap{model.wrap.period * scroll} {}

  /// Calls `visit(place)` for each place in the window where some of that box shows.
  template <typename Visit>
  [[gnu::always_inline]] void forEachPlace(Vec2 position, Vec2 size, Visit&& visit) const {
    const Vec2 first = firstPlace(position, size);
    if (first.x + size.x > 0 && first.y + size.y > 0) forEachPlaceFrom(first, visit);
  }

  /// The same, for a box that shows at its `firstPlace`.
  template <typename Visit>
  [[gnu::always_inline]] void forEachPlaceFrom(Vec2 first, Visit&& visit) const {
    for (Vec2 place = first; place.y < window.y; place.y += wrap.period.y) {
      for (place.x = first.x; place.x < window.x; place.x += wrap.period.x) {
        visit(place);
        if (wrap.period.x == 0) break;
      }
      if (wrap.period.y == 0) break;
    }
  }

  /// The one nearest the top left, if there is any.
  [[gnu::always_inline]] Vec2 firstPlace(Vec2 position, Vec2 size) const {
    const Vec2 place = position - corner;
    if (!wrap.any()) return place;
    return place - Vec2{lapsBack(xAxis, place.x, size.x), lapsBack(yAxis, place.y, size.y)};
  }

  /// Whether a box shows at its `firstPlace`. It takes no branch on that, which could not be predicted.
  [[gnu::always_inline]] bool showsAt(Vec2 first, Vec2 size) const {
    return std::min(std::min(first.x + size.x, first.y + size.y),
                    std::min(window.x - first.x, window.y - first.y)) > 0;
  }

private:
  [[gnu::always_inline]] double lapsBack(Axis axis, double place, double size) const {
    const double period = wrap.period[axis];
    if (period == 0) return 0;
    const double end = place + std::min(size, limits::repeatsInWindow * period + window[axis]);
    // Most lie within a lap, which takes no division to tell.
    const bool isNear = std::abs(end) < period;
    return isNear ? period * -static_cast<int>(end <= 0) : period * (std::ceil(end / period) - 1);
  }
};

}  // namespace xge
