#include "base/utf8.hpp"

#include <utf8/core.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace xge {

Character takeCharacter(std::string_view& text) {
  constexpr std::size_t longestCharacter = 4;
  Character character{static_cast<unsigned char>(text.front()), text.substr(0, 1)};
  if (character.code >= 0x80) {
    const char* next = text.data();
    if (utf8::find_invalid(next, next + std::min(text.size(), longestCharacter)) == next) {
      character.code = replacementCharacter;
    } else {
      character.code = utf8::unchecked::next(next);
      character.bytes = std::string_view(text.data(), next);
    }
  }
  text.remove_prefix(character.bytes.size());
  return character;
}

std::string bytesOf(char32_t character) {
  std::string bytes;
  utf8::unchecked::append(character, std::back_inserter(bytes));
  return bytes;
}

std::size_t countCharacters(std::string_view text) {
  // A count that fits in a byte lets the compiler add up many bytes at once.
  constexpr std::size_t blockLength = 128;
  std::size_t total = 0;
  for (std::size_t start = 0; start < text.size(); start += blockLength) {
    std::uint8_t count = 0;
    for (const char byte : text.substr(start, blockLength)) count += startsCharacter(byte) ? 1 : 0;
    total += count;
  }
  return total;
}

std::size_t characterStart(std::string_view text, std::size_t offset) {
  for (int back = 0; back < 3 && offset > 0 && offset < text.size() && !startsCharacter(text[offset]);
       ++back) {
    --offset;
  }
  return offset;
}

}  // namespace xge
