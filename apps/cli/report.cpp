#include "report.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/spelling.hpp"

namespace xge::cli {

void reportError(std::string_view message) { std::cerr << "xge: error: " << printable(message) << '\n'; }

void reportNote(std::string_view message) { std::cerr << "xge: note: " << printable(message) << '\n'; }

void report(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) std::cerr << toText(diagnostic);
}

void report(const Error& error) {
  if (error.diagnostics().empty()) reportError(error.what());
  report(error.diagnostics());
}

std::string withCommas(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

}  // namespace xge::cli
