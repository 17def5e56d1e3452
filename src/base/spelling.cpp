#include "base/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "base/utf8.hpp"

namespace xge {
namespace {

constexpr std::size_t longestQuote = 80;
constexpr std::size_t longestWord = 120;

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool isSpace(char letter) { return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r'; }

bool reordersText(char32_t code) {
  return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/// Whether so many insertions, deletions, replacements and swaps of neighbours turn `word` into `name`.
/// With three edits at most, trying each at the first difference beats filling a table.
bool withinEdits(std::string_view word, std::string_view name, std::size_t edits) {
  if (std::max(word.size(), name.size()) - std::min(word.size(), name.size()) > edits) return false;
  while (!word.empty() && !name.empty() && word.front() == lower(name.front())) {
    word.remove_prefix(1);
    name.remove_prefix(1);
  }
  if (word.empty() || name.empty()) return true;
  if (edits == 0) return false;
  const bool swapped =
      word.size() > 1 && name.size() > 1 && word[0] == lower(name[1]) && word[1] == lower(name[0]);
  return (swapped && withinEdits(word.substr(2), name.substr(2), edits - 1)) ||
         withinEdits(word.substr(1), name.substr(1), edits - 1) ||
         withinEdits(word.substr(1), name, edits - 1) || withinEdits(word, name.substr(1), edits - 1);
}

std::size_t editsAllowed(std::size_t length) {
  return length < 2 ? 0 : std::min<std::size_t>((length + 3) / 4, 3);
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), lower);
  return result;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string inQuotes(std::string_view text) {
  if (text.size() <= longestQuote) return fmt::format("'{}'", text);
  return fmt::format("'{}...'", text.substr(0, characterStart(text, longestQuote)));
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, isPlainAscii)) return std::string(text);
  std::string result;
  while (!text.empty()) {
    const Character character = takeCharacter(text);
    const char32_t code = character.code;
    if (code == '\n') {
      result += "\\n";
    } else if (code == '\r') {
      result += "\\r";
    } else if (code == '\t') {
      result += "\\t";
    } else if (code < ' ' || code == 0x7F || !character.valid()) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(character.bytes.front()));
    } else if ((code >= 0x80 && code < 0xA0) || reordersText(code)) {
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      result += character.bytes;
    }
  }
  return result;
}

NearestName::NearestName(std::string_view word) {
  if (word.size() > longestWord) return;
  word_ = lowerCase(word);
  distance_ = editsAllowed(word.size()) + 1;
}

void NearestName::offer(std::string_view name) {
  while (!name.empty() && distance_ > 0 && withinEdits(word_, name, distance_ - 1)) {
    --distance_;
    best_ = name;
  }
  // Failing a likely slip, a name that was shortened or lengthened at one end, as 'esc' or 'spacebar'.
  constexpr std::size_t shortestPart = 3;
  if (!best_.empty() || std::min(name.size(), word_.size()) < shortestPart) return;
  const auto [part, whole] =
      std::minmax<std::string_view>({name, word_}, [](auto a, auto b) { return a.size() < b.size(); });
  if (whole.size() <= 2 * part.size() && (whole.starts_with(part) || whole.ends_with(part))) best_ = name;
}

std::string NearestName::suggestion() const {
  return best_.empty() ? std::string() : fmt::format("; did you mean {}?", inQuotes(best_));
}

}  // namespace xge
