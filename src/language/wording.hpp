#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace xge {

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
