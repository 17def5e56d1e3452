#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "base/series.hpp"
#include "base/vec2.hpp"
#include "base/wide.hpp"

/// The parts of the portable trigonometry that a compiler can do for a vector of numbers at once.
namespace xge::portable {

constexpr Wide halfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

[[gnu::always_inline]] inline double smallSine(Wide x) {
  static constexpr auto terms = inverseFactorials<8>(3, 2);
  const double square = x.high * x.high;
  return x.high + (x.low * (1 - square / 2) - x.high * square * polynomial(terms, -square));
}

[[gnu::always_inline]] inline double smallCosine(Wide x) {
  static constexpr auto terms = inverseFactorials<8>(4, 2);
  const Wide square = x * x;
  const double tail = square.high * square.high * polynomial(terms, -square.high);
  return (Wide{1} - Wide{square.high / 2, square.low / 2} + Wide{tail}).high;
}

/// For a ratio from 0 to 1. In a vector, a branch costs both its ways, so the short cut would be a long one.
template <bool IsInAVector>
[[gnu::always_inline]] inline Wide arctangent(double ratio) {
  static constexpr auto terms = inverseOdds<22>(3);
  constexpr double tangentOfSixteenthTurn = 0.4142135623730951;
  const bool fromDiagonal = ratio > tangentOfSixteenthTurn;
  const Wide x = fromDiagonal ? exactSum(ratio, -1) / exactSum(ratio, 1) : Wide{ratio};
  const double square = x.high * x.high;
  const double series = IsInAVector ? polynomial(terms, -square) : longPolynomial(terms, -square);
  const Wide angle = x - Wide{x.high * square * series};
  return fromDiagonal ? angle + Wide{halfPi.high / 2, halfPi.low / 2} : angle;
}

/// `atan2`, of two that are not NaN.
template <bool IsInAVector>
[[gnu::always_inline]] inline double angleOf(double y, double x) {
  const double across = std::abs(x);
  const double up = std::abs(y);
  double ratio = 0;
  if (up > 0) ratio = up == across ? 1 : std::min(across, up) / std::max(across, up);
  Wide angle = arctangent<IsInAVector>(ratio);
  if (up > across) angle = halfPi - angle;
  // The sign of a zero is not part of a world's state, so it must not pick a side.
  if (x < 0) angle = halfPi + halfPi - angle;
  return y < 0 ? -angle.high : angle.high;
}

/// `headingVector`, within a turn of 0.
[[gnu::always_inline]] inline Vec2 vectorOfSmallHeading(double degrees) {
  constexpr Wide radiansPerDegree = halfPi / Wide{90};
  constexpr double justUnderHalf = 0.5 - 0x1p-54;
  const auto quarters = static_cast<std::int32_t>(degrees / 90 + std::copysign(justUnderHalf, degrees));
  const Wide rest = Wide{degrees - 90.0 * quarters} * radiansPerDegree;
  const auto sine = std::bit_cast<std::uint64_t>(smallSine(rest));
  const auto cosine = std::bit_cast<std::uint64_t>(smallCosine(rest));
  // By bits, since the quarter cannot be predicted.
  const auto sineAfter = [&](std::uint64_t turned) {
    const std::uint64_t size = sine ^ ((sine ^ cosine) & -(turned & 1U));
    return std::bit_cast<double>(size ^ (turned >> 1U << 63U));
  };
  const auto quarter = static_cast<std::uint64_t>(quarters);
  return {0 + sineAfter(quarter), 0 - sineAfter(quarter + 1)};  // Starting from 0 leaves no negative zero.
}

}  // namespace xge::portable
