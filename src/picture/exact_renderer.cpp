#include "picture/exact_renderer.hpp"

#include <algorithm>
#include <cstring>

#include "base/vectors.hpp"
#include "picture/pixels.hpp"
#include "picture/render.hpp"

namespace xge {
namespace {

[[gnu::always_inline]] inline void copyColours(const std::uint8_t* __restrict pixels, std::size_t count,
                                               std::uint8_t* __restrict out) {
  for (std::size_t pixel = 0; pixel < count; ++pixel) {
    for (std::size_t channel = 0; channel < 3; ++channel) {
      out[3 * pixel + channel] = pixels[4 * pixel + channel];
    }
  }
}

}  // namespace

void dropAlpha(std::span<const Color> pixels, std::uint8_t* out) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(pixels.data());
  // Rows are short, and AVX-512 is slower for them.
  withVectors(available(Vectors::avx2), [&]<int>() XGE_INLINED { copyColours(bytes, pixels.size(), out); });
}

void ExactRenderer::drawPart(const DrawList& list, int left, int top, int right, int bottom, Canvas& canvas) {
  part_.width = right - left;
  part_.height = bottom - top;
  const auto width = static_cast<std::size_t>(part_.width);
  part_.pixels.resize(std::max(part_.pixels.size(), width * part_.height));
  renderPart(list, quads_, left, top, part_);
  for (int row = top; row < bottom; ++row) {
    dropAlpha({rowOf(part_, row - top), width},
              &canvas.bytes()[3 * (static_cast<std::size_t>(row) * list.width + left)]);
  }
}

void ExactRenderer::draw(const Marks& frame, Canvas& canvas) {
  const ScaledLayout layout(frame, frame.width, frame.height);
  canvas.takeIn(layout, 3, frame, changes_, [&](const Mark& mark, Reach& reach, Print& /*unused*/) {
    reach = layout.reachOf(mark.x, mark.y, mark.x + mark.face.width - 1, mark.y + mark.face.height - 1);
    return true;
  });
  RowBands changed = changes_.inAnyStrip();
  if (changed == 0) return;

  // A band at a time, which stays in the processor's cache.
  const DrawList& list = lister_.list(frame);
  for (; changed != 0; changed &= changed - 1) {
    const RowBands band = changed & ~(changed - 1);
    RowBands taken = band;
    const auto [top, bottom] = layout.takeRows(taken);
    if (top >= bottom) return;
    quads_.clear();
    for (const Quad& quad : list.quads) {
      if (quad.y < bottom && quad.y + quad.height > top) quads_.push_back(quad);
    }
    for (int strip = 0; strip <= layout.lastStrip; ++strip) {
      const int first = strip;
      while (strip <= layout.lastStrip && (changes_.inStrip(strip) & band) != 0) ++strip;
      if (strip == first) continue;
      drawPart(list, layout.leftOf(first), top, std::min(strip * strips::width, layout.width), bottom,
               canvas);
    }
  }
}

}  // namespace xge
