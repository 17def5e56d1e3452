#include "language/reporter.hpp"

#include <algorithm>
#include <span>

#include "base/limits.hpp"
#include "base/spelling.hpp"

namespace xge {
namespace {

constexpr std::size_t mostNamesOffered = 20'000'000;

std::string wayInTo(std::span<const Element* const> path, std::uint32_t offset) {
  std::string way;
  for (const Element* element : path.subspan(1)) {
    const bool goesWithoutSaying =
        element == path[1] && (element->name == "objects" || element->name == "states");
    if (goesWithoutSaying || element->offset == offset) continue;
    const std::string* name = element->attribute("name");
    way += way.empty() ? "" : " > ";
    way += name == nullptr ? fmt::format("<{}>", element->name)
                           : fmt::format("{} {}", element->name, inQuotes(*name));
  }
  return way;
}

/// The root of the file that holds the offset.
const Element& rootAt(const Document& document, std::uint32_t offset) {
  const auto after = std::ranges::upper_bound(document.parts, offset, {}, &Element::offset);
  if (after != document.parts.begin()) return after[-1];
  return document.written ? *document.written : document.root;
}

}  // namespace

std::vector<const Element*> pathTo(const Document& document, std::uint32_t offset) {
  std::vector<const Element*> path{&rootAt(document, offset)};
  while (path.back()->offset != offset) {
    const std::vector<Element>& children = path.back()->children;
    const auto after = std::ranges::upper_bound(children, offset, {}, &Element::offset);
    if (after == children.begin()) break;
    path.push_back(&after[-1]);
  }
  return path;
}

Diagnostic diagnoseElement(const Document& document, Severity severity, std::uint32_t offset,
                           std::string message) {
  Diagnostic diagnostic = document.source.diagnose(severity, offset, std::move(message));
  diagnostic.context = wayInTo(pathTo(document, offset), offset);
  return diagnostic;
}

bool Reporter::admits(Severity severity, const Element& element, const std::string& key) {
  const bool isFirstError = severity == Severity::error && !failed_;
  failed_ = failed_ || isFirstError;
  if (diagnostics_.size() >= limits::diagnostics && !isFirstError) {
    ++unlisted_;
    return false;
  }
  return seen_.emplace(element.offset, key).second;
}

void Reporter::add(Severity severity, const Element& element, std::string message) {
  if (!admits(severity, element, message)) return;
  diagnostics_.emplace(element.offset,
                       diagnoseElement(document_, severity, element.offset, std::move(message)));
}

void Reporter::relay(const Element& element, Diagnostic diagnostic) {
  if (!admits(diagnostic.severity, element, toText(diagnostic))) return;
  diagnostics_.emplace(element.offset, std::move(diagnostic));
}

std::string Reporter::lineOf(const Element& element) const {
  const SourceText& source = document_.source;
  const std::string line = std::to_string(source.lineAt(element.offset));
  return source.fileCount() == 1 ? line : fmt::format("{} of {}", line, source.fileNameAt(element.offset));
}

bool Reporter::maySuggestAmong(std::size_t names) {
  namesOffered_ += names;
  return namesOffered_ <= mostNamesOffered;
}

std::vector<Diagnostic> Reporter::take() {
  std::vector<Diagnostic> all;
  for (auto& [offset, diagnostic] : std::exchange(diagnostics_, {})) all.push_back(std::move(diagnostic));
  if (unlisted_ > 0) {
    all.push_back({.severity = Severity::warning,
                   .file = document_.source.fileName(),
                   .message = fmt::format("only the first {} problems are listed", limits::diagnostics)});
  }
  return all;
}

}  // namespace xge
