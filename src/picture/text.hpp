#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "picture/font.hpp"
#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

/// The tight box of the ink of UTF-8 text at an em size in pixels. It draws nothing, so limits can be
/// checked first.
PixelSize measureText(std::string_view text, int size);

/// The first character that would be drawn as a placeholder. Empty if there is none.
std::string_view firstMissingFromFont(std::string_view text);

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

/// Integer metrics of a line of words and numbers at one size, so that a step can lay it out without the
/// font. Its glyphs are the number characters and then each run of words whole.
class LiveFont {
public:
  static constexpr std::size_t mostGlyphs = limits::textNumbers * (NumberText::capacity + 1) + 1;

  /// There is a number between each two runs of words, any of which may be empty.
  LiveFont(const std::vector<std::string>& words, int size);

  /// What each glyph's picture shows.
  const std::vector<std::string>& glyphs() const { return glyphs_; }

  /// Allocates nothing. For a number alone it agrees with `measureText`.
  PixelSize measure(std::span<const double> numbers) const { return inkOf(numbers).size(); }

  /// Calls `place(glyph, x, y)` with the top left of each picture, from the top left of the whole text's box.
  template <typename Place>
  void layOut(std::span<const double> numbers, Place&& place) const {
    const font::Box ink = inkOf(numbers);
    forEachGlyph(numbers, [&](std::size_t glyph, const font::Box& box) {
      place(glyph, static_cast<int>(box.left - ink.left), static_cast<int>(box.top - ink.top));
    });
  }

private:
  struct Metrics {
    font::Box ink;
    std::int64_t advance = 0;  ///< In font units.
    std::array<int, numberCharacters.size()> kerningTo{};
  };

  static std::size_t glyphOf(char character) {
    return character >= '0' && character <= '9' ? static_cast<std::size_t>(character - '0')
                                                : numberCharacters.find(character);
  }
  font::Box inkOf(std::span<const double> numbers) const;

  template <typename Visit>
  void forEachGlyph(std::span<const double> numbers, Visit&& visit) const {
    std::int64_t pen = 0;
    const auto put = [&](std::size_t glyph) {
      const Metrics& metrics = metrics_[glyph];
      if (!metrics.ink.empty()) visit(glyph, metrics.ink.movedBy(font::toPixels(pen, size_), 0));
      pen += metrics.advance;
    };
    std::size_t words = numberCharacters.size();
    put(words);
    for (const double number : numbers) {
      const NumberText text(number);
      const Metrics* previous = nullptr;
      for (const char character : text.view()) {
        const std::size_t glyph = glyphOf(character);
        if (previous != nullptr) pen += previous->kerningTo[glyph];
        put(glyph);
        previous = &metrics_[glyph];
      }
      put(++words);
    }
  }

  int size_;
  std::vector<std::string> glyphs_;
  std::vector<Metrics> metrics_;
};

}  // namespace xge
