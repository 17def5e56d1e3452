#include "language/reporter.hpp"

#include <algorithm>

#include "base/spelling.hpp"

namespace xge {
namespace {

constexpr std::size_t mostDiagnostics = 10'000;
constexpr std::size_t mostNamesOffered = 20'000'000;

std::string wayInTo(const Element& root, std::uint32_t offset) {
  std::string way;
  for (const Element* parent = &root;;) {
    const auto after = std::ranges::upper_bound(parent->children, offset, {}, &Element::offset);
    if (after == parent->children.begin() || after[-1].offset == offset) return way;
    const Element& child = after[-1];
    const std::string* name = child.attribute("name");
    const bool goesWithoutSaying = parent == &root && (child.name == "objects" || child.name == "states");
    if (!goesWithoutSaying) {
      way += way.empty() ? "" : " > ";
      way += name == nullptr ? fmt::format("<{}>", child.name)
                             : fmt::format("{} {}", child.name, inQuotes(*name));
    }
    parent = &child;
  }
}

}  // namespace

Diagnostic diagnoseElement(const Document& document, Severity severity, std::uint32_t offset,
                           std::string message) {
  Diagnostic diagnostic = document.source.diagnose(severity, offset, std::move(message));
  diagnostic.context = wayInTo(document.written ? *document.written : document.root, offset);
  return diagnostic;
}

void Reporter::add(Severity severity, const Element& element, std::string message) {
  const bool isFirstError = severity == Severity::error && !failed_;
  failed_ = failed_ || isFirstError;
  if (diagnostics_.size() >= mostDiagnostics && !isFirstError) {
    ++unlisted_;
  } else if (seen_.emplace(element.offset, message).second) {
    diagnostics_.push_back(diagnoseElement(document_, severity, element.offset, std::move(message)));
  }
}

bool Reporter::maySuggestAmong(std::size_t names) {
  namesOffered_ += names;
  return namesOffered_ <= mostNamesOffered;
}

std::vector<Diagnostic> Reporter::take() {
  std::ranges::stable_sort(diagnostics_, {}, [](const Diagnostic& each) {
    return std::pair{each.line, each.column};
  });
  if (unlisted_ > 0) {
    diagnostics_.push_back(
        {.severity = Severity::warning,
         .file = document_.source.fileName(),
         .message = fmt::format("only the first {} problems are listed", mostDiagnostics)});
  }
  return std::move(diagnostics_);
}

}  // namespace xge
