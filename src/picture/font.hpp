#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "picture/mask.hpp"

/// The built-in font. Distances are in the font's own units unless a size in pixels is given.
namespace xge::font {

/// In pixels, with y downwards. The right and bottom are just past the ink.
struct Box {
  std::int64_t left = 0, top = 0, right = 0, bottom = 0;

  bool empty() const { return left >= right || top >= bottom; }
  PixelSize size() const { return {right - left, bottom - top}; }
  Box movedBy(std::int64_t x, std::int64_t y) const { return {left + x, top + y, right + x, bottom + y}; }

  void include(const Box& other) {
    if (other.empty()) return;
    *this = empty() ? other
                    : Box{std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                          std::max(bottom, other.bottom)};
  }
};

/// The glyph of every character that the font lacks.
constexpr int placeholder = 0;

int glyphFor(char32_t character);
int advance(int glyph);
int kerning(int leftGlyph, int rightGlyph);
int lineHeight();

/// To the nearest pixel.
std::int64_t toPixels(std::int64_t units, int size);

/// The ink of a glyph, from the pen's place on the baseline. Worked out in integers, so it is the same
/// everywhere.
Box inkBox(int glyph, int size);

/// How much of each pixel of `inkBox` the glyph covers, row by row, from 0 to 255.
std::vector<std::uint8_t> coverage(int glyph, int size);

}  // namespace xge::font
