#pragma once

namespace xge::portable {

/// A sum of two doubles, good to about 106 bits. `high` is the nearest double to it.
struct Wide {
  double high = 0;
  double low = 0;
};

[[gnu::always_inline]] constexpr Wide exactSum(double a, double b) {
  const double sum = a + b;
  const double fromB = sum - a;
  return {sum, (a - (sum - fromB)) + (b - fromB)};
}

/// Into parts of 26 bits, whose products are exact.
[[gnu::always_inline]] constexpr Wide split(double a) {
  const double scaled = a * (0x1p27 + 1);
  const double high = scaled - (scaled - a);
  return {high, a - high};
}

[[gnu::always_inline]] constexpr Wide exactProduct(double a, double b) {
  const double product = a * b;
  const Wide x = split(a);
  const Wide y = split(b);
  return {product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

[[gnu::always_inline]] constexpr Wide operator+(Wide a, Wide b) {
  const Wide sum = exactSum(a.high, b.high);
  return exactSum(sum.high, sum.low + (a.low + b.low));
}

[[gnu::always_inline]] constexpr Wide operator-(Wide a) { return {-a.high, -a.low}; }
[[gnu::always_inline]] constexpr Wide operator-(Wide a, Wide b) { return a + -b; }

[[gnu::always_inline]] constexpr Wide operator*(Wide a, Wide b) {
  const Wide product = exactProduct(a.high, b.high);
  return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

[[gnu::always_inline]] constexpr Wide operator/(Wide a, Wide b) {
  const double quotient = a.high / b.high;
  return exactSum(quotient, (a - b * Wide{quotient}).high / b.high);
}

}  // namespace xge::portable
