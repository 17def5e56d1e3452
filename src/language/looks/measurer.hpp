#pragma once

#include <cmath>

#include "base/limits.hpp"
#include "language/looks/looks.hpp"

namespace xge {

inline double asIs(double value) { return value; }
inline double rounded(double value) { return std::round(value); }
inline double truncated(double value) { return std::trunc(value); }

/// Reads the numbers of a sprite, and remembers whether any was wrong.
class Measurer {
public:
  Measurer(const Numbers& numbers, Reporter& reporter) : numbers_(numbers), reporter_(reporter) {}

  bool failed = false;

  double get(const Element* element, double (*adjust)(double), double least, double most) {
    const auto number = numbers_(element);
    if (number && adjust(number->least) < least) {
      reporter_.error(*element, "<{}> must be at least {}, but {} {}", element->name, least,
                      number->least == number->value ? "is" : "can be", number->least);
    } else if (number && adjust(number->value) > most) {
      reporter_.error(*element, "<{}> is {}, past the limit of {:.0f}", element->name, number->value, most);
    } else if (number) {
      return adjust(number->value);
    }
    failed = true;
    return least;
  }

  int pixels(const Element* element, double (*adjust)(double), int least) {
    return static_cast<int>(get(element, adjust, least, limits::pictureSide));
  }
  double length(const Element* element) { return get(element, asIs, 0, limits::coordinate); }

private:
  const Numbers& numbers_;
  Reporter& reporter_;
};

}  // namespace xge
