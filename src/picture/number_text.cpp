#include <charconv>
#include <cmath>

#include "picture/text.hpp"

namespace xge {
namespace {

constexpr int decimals = 6;
constexpr double largestInteger = 1e18;
constexpr double firstWithExponent = 1e21;

constexpr auto glyphIndexOf = [] {
  std::array<std::uint8_t, 128> indexes{};
  for (std::size_t i = 0; i < numberCharacters.size(); ++i) {
    indexes[static_cast<unsigned char>(numberCharacters[i])] = static_cast<std::uint8_t>(i);
  }
  return indexes;
}();

}  // namespace

NumberText::NumberText(double value) {
  char* const first = characters_.data();
  char* const limit = first + capacity;
  char* end = nullptr;
  // What would round to zero goes the way of whole numbers, which have no negative zero.
  if (!std::isfinite(value) || std::abs(value) <= 5e-7) value = 0;
  if (std::abs(value) <= largestInteger && value == static_cast<double>(static_cast<std::int64_t>(value))) {
    end = std::to_chars(first, limit, static_cast<std::int64_t>(value)).ptr;
  } else if (std::abs(value) >= firstWithExponent) {
    end = std::to_chars(first, limit, value, std::chars_format::general, decimals + 1).ptr;
  } else {
    end = std::to_chars(first, limit, value, std::chars_format::fixed, decimals).ptr;
    while (end[-1] == '0') --end;
    if (end[-1] == '.') --end;
  }
  length_ = static_cast<std::size_t>(end - first);
}

NumberFont::NumberFont(int size) : size_(size) {
  std::array<int, numberCharacters.size()> glyphs{};
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    glyphs[i] = font::glyphFor(static_cast<char32_t>(numberCharacters[i]));
  }
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    metrics_[i].ink = font::inkBox(glyphs[i], size);
    for (std::size_t next = 0; next < glyphs.size(); ++next) {
      metrics_[i].stepTo[next] = font::advance(glyphs[i]) + font::kerning(glyphs[i], glyphs[next]);
    }
  }
}

NumberLayout NumberFont::layOut(double value) const {
  const NumberText text(value);
  NumberLayout layout{};
  font::Box ink;
  std::int64_t pen = 0;
  for (const char character : text.view()) {
    const std::uint8_t index = glyphIndexOf[static_cast<unsigned char>(character)];
    if (layout.count > 0) pen += metrics_[layout.glyphs[layout.count - 1].index].stepTo[index];
    const font::Box box = metrics_[index].ink.movedBy(font::toPixels(pen, size_), 0);
    ink.include(box);
    layout.glyphs[layout.count++] = {index, static_cast<int>(box.left), static_cast<int>(box.top)};
  }
  for (std::size_t i = 0; i < layout.count; ++i) {
    layout.glyphs[i].x -= static_cast<int>(ink.left);
    layout.glyphs[i].y -= static_cast<int>(ink.top);
  }
  layout.size = ink.size();
  return layout;
}

}  // namespace xge
