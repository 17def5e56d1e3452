#include "picture/text.hpp"

#include <map>
#include <vector>

#include "base/utf8.hpp"
#include "picture/font.hpp"
#include "picture/pixels.hpp"

namespace xge {
namespace {

/// Calls `place(glyph, box)` for each glyph that has ink. Glyphs sit on whole pixels, so a number put
/// together from pictures of its digits looks the same as one drawn whole.
template <typename Place>
void placeGlyphs(std::string_view text, int size, const Place& place) {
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
    if (character < ' ' && character != '\t') continue;
    const int glyph = font::glyphFor(character == '\t' ? U' ' : character);
    if (previous != noGlyph) penX += font::kerning(previous, glyph);
    const font::Box box = font::inkBox(glyph, size);
    if (!box.empty()) place(glyph, box.movedBy(font::toPixels(penX, size), font::toPixels(penY, size)));
    penX += font::advance(glyph);
    previous = glyph;
  }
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

Picture drawText(std::string_view text, int size, Color color) {
  const font::Box ink = inkOf(text, size);
  Picture picture = blankPicture(ink.size());
  std::map<int, std::vector<std::uint8_t>> coverages;
  placeGlyphs(text, size, [&](int glyph, const font::Box& box) {
    std::vector<std::uint8_t>& coverage = coverages[glyph];
    if (coverage.empty()) coverage = font::coverage(glyph, size);
    addCoverage(picture, box.movedBy(-ink.left, -ink.top), coverage);
  });
  for (Color& pixel : picture.pixels) pixel = {color.r, color.g, color.b, mix(0, color.a, pixel.a)};
  return picture;
}

}  // namespace xge
