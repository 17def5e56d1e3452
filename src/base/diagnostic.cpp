#include "xge/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/spelling.hpp"
#include "base/utf8.hpp"

namespace xge {
namespace {

std::size_t terminalCells(const Character& character) {
  const bool combining = character.code >= 0x300 && character.code <= 0x36F;
  if (combining) return 0;
  // fmt knows which characters are wide, and does not pad those to two cells.
  return fmt::formatted_size("{:2}", character.bytes) == character.bytes.size() ? 2 : 1;
}

std::string placeOf(const Diagnostic& diagnostic) {
  std::string place = printable(diagnostic.file);
  if (diagnostic.line > 0) {
    place += fmt::format("{}{}", place.empty() ? "" : ":", diagnostic.line);
    if (diagnostic.column > 0) place += fmt::format(":{}", diagnostic.column);
  }
  return place.empty() ? place : place + ": ";
}

std::string excerptOf(const Diagnostic& diagnostic) {
  std::string shown;
  std::string indent;
  std::string_view rest = diagnostic.excerpt;
  for (int column = 1; !rest.empty(); ++column) {
    if (isPlainAscii(rest.front())) {
      shown += rest.front();
      if (column < diagnostic.excerptColumn) indent += ' ';
      rest.remove_prefix(1);
      continue;
    }
    const Character character = takeCharacter(rest);
    const bool tab = character.code == '\t';
    const std::string escaped = tab ? "\t" : printable(character.bytes);
    shown += escaped;
    if (column < diagnostic.excerptColumn) {
      indent.append(escaped == character.bytes ? terminalCells(character) : escaped.size(), tab ? '\t' : ' ');
    }
  }
  const std::string gutter = diagnostic.line > 0 ? fmt::format("{:5}", diagnostic.line) : "     ";
  std::string text = fmt::format("{} | {}\n", gutter, shown);
  if (diagnostic.excerptColumn > 0) text += fmt::format("{:{}} | {}^\n", "", gutter.size(), indent);
  return text;
}

std::string joinedText(std::span<const Diagnostic> diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += toText(diagnostic);
  return text;
}

}  // namespace

std::string toText(const Diagnostic& diagnostic) {
  std::string text = fmt::format("{}{}: {}\n", placeOf(diagnostic),
                                 diagnostic.severity == Severity::error ? "error" : "warning",
                                 printable(diagnostic.message));
  if (!diagnostic.excerpt.empty()) text += excerptOf(diagnostic);
  if (!diagnostic.context.empty()) text += fmt::format("   in {}\n", printable(diagnostic.context));
  return text;
}

bool hasErrors(std::span<const Diagnostic> diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

Error::Error(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(joinedText(diagnostics)), diagnostics_(std::move(diagnostics)) {}

}  // namespace xge
