#pragma once

#include <fmt/format.h>

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "xge/diagnostic.hpp"

namespace xge::save {

/// An error about the save as a whole.
inline Error refusal(const std::string& fileName, std::string message) {
  return Error(std::vector<Diagnostic>{{.file = fileName, .message = std::move(message)}});
}

/// Problems of one kind that restoring meets: each once, and only the first few.
class Findings {
public:
  Findings(Severity severity, std::string fileName) : severity_(severity), fileName_(std::move(fileName)) {}

  /// `advice` is slow, and is asked for only if the message is shown.
  void add(std::string message, const std::function<std::string()>& advice = {}) {
    if (seen_.contains(message)) return;
    if (listed_.size() < mostListed) list(advice ? message + advice() : message);
    seen_.insert(std::move(message));
  }

  bool empty() const { return seen_.empty(); }

  std::vector<Diagnostic> take() {
    if (seen_.size() > mostListed) list(fmt::format("and {} more like these", seen_.size() - mostListed));
    return std::move(listed_);
  }

private:
  static constexpr std::size_t mostListed = 12;

  void list(std::string message) {
    listed_.push_back({.severity = severity_, .file = fileName_, .message = std::move(message)});
  }

  Severity severity_;
  std::string fileName_;
  std::set<std::string> seen_;
  std::vector<Diagnostic> listed_;
};

}  // namespace xge::save
