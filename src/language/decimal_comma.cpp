#include "language/decimal_comma.hpp"

#include <fmt/format.h>

namespace xge {

std::string commaAdvice(std::string_view text, std::size_t from) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t npos = std::string_view::npos;
  constexpr std::size_t mostShown = 20;
  for (std::size_t comma = text.find(',', from); comma != npos; comma = text.find(',', comma + 1)) {
    const std::string_view before = text.substr(0, comma);
    const std::string_view after = text.substr(comma + 1);
    const std::string_view whole = before.substr(before.find_last_not_of(digits) + 1).substr(0, mostShown);
    const std::string_view fraction = after.substr(0, after.find_first_not_of(digits)).substr(0, mostShown);
    if (whole.empty() || fraction.empty()) continue;
    std::string advice = fmt::format("; decimals take a point, not a comma, as in {}.{}", whole, fraction);
    if (fraction.size() == 3) {
      advice += fmt::format(", and thousands take nothing, as in {}{}", whole, fraction);
    }
    return advice;
  }
  return "";
}

}  // namespace xge
