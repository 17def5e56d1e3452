#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "picture/text.hpp"

namespace xge {
namespace {

constexpr int decimals = 6;
constexpr double largestInteger = 1e18;
constexpr double firstWithExponent = 1e21;

}  // namespace

NumberText::NumberText(double value) {
  char* const first = characters_.data();
  char* end = nullptr;
  // What would round to zero goes the way of whole numbers, which have no negative zero.
  if (!std::isfinite(value) || std::abs(value) <= 5e-7) value = 0;
  if (std::abs(value) <= largestInteger && value == static_cast<double>(static_cast<std::int64_t>(value))) {
    end = std::to_chars(first, first + capacity, static_cast<std::int64_t>(value)).ptr;
  } else if (std::abs(value) >= firstWithExponent) {
    end = fmt::format_to(first, "{:.{}g}", value, decimals + 1);
  } else {
    end = fmt::format_to(first, "{:.{}f}", value, decimals);
    while (end[-1] == '0') --end;
    if (end[-1] == '.') --end;
  }
  length_ = static_cast<std::size_t>(end - first);
}

}  // namespace xge
