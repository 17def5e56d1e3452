#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "picture/font.hpp"
#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

/// The tight box of the ink of UTF-8 text at an em size in pixels. It draws nothing, so limits can be
/// checked first.
PixelSize measureText(std::string_view text, int size);

/// A picture of exactly the measured size.
Picture drawText(std::string_view text, int size, Color color);

/// A number as games show it: up to six decimals, without trailing zeros. Allocates nothing.
class NumberText {
public:
  static constexpr std::size_t capacity = 32;

  explicit NumberText(double value);
  std::string_view view() const { return {characters_.data(), length_}; }

private:
  std::array<char, capacity> characters_{};
  std::size_t length_ = 0;
};

/// Every character that a `NumberText` can hold.
constexpr std::string_view numberCharacters = "0123456789.-+e";

/// A number as glyphs. Glyph g's picture is `drawText(numberCharacters.substr(g, 1), ...)`.
struct NumberLayout {
  struct Glyph {
    std::uint8_t index;
    int x, y;  ///< Of its picture's top left, from the top left of the whole number's box.
  };
  PixelSize size;
  std::size_t count = 0;
  std::array<Glyph, NumberText::capacity> glyphs;
};

/// Integer metrics of the number glyphs at one size, so that a step can lay out a score without the font.
class NumberFont {
public:
  explicit NumberFont(int size);

  /// Allocates nothing, and agrees with `measureText`.
  NumberLayout layOut(double value) const;

private:
  struct Metrics {
    font::Box ink;
    /// From this glyph's pen to the next one's, in font units, by the next one's index.
    std::array<int, numberCharacters.size()> stepTo{};
  };

  int size_;
  std::array<Metrics, numberCharacters.size()> metrics_;
};

}  // namespace xge
