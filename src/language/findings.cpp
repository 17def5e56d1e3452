#include "language/findings.hpp"

#include <set>
#include <string_view>
#include <utility>

namespace xge {

void Findings::doubt(const Element& element, std::string message, std::string cause) {
  Verdict& verdict = verdicts_[element.offset];
  if (verdict.element == nullptr) {
    verdict = {&element, std::move(message), std::move(cause), verdict.isCleared};
  }
}

void Findings::report(Reporter& reporter) const {
  std::set<std::string_view> causes;
  for (const auto& [offset, verdict] : verdicts_) {
    if (verdict.isCleared || (!verdict.cause.empty() && !causes.insert(verdict.cause).second)) continue;
    reporter.warning(*verdict.element, "{}", verdict.message);
  }
}

}  // namespace xge
