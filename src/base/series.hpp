#pragma once

#include <array>
#include <bit>
#include <cstddef>

namespace xge::portable {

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
[[gnu::always_inline]] inline double polynomial(const std::array<double, count>& coefficients, double x) {
  double sum = 0;
#pragma GCC unroll 32
  for (std::size_t left = count; left > 0; --left) sum = sum * x + coefficients[left - 1];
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
[[gnu::always_inline]] inline double longPolynomial(const std::array<double, count>& coefficients, double x) {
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

}  // namespace xge::portable
