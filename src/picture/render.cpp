#include <algorithm>

#include "picture/pixels.hpp"
#include "xge/draw.hpp"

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

Color blend(Color under, Color over) {
  return {mix(under.r, over.r, over.a), mix(under.g, over.g, over.a), mix(under.b, over.b, over.a), 255};
}

void fill(Picture& canvas, const Area& area, Color color) {
  if (area.empty() || color.a == 0) return;
  Color* const firstRow = rowOf(canvas, area.top) + area.left;
  if (color.a == 255) {
    std::fill_n(firstRow, area.width(), color);
    for (std::int64_t y = area.top + 1; y < area.bottom; ++y) {
      std::copy_n(firstRow, area.width(), rowOf(canvas, y) + area.left);
    }
    return;
  }
  for (std::int64_t y = area.top; y < area.bottom; ++y) {
    Color* const row = rowOf(canvas, y);
    for (std::int64_t x = area.left; x < area.right; ++x) row[x] = blend(row[x], color);
  }
}

void paste(Picture& canvas, const Picture& picture, const Quad& quad) {
  const Area area = visiblePart(canvas, quad.x, quad.y, std::min(quad.width, picture.width - quad.cropX),
                                std::min(quad.height, picture.height - quad.cropY));
  if (area.empty() || quad.cropX < 0 || quad.cropY < 0) return;
  for (std::int64_t y = area.top; y < area.bottom; ++y) {
    const Color* const from = rowOf(picture, y - quad.y + quad.cropY) + (area.left - quad.x + quad.cropX);
    Color* const to = rowOf(canvas, y) + area.left;
    if (quad.opacity != 255) {
      for (std::int64_t x = 0; x < area.width(); ++x) {
        to[x] = blend(to[x], {from[x].r, from[x].g, from[x].b, mix(0, from[x].a, quad.opacity)});
      }
      continue;
    }
    for (std::int64_t x = 0; x < area.width(); ++x) {
      if (from[x].a == 255) {
        to[x] = from[x];
      } else if (from[x].a != 0) {
        to[x] = blend(to[x], from[x]);
      }
    }
  }
}

}  // namespace

void render(const DrawList& list, Picture& canvas) {
  canvas.width = std::max(list.width, 0);
  canvas.height = std::max(list.height, 0);
  canvas.pixels.resize(static_cast<std::size_t>(canvas.width) * static_cast<std::size_t>(canvas.height));
  fill(canvas, {0, 0, canvas.width, canvas.height}, blend(Color{}, list.background));
  for (const Quad& quad : list.quads) {
    if (quad.picture < 0) {
      fill(canvas, visiblePart(canvas, quad.x, quad.y, quad.width, quad.height), quad.color);
    } else {
      paste(canvas, *list.pictures.at(static_cast<std::size_t>(quad.picture)), quad);
    }
  }
}

}  // namespace xge
