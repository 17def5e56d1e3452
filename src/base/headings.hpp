#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "base/portable_math.hpp"
#include "base/vec2.hpp"
#include "base/vectors.hpp"

/// Directions in degrees, clockwise from up.
namespace xge {

/// The same direction in [0, 360), of one that is within a turn of 0.
[[gnu::always_inline]] inline double normalSmallHeading(double degrees) {
  const double turned = degrees - (degrees < 0 ? -360 : 0);
  return turned < 360 ? turned : 0;
}

/// The same of any.
inline double normalHeading(double degrees) {
  const bool isNear = degrees > -360 && degrees < 720;
  // Starting from 0 leaves no negative zero.
  return normalSmallHeading(isNear ? degrees - (degrees >= 360 ? 360 : 0) : 0 + std::fmod(degrees, 360));
}

template <typename Atan2>
[[gnu::always_inline]] inline double headingBy(Atan2 atan2, Vec2 way) {
  if (std::abs(way.x) + std::abs(way.y) == 0) return 0;
  return normalSmallHeading(atan2(way.x, -way.y) / portable::pi * 180);
}
/// 0 for no direction at all.
inline double headingOf(Vec2 way) { return headingBy(portable::atan2, way); }

/// Directions that are turned from one form into the other many at a time, with the bits that each would get
/// alone.
class Headings {
public:
  static constexpr std::size_t capacity = 64;

  explicit Headings(Vectors allowed = Vectors::widest) : vectors_(available(allowed)) {}

  Vec2 way(std::size_t place) const { return {xs_[place], ys_[place]}; }
  void setWay(std::size_t place, Vec2 way) {
    xs_[place] = way.x;
    ys_[place] = way.y;
  }
  double& degrees(std::size_t place) { return degrees_[place]; }

  // These may also change what lies past the count.
  /// `headingOf` each of the first ways, which must be finite.
  void findDegrees(std::size_t count);
  /// `portable::headingVector` of each of the first degrees, which must be normal.
  void findWays(std::size_t count);

private:
  Vectors vectors_;
  std::array<double, capacity> xs_{}, ys_{}, degrees_{};
};

}  // namespace xge
