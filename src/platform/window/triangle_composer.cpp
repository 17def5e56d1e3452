#include "platform/window/triangle_composer.hpp"

#include <algorithm>

namespace xge {

struct TriangleComposer::Edges {
  std::int64_t left, top, right, bottom;

  static Edges of(std::int64_t x, std::int64_t y, int width, int height) {
    return {x, y, x + width, y + height};
  }

  bool empty() const { return left >= right || top >= bottom; }
  Edges within(const Edges& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
};

TriangleComposer::TriangleComposer(Graphics& graphics, int largestTexture)
    : graphics_(graphics), largestTexture_(largestTexture), atlas_(graphics, largestTexture) {}

void TriangleComposer::compose(const DrawList& frame) {
  atlas_.forgetDead();
  tiles_.assign(frame.pictures.size(), {});
  const ScreenArea canvas = shrunkToFit(frame.width, frame.height, largestTexture_, largestTexture_);
  graphics_.beginCanvas({canvas.width, canvas.height});
  scale_ = {static_cast<float>(canvas.width) / static_cast<float>(frame.width),
            static_cast<float>(canvas.height) / static_cast<float>(frame.height)};
  const Edges bounds = Edges::of(0, 0, frame.width, frame.height);
  count_ = 0;
  use(nullptr, false);
  if (frame.background.a < 255) addFill(bounds, {0, 0, 0, 255});
  addFill(bounds, frame.background);

  for (const Quad& quad : frame.quads) {
    const Edges clip = Edges::of(quad.x, quad.y, quad.width, quad.height).within(bounds);
    if (clip.empty()) continue;
    if (quad.picture < 0) {
      addFill(clip, quad.color);
      continue;
    }
    const auto picture = static_cast<std::size_t>(quad.picture);
    if (tiles_[picture].empty()) tiles_[picture] = atlas_.tilesOf(frame.pictures[picture]);
    for (const Atlas::Tile& tile : tiles_[picture]) addTile(tile, quad, clip);
  }
  flush();
}

inline void TriangleComposer::addFill(const Edges& edges, Color color) {
  if (!isOnPage_) use(nullptr, false);
  add(edges, color, {}, {});
}

inline void TriangleComposer::addTile(const Atlas::Tile& tile, const Quad& quad, const Edges& clip) {
  const Edges whole =
      Edges::of(std::int64_t{quad.x} - quad.cropX + tile.area.x,
                std::int64_t{quad.y} - quad.cropY + tile.area.y, tile.area.width, tile.area.height);
  const Edges seen = whole.within(clip);
  if (seen.empty()) return;
  const auto inTexture = [&](std::int64_t x, std::int64_t y) {
    return Point{static_cast<float>(x - whole.left + tile.left) / static_cast<float>(tile.textureSize.width),
                 static_cast<float>(y - whole.top + tile.top) / static_cast<float>(tile.textureSize.height)};
  };
  use(tile.texture, tile.isOnPage);
  add(seen, {255, 255, 255, quad.opacity}, inTexture(seen.left, seen.top),
      inTexture(seen.right, seen.bottom));
}

inline void TriangleComposer::use(const Texture* texture, bool isPage) {
  if (texture != texture_) flush();
  texture_ = texture;
  isOnPage_ = isPage;
}

inline void TriangleComposer::add(const Edges& edges, Color color, Point from, Point to) {
  if (count_ == quadsInBatch) flush();
  const Point first{static_cast<float>(edges.left) * scale_.x, static_cast<float>(edges.top) * scale_.y};
  const Point last{static_cast<float>(edges.right) * scale_.x, static_cast<float>(edges.bottom) * scale_.y};
  Vertex* const corner = corners_.data() + 4 * count_++;
  corner[0] = {first.x, first.y, color, from.x, from.y};
  corner[1] = {first.x, last.y, color, from.x, to.y};
  corner[2] = {last.x, last.y, color, to.x, to.y};
  corner[3] = {last.x, first.y, color, to.x, from.y};
}

void TriangleComposer::flush() {
  if (count_ > 0) graphics_.drawQuads(texture_, {corners_.data(), 4 * count_});
  count_ = 0;
}

}  // namespace xge
