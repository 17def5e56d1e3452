#include "xml/xml_characters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "base/spelling.hpp"
#include "base/utf8.hpp"

namespace xge {
namespace {

struct CodeRange {
  char32_t first, last;
};

// The letters beyond ASCII that XML 1.0 allows at the start of a name.
constexpr auto nameLetters = std::to_array<CodeRange>({{0xC0, 0xD6},
                                                       {0xD8, 0xF6},
                                                       {0xF8, 0x2FF},
                                                       {0x370, 0x37D},
                                                       {0x37F, 0x1FFF},
                                                       {0x2070, 0x218F},
                                                       {0x2C00, 0x2FEF},
                                                       {0x3001, 0xD7FF},
                                                       {0xF900, 0xFDCF},
                                                       {0xFDF0, 0xFFFD}});
constexpr auto builtInEntities = std::to_array<std::string_view>({"lt", "gt", "amp", "quot", "apos"});

enum class Role : std::uint8_t { none, continues, starts };

// By byte, for ASCII.
constexpr auto roleInName = [] {
  std::array<Role, 256> roles{};
  for (const unsigned char byte : std::string_view("0123456789-.")) roles[byte] = Role::continues;
  for (unsigned char letter = 0; letter < 26; ++letter) {
    roles['a' + letter] = roles['A' + letter] = Role::starts;
  }
  roles['_'] = roles[':'] = Role::starts;
  return roles;
}();

bool isNameLetter(char32_t code) {
  return std::any_of(nameLetters.begin(), nameLetters.end(),
                     [code](CodeRange range) { return code >= range.first && code <= range.last; });
}

bool isAllowed(char32_t code) {
  if (code < ' ') return isXmlSpace(static_cast<char>(code));
  return code < 0xD800 || (code >= 0xE000 && code <= 0xFFFD) || (code >= 0x10000 && code <= 0x10FFFF);
}

std::string numberedReferenceProblem(std::string_view text) {
  const bool hexadecimal = text.starts_with("&#x");
  const char* const end = text.data() + text.size();
  std::uint32_t code = 0;
  const auto [next, error] =
      std::from_chars(text.data() + (hexadecimal ? 3 : 2), end, code, hexadecimal ? 16 : 10);
  if (error == std::errc::invalid_argument || next == end || *next != ';') {
    return "a character by number is written like &#233; or &#xE9;, and a plain '&' as &amp;";
  }
  if (error == std::errc() && isAllowed(code)) return {};
  return fmt::format("{} is not a character that XML allows",
                     inQuotes(std::string_view(text.data(), next + 1)));
}

}  // namespace

std::string_view leadingName(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const char byte = text[length];
    if (roleInName[static_cast<unsigned char>(byte)] >= (length == 0 ? Role::starts : Role::continues)) {
      ++length;
      continue;
    }
    if (static_cast<unsigned char>(byte) < 0x80) break;
    std::string_view rest = text.substr(length);
    const Character character = takeCharacter(rest);
    if (!isNameLetter(character.code)) break;
    length += character.bytes.size();
  }
  return text.substr(0, length);
}

std::size_t findForbiddenCharacter(std::string_view text) {
  constexpr unsigned char firstByteOfNonCharacters = 0xEF;
  constexpr std::size_t blockLength = 64;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    // Without a way out of the inner loop, the compiler can test many bytes at once.
    for (; offset % blockLength == 0 && text.size() - offset > blockLength; offset += blockLength) {
      std::uint8_t suspects = 0;
      for (const char each : std::string_view(text.data() + offset, blockLength)) {
        const auto byte = static_cast<unsigned char>(each);
        suspects |=
            static_cast<std::uint8_t>(((byte < ' ') & (byte != '\n') & (byte != '\t') & (byte != '\r')) |
                                      (byte == firstByteOfNonCharacters));
      }
      if (suspects != 0) break;
    }
    const auto byte = static_cast<unsigned char>(text[offset]);
    if (byte < ' ' && !isAllowed(byte)) return offset;
    if (byte != firstByteOfNonCharacters) continue;
    std::string_view rest = text.substr(offset);
    if (!isAllowed(takeCharacter(rest).code)) return offset;
  }
  return std::string_view::npos;
}

std::string describeCharacter(std::string_view text) {
  if (text.empty()) return "the end of the file";
  const Character character = takeCharacter(text);
  if (character.code >= ' ' && character.code < 0x7F) return inQuotes(character.bytes);
  if (character.code == 0xA0) return "a no-break space (U+00A0)";
  return fmt::format("the character U+{:04X}", static_cast<std::uint32_t>(character.code));
}

std::string referenceProblem(std::string_view text) {
  if (text.starts_with("&#")) return numberedReferenceProblem(text);
  const std::string_view name = leadingName(text.substr(1));
  const bool ended = text.substr(1 + name.size()).starts_with(';');
  if (std::find(builtInEntities.begin(), builtInEntities.end(), name) != builtInEntities.end()) {
    return ended ? std::string() : fmt::format("'&{}' needs a ';' after it", name);
  }
  if (name.empty() || !ended) {
    return "a plain '&' must be written &amp; (in an expression, the word 'and' works too)";
  }
  return fmt::format(
      "the entity {} is not known; write the character itself, or one of &lt; &gt; &amp; &quot; &apos;",
      inQuotes(text.substr(0, name.size() + 2)));
}

}  // namespace xge
