#include "xml/base64.hpp"

#include <array>
#include <cstdint>
#include <string_view>

#include "xml/xml_characters.hpp"

namespace xge {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t notADigit = 64;

constexpr auto digitValues = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(notADigit);
  std::uint8_t value = 0;
  for (const char digit : digits) values[static_cast<unsigned char>(digit)] = value++;
  return values;
}();

}  // namespace

// Not from a library: of the XML libraries only Xerces decodes it, and a build may lack that.
std::optional<std::string> decodeBase64(const std::string& text) {
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  unsigned bits = 0;
  unsigned bitCount = 0;
  std::size_t padding = 0;
  for (const char each : text) {
    if (const std::uint8_t value = digitValues[static_cast<unsigned char>(each)]; value != notADigit) {
      if (padding > 0) return std::nullopt;
      bits = (bits << 6U) | value;
      bitCount += 6;
      if (bitCount < 8) continue;
      bitCount -= 8;
      bytes += static_cast<char>(bits >> bitCount);
      bits &= (1U << bitCount) - 1;
    } else if (each == '=') {
      ++padding;
    } else if (!isXmlSpace(each)) {
      return std::nullopt;
    }
  }
  // Each '=' stands for two bits that are left over, which must be zeros.
  if (padding > 2 || padding * 2 != bitCount || bits != 0) return std::nullopt;
  return bytes;
}

std::string encodeBase64(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t each = 0; each < group.size(); ++each) {
      bits |= unsigned{static_cast<unsigned char>(group[each])} << (16 - 8 * each);
    }
    for (std::size_t each = 0; each < 4; ++each) {
      text += each <= group.size() ? digits[bits >> (18 - 6 * each) & 63U] : '=';
    }
  }
  return text;
}

}  // namespace xge
