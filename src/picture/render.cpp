#include "picture/render.hpp"

#include <algorithm>

#include "picture/blending.hpp"

namespace xge {
namespace {

struct Area {
  std::int64_t left, top, right, bottom;

  std::int64_t width() const { return right - left; }
  bool empty() const { return left >= right || top >= bottom; }
};

Area visiblePart(const Picture& canvas, std::int64_t x, std::int64_t y, int width, int height) {
  return {std::max<std::int64_t>(x, 0), std::max<std::int64_t>(y, 0),
          std::min<std::int64_t>(x + width, canvas.width), std::min<std::int64_t>(y + height, canvas.height)};
}

void fill(Picture& canvas, const Area& area, Color color) {
  if (area.empty() || color.a == 0) return;
  Color* const to = rowOf(canvas, area.top) + area.left;
  const std::int64_t stride = canvas.width;
  const std::int64_t width = area.width();
  const std::int64_t height = area.bottom - area.top;
  for (std::int64_t row = 0; row < height; ++row) blending::fillRow(to + row * stride, width, color);
}

template <bool IsFaded>
void paste(Picture& canvas, const Picture& picture, const Quad& quad, std::int64_t x, std::int64_t y) {
  const Area area = visiblePart(canvas, x, y, std::min(quad.width, picture.width - quad.cropX),
                                std::min(quad.height, picture.height - quad.cropY));
  if (area.empty() || quad.cropX < 0 || quad.cropY < 0) return;
  const Color* const from = rowOf(picture, area.top - y + quad.cropY) + (area.left - x + quad.cropX);
  Color* const to = rowOf(canvas, area.top) + area.left;
  // Copied, since a write of pixels might change them for all that the compiler knows.
  const std::int64_t fromStride = picture.width;
  const std::int64_t toStride = canvas.width;
  const std::uint8_t opacity = IsFaded ? quad.opacity : 255;
  for (std::int64_t row = 0; row < area.bottom - area.top; ++row) {
    blending::pasteRow<IsFaded>(to + row * toStride, from + row * fromStride, area.width(), opacity);
  }
}

}  // namespace

void renderPart(const DrawList& list, std::span<const Quad> quads, int left, int top, Picture& part) {
  fill(part, {0, 0, part.width, part.height}, blending::blend(Color{}, list.background, list.background.a));
  for (const Quad& quad : quads) {
    const std::int64_t x = std::int64_t{quad.x} - left;
    const std::int64_t y = std::int64_t{quad.y} - top;
    if (quad.picture < 0) {
      fill(part, visiblePart(part, x, y, quad.width, quad.height), quad.color);
    } else {
      const Picture& picture = *list.pictures.at(static_cast<std::size_t>(quad.picture));
      (quad.opacity == 255 ? paste<false> : paste<true>)(part, picture, quad, x, y);
    }
  }
}

void render(const DrawList& list, Picture& canvas) {
  canvas.width = std::max(list.width, 0);
  canvas.height = std::max(list.height, 0);
  canvas.pixels.resize(static_cast<std::size_t>(canvas.width) * static_cast<std::size_t>(canvas.height));
  renderPart(list, list.quads, 0, 0, canvas);
}

}  // namespace xge
