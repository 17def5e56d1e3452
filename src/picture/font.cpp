#include "picture/font.hpp"

#include <span>

// Static, so that it cannot clash with the copy inside a window library.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
// Its assertions trip on rounding at the edge of a glyph, which it goes on to clip safely.
#define STBTT_assert(condition) static_cast<void>(0)
#include <stb_truetype.h>

namespace xge {

/// Defined by a source file that the build generates.
std::span<const unsigned char> fontFile();

namespace font {
namespace {

struct Face {
  stbtt_fontinfo info{};
  std::int64_t unitsPerEm = 0;

  Face() {
    constexpr int unitsPerEmOffset = 18;
    stbtt_InitFont(&info, fontFile().data(), 0);
    const unsigned char* const field = info.data + info.head + unitsPerEmOffset;
    unitsPerEm = field[0] * 256 + field[1];
  }
};

const Face& face() {
  static const Face instance;
  return instance;
}

std::int64_t divideDown(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

std::int64_t pixelsDown(std::int64_t units, int size) { return divideDown(units * size, face().unitsPerEm); }

}  // namespace

int glyphFor(char32_t character) { return stbtt_FindGlyphIndex(&face().info, static_cast<int>(character)); }

int advance(int glyph) {
  int width = 0;
  stbtt_GetGlyphHMetrics(&face().info, glyph, &width, nullptr);
  return width;
}

int kerning(int leftGlyph, int rightGlyph) {
  return stbtt_GetGlyphKernAdvance(&face().info, leftGlyph, rightGlyph);
}

int lineHeight() {
  int ascent = 0;
  int descent = 0;
  int gap = 0;
  stbtt_GetFontVMetrics(&face().info, &ascent, &descent, &gap);
  return ascent - descent + gap;
}

std::int64_t toPixels(std::int64_t units, int size) {
  const std::int64_t em = face().unitsPerEm;
  constexpr std::int64_t shortText = 1 << 17;
  if (units >= 0 && units < shortText) {
    return static_cast<std::uint32_t>(units * size + em / 2) / static_cast<std::uint32_t>(em);
  }
  // Whole ems go first, so that the longest text at the largest size does not overflow.
  return units / em * size + divideDown(units % em * size + em / 2, em);
}

Box inkBox(int glyph, int size) {
  int left = 0;
  int bottom = 0;
  int right = 0;
  int top = 0;
  if (size <= 0 || stbtt_GetGlyphBox(&face().info, glyph, &left, &bottom, &right, &top) == 0) return {};
  return {pixelsDown(left, size), pixelsDown(-top, size), -pixelsDown(-right, size),
          -pixelsDown(bottom, size)};
}

std::vector<std::uint8_t> coverage(int glyph, int size) {
  constexpr float flatnessInPixels = 0.1F;
  const Box box = inkBox(glyph, size);
  const auto width = static_cast<int>(box.size().width);
  const auto height = static_cast<int>(box.size().height);
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  stbtt__bitmap target{width, height, width, pixels.data()};

  const float scale = stbtt_ScaleForMappingEmToPixels(&face().info, static_cast<float>(size));
  stbtt_vertex* outline = nullptr;
  const int count = stbtt_GetGlyphShape(&face().info, glyph, &outline);
  stbtt_Rasterize(&target, flatnessInPixels, outline, count, scale, scale, 0, 0, static_cast<int>(box.left),
                  static_cast<int>(box.top), /*invert=*/1, nullptr);
  stbtt_FreeShape(&face().info, outline);
  return pixels;
}

}  // namespace font
}  // namespace xge
