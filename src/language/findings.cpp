#include "language/findings.hpp"

#include <set>
#include <string_view>
#include <utility>

#include "language/reporter.hpp"

namespace xge {

void Findings::doubt(const Element& element, std::string message, std::string cause) {
  Verdict& verdict = verdicts_[element.offset];
  if (verdict.element == nullptr) {
    verdict = {&element, std::move(message), std::move(cause), verdict.isCleared};
  }
}

std::vector<Diagnostic> Findings::report(const Document& document) const {
  Reporter reporter(document);
  std::set<std::string_view> causes;
  for (const auto& [offset, verdict] : verdicts_) {
    if (verdict.isCleared || (!verdict.cause.empty() && !causes.insert(verdict.cause).second)) continue;
    reporter.warning(*verdict.element, "{}", verdict.message);
  }
  return reporter.take();
}

}  // namespace xge
