#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "xge/diagnostic.hpp"
#include "xml/document.hpp"

namespace xge {

/// The elements as they were written, from the root of its file down to the one at `offset`.
std::vector<const Element*> pathTo(const Document& document, std::uint32_t offset);

/// A diagnostic for the element at `offset`, with the way in to it.
Diagnostic diagnoseElement(const Document& document, Severity severity, std::uint32_t offset,
                           std::string message);

/// Collects a game's problems. A group's are met once for each member, and kept once.
class Reporter {
public:
  explicit Reporter(const Document& document) : document_(document) {}

  template <typename... Arguments>
  void error(const Element& element, fmt::format_string<Arguments...> message, Arguments&&... arguments) {
    add(Severity::error, element, fmt::format(message, std::forward<Arguments>(arguments)...));
  }
  template <typename... Arguments>
  void warning(const Element& element, fmt::format_string<Arguments...> message, Arguments&&... arguments) {
    add(Severity::warning, element, fmt::format(message, std::forward<Arguments>(arguments)...));
  }

  /// A problem in another file, which `element` names. It is listed at that element's turn.
  void relay(const Element& element, Diagnostic diagnostic);

  /// Whether to look through that many names for a suggestion. Many mistakes in a huge game would take too
  /// long.
  bool maySuggestAmong(std::size_t names);

  /// What follows "on line": the number and, in a game of several files, the file.
  std::string lineOf(const Element& element) const;
  bool failed() const { return failed_; }
  /// In file order: the game's own file, then each that it includes.
  std::vector<Diagnostic> take();

private:
  void add(Severity severity, const Element& element, std::string message);
  bool admits(Severity severity, const Element& element, const std::string& key);

  const Document& document_;
  std::multimap<std::uint32_t, Diagnostic> diagnostics_;  ///< By offset.
  std::set<std::pair<std::uint32_t, std::string>> seen_;
  std::size_t unlisted_ = 0;
  std::size_t namesOffered_ = 0;
  bool failed_ = false;
};

}  // namespace xge
