#include "base/portable_math.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "base/angles.hpp"

namespace xge::portable {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double halfPiRemainder = -0x1.f1976b7ed8fbcp-110;
constexpr Wide logOfTwo{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// Some quarter turns, and a rest of at most an eighth of a turn either way, where Taylor series are short.
struct Angle {
  int quarters = 0;
  Wide rest;
};

/// Of a whole number below 2^53.
int wrapQuarters(double quarters) { return static_cast<int>(static_cast<std::int64_t>(quarters) & 3); }

Angle reduce(double radians) {
  // Neighbouring doubles this large are far apart as angles, so a rough turn will do.
  if (std::abs(radians) > 0x1p45) radians = std::fmod(radians, 2 * pi);
  const double quarters = round(radians / halfPi.high);
  return {wrapQuarters(quarters), Wide{radians} - exactProduct(quarters, halfPi.high) -
                                      exactProduct(quarters, halfPi.low) - Wide{quarters * halfPiRemainder}};
}

double sineOf(const Angle& angle) {
  const double size = angle.quarters % 2 == 0 ? smallSine(angle.rest) : smallCosine(angle.rest);
  return angle.quarters % 4 < 2 ? size : -size;
}

double cosineOf(const Angle& angle) { return sineOf({angle.quarters + 1, angle.rest}); }

/// For finite x above 0. With s = (m - 1) / (m + 1), log m = 2 (s + s^3/3 + s^5/5 + ...).
Wide logarithm(double x) {
  static constexpr auto terms = inverseOdds<12>(7);
  constexpr Wide third = Wide{1} / Wide{3};
  constexpr Wide fifth = Wide{1} / Wide{5};
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa * mantissa < 0.5) {
    mantissa *= 2;
    --exponent;
  }
  const Wide s = Wide{mantissa - 1} / exactSum(mantissa, 1);
  const Wide square = s * s;
  const Wide tail{square.high * polynomial(terms, square.high)};
  const Wide half = s + s * square * (third + square * (fifth + tail));
  return half + half + logOfTwo * Wide{static_cast<double>(exponent)};
}

double exponential(Wide x) {
  static constexpr auto terms = inverseFactorials<14>(3, 1);
  const double doublings = std::round(x.high / logOfTwo.high);
  const Wide rest = x - logOfTwo * Wide{doublings};
  const Wide tail = exactSum(0.5, rest.high * polynomial(terms, rest.high));
  return std::ldexp((Wide{1} + rest + rest * rest * tail).high, static_cast<int>(doublings));
}

/// The error before the last rounding is far below half a unit, so a result that a double can hold is exact.
/// Multiplying is exact, and far quicker, while every product is a whole number that a double holds.
std::optional<double> smallWholePower(double base, double exponent) {
  constexpr double exactUpTo = 0x1p53;
  if (base < 2 || base > exactUpTo || exponent < 1 || exponent > 53) return std::nullopt;
  if (!isWhole(base) || !isWhole(exponent)) return std::nullopt;
  double power = base;
  for (int left = static_cast<int>(exponent) - 1; left > 0; --left) power *= base;
  return power < exactUpTo ? std::optional(power) : std::nullopt;
}

double positivePower(double base, double exponent) {
  if (base == 1) return 1;
  const double extreme = (base > 1) == (exponent > 0) ? infinity : 0;
  if (base == 0 || base == infinity) return extreme;
  if (exponent == 0.5) return std::sqrt(base);
  const Wide logOfBase = logarithm(base);
  constexpr double pastEveryDouble = 800;
  if (std::abs(logOfBase.high * exponent) > pastEveryDouble) return extreme;
  return exponential(logOfBase * Wide{exponent});
}

[[gnu::noinline]] Vec2 workOutHeadingVector(double degrees) {
  if (!std::isfinite(degrees)) return {notANumber, notANumber};
  return vectorOfSmallHeading(std::abs(degrees) >= 360 ? std::fmod(degrees, 360) : degrees);
}

/// Most headings are whole, and from 0 to 359.
[[gnu::noinline]] Vec2 listedHeadingVector(int degrees) {
  static const auto table = [] {
    std::array<Vec2, 360> all;
    for (std::size_t each = 0; each < all.size(); ++each) {
      all[each] = workOutHeadingVector(static_cast<double>(each));
    }
    return all;
  }();
  return table[static_cast<std::size_t>(degrees)];
}

}  // namespace

double sin(double radians) { return std::isfinite(radians) ? sineOf(reduce(radians)) : notANumber; }

double cos(double radians) { return std::isfinite(radians) ? cosineOf(reduce(radians)) : notANumber; }

double tan(double radians) {
  if (!std::isfinite(radians)) return notANumber;
  const Angle angle = reduce(radians);
  return sineOf(angle) / cosineOf(angle);
}

double atan2(double y, double x) {
  return std::isnan(x) || std::isnan(y) ? notANumber : angleOf<false>(y, x);
}

double pow(double base, double exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (std::isnan(base) || std::isnan(exponent)) return notANumber;
  if (exponent == 2) return base * base;
  if (const auto exact = smallWholePower(base, exponent)) return *exact;
  if (base >= 0) return positivePower(base, exponent);
  if (exponent != std::floor(exponent)) return notANumber;
  const double size = positivePower(-base, exponent);
  return std::abs(std::fmod(exponent, 2)) == 1 ? -size : size;
}

Vec2 headingVector(double degrees) {
  const bool isListed = degrees >= 0 && degrees < 360 && isWhole(degrees);
  return isListed ? listedHeadingVector(static_cast<int>(degrees)) : workOutHeadingVector(degrees);
}

}  // namespace xge::portable
