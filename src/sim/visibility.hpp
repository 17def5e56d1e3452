#pragma once

#include <cmath>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "collide/box_index.hpp"
#include "sim/camera.hpp"
#include "sim/layering.hpp"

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
    return {firstPlace(xAxis, position.x, size.x), firstPlace(yAxis, position.y, size.y)};
  }

  /// Whether a box shows at its `firstPlace`. It takes no branch on that, which could not be predicted.
  [[gnu::always_inline]] bool showsAt(Vec2 first, Vec2 size) const {
    return std::min(std::min(first.x + size.x, first.y + size.y),
                    std::min(window.x - first.x, window.y - first.y)) > 0;
  }

private:
  [[gnu::always_inline]] double firstPlace(Axis axis, double position, double size) const {
    const double place = position - corner[axis];
    const double period = wrap.period[axis];
    if (period == 0) return place;
    const double end = place + std::min(size, limits::repeatsInWindow * period + window[axis]);
    return place - period * (std::ceil(end / period) - 1);
  }
};

/// Finds what is to be drawn, without looking at the objects that lie at rest outside the window.
class Visibility {
public:
  /// Objects of one word and one layer, whose ids are in object order.
  struct Run {
    std::uint32_t word = 0;
    std::uint32_t layer = 0;
    Bits bits = 0;
  };

  /// In object order. Some may turn out to be outside.
  std::span<const Run> findRuns(const WorldView& world, std::span<const Pane> panes);
  /// The same, one by one.
  std::vector<ObjectId> find(const WorldView& world, std::span<const Pane> panes);

  /// Of the last world's model.
  const Layering& layering() const { return *layering_; }

private:
  /// Objects come in object order.
  void append(std::vector<Run>& runs, ObjectId id) const;
  void findAmongAll(const WorldView& world);
  void findByPlace(const WorldView& world, std::span<const Pane> panes);
  void file(const WorldView& world);

  std::shared_ptr<const Model> model_;
  std::unique_ptr<const Layering> layering_;
  std::vector<Run> all_;  ///< Unless they are found by place.
  std::vector<Run> found_;

  std::shared_ptr<const Scenery> filed_;
  std::map<double, BoxIndex> atRest_;  ///< By scroll: all that start at rest, where they start.
  std::vector<ObjectId> unfiled_;      ///< Those of them that can show when their box does not.
  std::vector<std::uint32_t> ranks_;
};

}  // namespace xge
