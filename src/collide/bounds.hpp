#pragma once

#include <algorithm>
#include <bit>
#include <limits>

#include "base/duo.hpp"
#include "base/vec2.hpp"

namespace xge {

/// Figures closer than this may touch at once, so bounds leave this much room.
constexpr double nearMargin = 1e-4;

/// A box for culling. Rounding to float keeps order, so bounds that meet as doubles meet as floats.
struct Bounds {
  static constexpr float huge = std::numeric_limits<float>::max();

  float left = huge, top = huge, right = -huge, bottom = -huge;

  /// All that a box covers while it moves by `shift`.
  static Bounds swept(Vec2 position, Vec2 size, Vec2 shift) {
    const Vec2 end = position + shift;
    return {static_cast<float>(std::min(position.x, end.x) - nearMargin),
            static_cast<float>(std::min(position.y, end.y) - nearMargin),
            static_cast<float>(std::max(position.x, end.x) + size.x + nearMargin),
            static_cast<float>(std::max(position.y, end.y) + size.y + nearMargin)};
  }

  double width() const { return static_cast<double>(right) - left; }
  double height() const { return static_cast<double>(bottom) - top; }

  /// One branch for the caller, not four that the processor cannot predict.
  [[gnu::always_inline]] bool meets(const Bounds& other) const {
    return std::max(std::max(left, other.left) - std::min(right, other.right),
                    std::max(top, other.top) - std::min(bottom, other.bottom)) <= 0;
  }

  void include(const Bounds& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
};

/// Bounds in the form in which they are quickest to compare with many others.
class BoundsProbe {
public:
  explicit BoundsProbe(const Bounds& area) : limits_{area.right, area.bottom, -area.left, -area.top} {}

  /// With the far sides negated, all four are compared at once.
  [[gnu::always_inline]] bool meets(const Bounds& other) const {
    const auto beyond = std::bit_cast<FourFloats>(other) * FourFloats{1, 1, -1, -1} > limits_;
#if defined(__SSE2__)
    return __builtin_ia32_movmskps(__builtin_bit_cast(FourFloats, beyond)) == 0;
#else
    return (beyond[0] | beyond[1] | beyond[2] | beyond[3]) == 0;
#endif
  }

private:
  FourFloats limits_;
};

}  // namespace xge
