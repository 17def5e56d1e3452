#include "sim/shaping.hpp"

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

}  // namespace xge
