#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "base/utf8.hpp"

/// Single values as the JSON library spells them, for text that is written without building a tree.
namespace xge {

/// A file's name need not be UTF-8, and JSON must be.
template <typename Json>
std::string jsonText(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline void appendJson(std::string& out, std::string_view text) {
  if (std::ranges::all_of(text,
                          [](char each) { return isPlainAscii(each) && each != '"' && each != '\\'; })) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += jsonText(nlohmann::json(text));
  }
}

/// A whole number keeps its ".0".
inline void appendJson(std::string& out, double number) {
  if (!std::isfinite(number)) {
    out += "null";
    return;
  }
  // What `dump` calls, after a set-up that takes longer than this does.
  std::array<char, 64> digits;
  out.append(digits.data(), nlohmann::detail::to_chars(digits.data(), digits.data() + digits.size(), number));
}

}  // namespace xge
