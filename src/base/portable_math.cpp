#include "base/portable_math.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

namespace xge::portable {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// A sum of two doubles, good to about 106 bits. `high` is the nearest double to it.
struct Wide {
  double high = 0;
  double low = 0;
};

constexpr Wide halfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr double halfPiRemainder = -0x1.f1976b7ed8fbcp-110;
constexpr Wide logOfTwo{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

constexpr Wide exactSum(double a, double b) {
  const double sum = a + b;
  const double fromB = sum - a;
  return {sum, (a - (sum - fromB)) + (b - fromB)};
}

/// Into parts of 26 bits, whose products are exact.
constexpr Wide split(double a) {
  const double scaled = a * (0x1p27 + 1);
  const double high = scaled - (scaled - a);
  return {high, a - high};
}

constexpr Wide exactProduct(double a, double b) {
  const double product = a * b;
  const Wide x = split(a);
  const Wide y = split(b);
  return {product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

constexpr Wide operator+(Wide a, Wide b) {
  const Wide sum = exactSum(a.high, b.high);
  return exactSum(sum.high, sum.low + (a.low + b.low));
}

constexpr Wide operator-(Wide a) { return {-a.high, -a.low}; }
constexpr Wide operator-(Wide a, Wide b) { return a + -b; }

constexpr Wide operator*(Wide a, Wide b) {
  const Wide product = exactProduct(a.high, b.high);
  return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr Wide operator/(Wide a, Wide b) {
  const double quotient = a.high / b.high;
  return exactSum(quotient, (a - b * Wide{quotient}).high / b.high);
}

/// 1/first!, 1/(first + step)!, and so on.
template <std::size_t count>
constexpr std::array<double, count> inverseFactorials(int first, int step) {
  std::array<double, count> terms{};
  for (double& term : terms) {
    double factorial = 1;
    for (int factor = 2; factor <= first; ++factor) factorial *= factor;
    term = 1 / factorial;
    first += step;
  }
  return terms;
}

/// 1/first, 1/(first + 2), and so on.
template <std::size_t count>
constexpr std::array<double, count> inverseOdds(int first) {
  std::array<double, count> terms{};
  for (double& term : terms) {
    term = 1.0 / first;
    first += 2;
  }
  return terms;
}

template <std::size_t count>
double polynomial(const std::array<double, count>& coefficients, double x) {
  double sum = 0;
  for (std::size_t i = count; i-- > 0;) sum = sum * x + coefficients[i];
  return sum;
}

/// Of those from `first` up to `end`, by halves that the processor can work on at once. It rounds otherwise.
template <std::size_t first, std::size_t end, std::size_t count>
[[gnu::always_inline]] inline double roughPolynomial(const std::array<double, count>& coefficients,
                                                     double x) {
  if constexpr (end - first == 1) {
    return coefficients[first];
  } else {
    constexpr std::size_t half = std::bit_ceil(end - first) / 2;
    double power = x;
    for (std::size_t times = 1; times < half; times *= 2) power *= power;
    return roughPolynomial<first, first + half>(coefficients, x) +
           power * roughPolynomial<first + half, end>(coefficients, x);
  }
}

/// Exactly `polynomial`, for a long one with |x| under 0.2 whose fourth and later coefficients are under 1/8.
/// Each step shrinks an error and keeps order, so the last few mostly bring both bounds to one number.
template <std::size_t count>
double longPolynomial(const std::array<double, count>& coefficients, double x) {
  constexpr std::size_t lastSteps = 3;
  constexpr double error = 0x1p-52;
  const double rough = roughPolynomial<lastSteps, count>(coefficients, x);
  double one = rough - error;
  double other = rough + error;
  for (std::size_t i = lastSteps; i-- > 0;) {
    one = one * x + coefficients[i];
    other = other * x + coefficients[i];
  }
  return one == other ? one : polynomial(coefficients, x);
}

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

double sineOf(const Angle& angle) {
  const double size = angle.quarters % 2 == 0 ? smallSine(angle.rest) : smallCosine(angle.rest);
  return angle.quarters % 4 < 2 ? size : -size;
}

double cosineOf(const Angle& angle) { return sineOf({angle.quarters + 1, angle.rest}); }

/// For a ratio from 0 to 1.
Wide arctangent(double ratio) {
  static constexpr auto terms = inverseOdds<22>(3);
  constexpr double tangentOfSixteenthTurn = 0.4142135623730951;
  const bool fromDiagonal = ratio > tangentOfSixteenthTurn;
  const Wide x = fromDiagonal ? exactSum(ratio, -1) / exactSum(ratio, 1) : Wide{ratio};
  const double square = x.high * x.high;
  const Wide angle = x - Wide{x.high * square * longPolynomial(terms, -square)};
  return fromDiagonal ? angle + Wide{halfPi.high / 2, halfPi.low / 2} : angle;
}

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
  constexpr Wide radiansPerDegree = halfPi / Wide{90};
  if (std::abs(degrees) >= 360) degrees = std::fmod(degrees, 360);
  const double quarters = round(degrees / 90);
  const Wide rest = Wide{degrees - 90 * quarters} * radiansPerDegree;
  const double sine = smallSine(rest);
  const double cosine = smallCosine(rest);
  // By table, since the quarter cannot be predicted.
  const std::array sines{sine, cosine, -sine, -cosine, sine};
  const auto quarter = static_cast<std::size_t>(wrapQuarters(quarters));
  return {0 + sines[quarter], 0 - sines[quarter + 1]};  // Starting from 0 leaves no negative zero.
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
  if (std::isnan(x) || std::isnan(y)) return notANumber;
  const double across = std::abs(x);
  const double up = std::abs(y);
  double ratio = 0;
  if (up > 0) ratio = up == across ? 1 : std::min(across, up) / std::max(across, up);
  Wide angle = arctangent(ratio);
  if (up > across) angle = halfPi - angle;
  // The sign of a zero is not part of a world's state, so it must not pick a side.
  if (x < 0) angle = halfPi + halfPi - angle;
  return y < 0 ? -angle.high : angle.high;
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
