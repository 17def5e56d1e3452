#include "picture/text.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/utf8.hpp"
#include "picture/font.hpp"
#include "picture/glyph_store.hpp"
#include "picture/pixels.hpp"

namespace xge {
namespace {

/// Word processors and web pages put these in unseen, and the font has no glyphs for them.
constexpr std::u32string_view otherSpaces = U"\t\u00A0\u2002\u2007\u202F\u3000";
constexpr std::u32string_view invisibles = U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF";

/// Nothing for a character that takes no room.
std::optional<int> glyphShowing(char32_t character) {
  if (otherSpaces.find(character) != std::u32string_view::npos) return font::glyphFor(U' ');
  if (character < ' ' || invisibles.find(character) != std::u32string_view::npos) return std::nullopt;
  return font::glyphFor(character);
}

/// Calls `place(glyph, box)` for each glyph that has ink. Glyphs sit on whole pixels, so a number put
/// together from pictures of its digits looks the same as one drawn whole. Gives where the pen ends.
template <typename Place>
std::int64_t placeGlyphs(std::string_view text, int size, const Place& place) {
  constexpr int noGlyph = -1;
  std::int64_t penX = 0;
  std::int64_t penY = 0;
  int previous = noGlyph;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text).code;
    if (character == '\n') {
      penX = 0;
      penY += font::lineHeight();
      previous = noGlyph;
    }
    const std::optional<int> shown = glyphShowing(character);
    if (!shown) continue;
    const int glyph = *shown;
    if (previous != noGlyph) penX += font::kerning(previous, glyph);
    const font::Box box = font::inkBox(glyph, size);
    if (!box.empty()) place(glyph, box.movedBy(font::toPixels(penX, size), font::toPixels(penY, size)));
    penX += font::advance(glyph);
    previous = glyph;
  }
  return penX;
}

font::Box inkOf(std::string_view text, int size) {
  font::Box ink;
  placeGlyphs(text, size, [&ink](int /*glyph*/, const font::Box& box) { ink.include(box); });
  return ink;
}

void addCoverage(Picture& picture, const font::Box& box, const std::vector<std::uint8_t>& coverage) {
  auto next = coverage.begin();
  for (std::int64_t y = box.top; y < box.bottom; ++y) {
    Color* const row = rowOf(picture, y);
    for (std::int64_t x = box.left; x < box.right; ++x) row[x].a = mix(row[x].a, 255, *next++);
  }
}

}  // namespace

PixelSize measureText(std::string_view text, int size) { return inkOf(text, size).size(); }

std::string_view firstMissingFromFont(std::string_view text) {
  while (!text.empty()) {
    const Character character = takeCharacter(text);
    if (glyphShowing(character.code) == font::placeholder) return character.bytes;
  }
  return {};
}

LiveFont::LiveFont(const std::vector<std::string>& words, int size) : size_(size) {
  for (const char character : numberCharacters) glyphs_.emplace_back(1, character);
  glyphs_.insert(glyphs_.end(), words.begin(), words.end());
  for (const std::string& text : glyphs_) {
    Metrics& metrics = metrics_.emplace_back();
    metrics.advance =
        placeGlyphs(text, size, [&](int /*glyph*/, const font::Box& box) { metrics.ink.include(box); });
  }
  std::array<int, numberCharacters.size()> inFont{};
  std::ranges::transform(numberCharacters, inFont.begin(),
                         [](char each) { return font::glyphFor(static_cast<char32_t>(each)); });
  for (std::size_t first = 0; first < inFont.size(); ++first) {
    for (std::size_t next = 0; next < inFont.size(); ++next) {
      metrics_[first].kerningTo[next] = font::kerning(inFont[first], inFont[next]);
    }
  }
}

font::Box LiveFont::inkOf(std::span<const double> numbers) const {
  font::Box ink;
  forEachGlyph(numbers, [&](std::size_t /*glyph*/, const font::Box& box) { ink.include(box); });
  return ink;
}

Picture drawText(std::string_view text, int size, Color color) {
  GlyphStore glyphs;
  return drawText(text, size, color, glyphs);
}

Picture drawText(std::string_view text, int size, Color color, GlyphStore& glyphs) {
  const font::Box ink = inkOf(text, size);
  Picture picture = blankPicture(ink.size());
  placeGlyphs(text, size, [&](int glyph, const font::Box& box) {
    std::vector<std::uint8_t>& coverage = glyphs[{glyph, size}];
    if (coverage.empty()) coverage = font::coverage(glyph, size);
    addCoverage(picture, box.movedBy(-ink.left, -ink.top), coverage);
  });
  for (Color& pixel : picture.pixels) pixel = {color.r, color.g, color.b, mix(0, color.a, pixel.a)};
  return picture;
}

}  // namespace xge
