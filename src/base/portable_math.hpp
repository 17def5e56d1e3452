#pragma once

#include <cmath>
#include <cstdint>

#include "base/vec2.hpp"

/// Functions that give the same bits on every machine, which the C library's do not promise.
/// Each takes any double, and gives NaN where there is no answer.
namespace xge::portable {

constexpr double pi = 3.14159265358979323846;

/// Of a number below 2^63 either way.
constexpr bool isWhole(double value) {
  return static_cast<double>(static_cast<std::int64_t>(value)) == value;
}

/// As `std::round`, without its call.
inline double round(double value) {
  constexpr double justUnderHalf = 0.5 - 0x1p-54;
  if (!(std::abs(value) < 0x1p52)) return value;
  return std::copysign(static_cast<double>(static_cast<std::int64_t>(std::abs(value) + justUnderHalf)),
                       value);
}

/// As `std::fmod`, which is exact but slow.
inline double remainder(double value, double divisor) {
  const bool areCounts =
      value >= 0 && value < 0x1p53 && divisor >= 1 && divisor < 0x1p53 && isWhole(value) && isWhole(divisor);
  if (!areCounts) return std::fmod(value, divisor);
  return static_cast<double>(static_cast<std::int64_t>(value) % static_cast<std::int64_t>(divisor));
}

double sin(double radians);
double cos(double radians);
double tan(double radians);
double atan2(double y, double x);

/// Exact for whole powers whose result a double can hold.
double pow(double base, double exponent);

/// The unit vector (sin, -cos) of a heading in degrees clockwise from up. Exact at right angles.
Vec2 headingVector(double degrees);

}  // namespace xge::portable
