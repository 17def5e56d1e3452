#include "sim/shaping.hpp"

#include <algorithm>
#include <array>

namespace xge {

Vec2 upAt(int degrees) {
  static const auto table = [] {
    std::array<Vec2, 360> all;
    for (std::size_t each = 0; each < all.size(); ++each) {
      all[each] = portable::headingVector(static_cast<double>(each));
    }
    return all;
  }();
  return table[static_cast<std::size_t>(degrees)];
}

Shape onClosestLap(const Wrap& wrap, const Shape& shape, const Shape& other) {
  Shape closest = shape;
  double least = separation(other, shape);
  const auto offer = [&](Vec2 lap) {
    const double gap = isZero(lap) ? least : separation(other, shape.movedBy(lap));
    if (gap < least) closest = shape.movedBy(lap);
    least = std::min(least, gap);
    return false;
  };
  wrap.anyLap(shape.figure.position, shape.figure.size, other.figure.position, other.figure.size, offer,
              [] { return false; });
  return closest;
}

}  // namespace xge
