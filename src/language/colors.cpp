#include "language/colors.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "base/spelling.hpp"

namespace xge {
namespace {

constexpr Color fromRgba(std::uint32_t bits) {
  return {static_cast<std::uint8_t>(bits >> 24U), static_cast<std::uint8_t>(bits >> 16U),
          static_cast<std::uint8_t>(bits >> 8U), static_cast<std::uint8_t>(bits)};
}

constexpr std::array<NamedColor, 18> colors{{
    {"color.black", fromRgba(0x000000FF)},
    {"color.white", fromRgba(0xFFFFFFFF)},
    {"color.red", fromRgba(0xFF0000FF)},
    {"color.green", fromRgba(0x00FF00FF)},
    {"color.blue", fromRgba(0x0000FFFF)},
    {"color.yellow", fromRgba(0xFFFF00FF)},
    {"color.magenta", fromRgba(0xFF00FFFF)},
    {"color.cyan", fromRgba(0x00FFFFFF)},
    {"color.grey", fromRgba(0x808080FF)},
    {"color.darkgrey", fromRgba(0x404040FF)},
    {"color.lightgrey", fromRgba(0xC0C0C0FF)},
    {"color.brown", fromRgba(0x8B4513FF)},
    {"color.orange", fromRgba(0xFFA500FF)},
    {"color.purple", fromRgba(0x800080FF)},
    {"color.darkblue", fromRgba(0x00008BFF)},
    {"color.darkgreen", fromRgba(0x006400FF)},
    {"color.forestgreen", fromRgba(0x228B22FF)},
    {"color.transparent", fromRgba(0x00000000)},
}};

}  // namespace

std::span<const NamedColor> namedColors() { return colors; }

std::optional<Color> parseColor(std::string_view text) {
  if (text.starts_with('#') && (text.size() == 7 || text.size() == 9)) {
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
    return fromRgba(text.size() == 7 ? bits << 8U | 0xFFU : bits);
  }
  const auto found = std::ranges::find(colors, lowerCase(text), &NamedColor::name);
  return found == colors.end() ? std::nullopt : std::optional(found->color);
}

}  // namespace xge
