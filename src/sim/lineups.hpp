#pragma once

#include <cstdint>
#include <vector>

#include "sim/sought_targets.hpp"

namespace xge {

struct Reader;

/// The rough centres of the active objects of middling groups and classes, side by side, so that the nearest
/// can be looked for among several at a time. They are not used during the move.
class Lineups {
public:
  explicit Lineups(const Model& model);

  /// The nearest active object of the target to a point, other than `except`. `none` if the
  /// target has no lineup that is worth having by now, or two are too nearly alike to tell by it.
  ObjectId nearest(const Reader& reader, Vec2 point, ObjectId except, const Whom& target, std::uint32_t site);

private:
  struct Lineup : SoughtTarget {
    std::vector<float> xs, ys;
    std::vector<ObjectId> ids;          ///< Empty if too few are active.
    std::vector<std::uint16_t> places;  ///< By object, from the start of the span. Some are stale.
    double farthest = 0;                ///< Of its coordinates from 0.

    void fill(const Reader& reader, const Whom& target, std::uint32_t site);
    ObjectId search(Vec2 point, ObjectId except, const Wrap& wrap);
  };

  std::vector<Lineup> lineups_;
};

}  // namespace xge
