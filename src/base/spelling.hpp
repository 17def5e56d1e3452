#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xge {

/// ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// The text without XML's white space at either end.
std::string_view trimmed(std::string_view text);

/// A user's text in single quotes for a message, shortened if it is very long.
std::string inQuotes(std::string_view text);

/// The text with control characters escaped, so that a terminal shows it and does not obey it.
std::string printable(std::string_view text);

/// Finds, among the names offered, the one that a misspelt word most likely meant.
class NearestName {
public:
  explicit NearestName(std::string_view word);

  void offer(std::string_view name);

  /// Empty if no name is close enough.
  const std::string& best() const { return best_; }
  /// "; did you mean 'name'?", or nothing.
  std::string suggestion() const;

private:
  std::string word_;
  std::string best_;
  std::size_t distance_ = 0;
};

template <typename Names>
std::string suggest(std::string_view word, const Names& names) {
  NearestName nearest(word);
  for (const auto& name : names) nearest.offer(name);
  return nearest.suggestion();
}

}  // namespace xge
