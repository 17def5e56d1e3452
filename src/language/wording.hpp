#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"

namespace xge {

/// The parts of a text between white space.
inline std::vector<std::string_view> partedBySpaces(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(" \t\r\n")));
  }
  return words;
}

/// Such as "a, b or c".
inline std::string listOf(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string list;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0 && index + 1 < items.size()) list += ", ";
    if (index > 0 && index + 1 == items.size()) list.append(" ").append(conjunction).append(" ");
    list += items[index];
  }
  return list;
}

/// Each word between two marks, as a list of alternatives.
inline std::string eitherOf(const std::vector<std::string_view>& words, std::string_view before,
                            std::string_view after) {
  std::vector<std::string> marked;
  marked.reserve(words.size());
  for (const std::string_view word : words) marked.push_back(std::string(before).append(word).append(after));
  return listOf(marked, "or");
}

}  // namespace xge
