#include "language/findings.hpp"

#include <set>
#include <string_view>
#include <utility>

namespace xge {

void Findings::doubt(const Element& element, std::string message, std::string cause) {
  doubts_.try_emplace(element.offset, Doubt{&element, std::move(message), std::move(cause)});
}

void Findings::report(Reporter& reporter) const {
  std::set<std::uint32_t> dispelled;
  for (const std::uint32_t offset : cleared_) {
    if (doubts_.contains(offset)) dispelled.insert(offset);
  }
  std::set<std::string_view> causes;
  for (const auto& [offset, doubt] : doubts_) {
    if (dispelled.contains(offset) || (!doubt.cause.empty() && !causes.insert(doubt.cause).second)) continue;
    reporter.warning(*doubt.element, "{}", doubt.message);
  }
}

}  // namespace xge
