#pragma once

#include <cmath>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "collide/box_index.hpp"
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
  void forEachPlace(Vec2 position, Vec2 size, Visit&& visit) const {
    Vec2 first = position - corner;
    Vec2 step;
    for (const Axis axis : {xAxis, yAxis}) {
      const double period = wrap.period[axis];
      if (period != 0) {
        first[axis] -=
            period *
            (std::ceil((first[axis] + std::min(size[axis], limits::repeatsInWindow * period + window[axis])) /
                       period) -
             1);
      }
      if (first[axis] + size[axis] <= 0 || first[axis] >= window[axis]) return;
      step[axis] = period;
    }
    for (Vec2 place = first; place.y < window.y; place.y += step.y) {
      for (place.x = first.x; place.x < window.x; place.x += step.x) {
        visit(place);
        if (step.x == 0) break;
      }
      if (step.y == 0) break;
    }
  }
};

/// Finds what is to be drawn, without looking at the objects that lie at rest outside the window.
class Visibility {
public:
  /// In object order. Some may turn out to be outside.
  std::span<const ObjectId> find(const WorldView& world, std::span<const Pane> panes);

private:
  std::span<const ObjectId> findAmongFew(const WorldView& world);
  void file(const WorldView& world);

  std::shared_ptr<const Scenery> filed_;
  std::map<double, BoxIndex> atRest_;  ///< By scroll: all that start at rest, where they start.
  std::vector<ObjectId> unfiled_;      ///< Those of them that can show when their box does not.
  std::vector<ObjectId> found_;
};

}  // namespace xge
