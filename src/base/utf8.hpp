#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xge {

constexpr char32_t replacementCharacter = 0xFFFD;

struct Character {
  char32_t code = 0;
  std::string_view bytes;

  /// False for a byte that is not UTF-8, whose code is the replacement character.
  bool valid() const { return code != replacementCharacter || bytes.size() > 1; }
};

/// Removes the first character from text that is not empty.
Character takeCharacter(std::string_view& text);

/// For a number that is no character, the bytes are not UTF-8.
std::string bytesOf(char32_t character);

constexpr bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

/// It shows as itself, in one cell of a terminal.
constexpr bool isPlainAscii(char byte) { return byte >= ' ' && byte <= '~'; }

std::size_t countCharacters(std::string_view text);

/// Where the character that holds this byte begins.
std::size_t characterStart(std::string_view text, std::size_t offset);

}  // namespace xge
