#include <algorithm>

#include "platform/letterbox.hpp"
#include "platform/sdl2/atlas.hpp"
#include "platform/sdl2/composer.hpp"

namespace xge::sdl2 {
namespace {

struct Edges {
  std::int64_t left, top, right, bottom;

  bool empty() const { return left >= right || top >= bottom; }
  Edges within(const Edges& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
};

Edges edgesOf(std::int64_t x, std::int64_t y, int width, int height) { return {x, y, x + width, y + height}; }

class TriangleComposer : public Composer {
public:
  TriangleComposer(SDL_Renderer& renderer, int largestTexture)
      : renderer_(renderer), largestTexture_(largestTexture), atlas_(renderer, largestTexture) {
    for (int first = 0; first < 4 * quadsInBatch; first += 4) {
      for (const int corner : {0, 1, 2, 0, 2, 3}) indexes_.push_back(first + corner);
    }
  }

  SDL_Texture& compose(const DrawList& frame) override {
    atlas_.forgetDead();
    tiles_.assign(frame.pictures.size(), {});
    begin(frame);
    for (const Quad& quad : frame.quads) {
      const Edges clip = edgesOf(quad.x, quad.y, quad.width, quad.height).within(bounds_);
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
    SDL_SetRenderTarget(&renderer_, nullptr);
    return *target_;
  }

private:
  /// Few enough for their corners to stay in the processor's cache until SDL has copied them.
  static constexpr int quadsInBatch = 1024;

  void begin(const DrawList& frame) {
    const ScreenArea size = shrunkToFit(frame.width, frame.height, largestTexture_, largestTexture_);
    if (!target_ || bounds_.right != frame.width || bounds_.bottom != frame.height) {
      target_ = own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                      size.width, size.height),
                    "a texture to draw on");
      bounds_ = edgesOf(0, 0, frame.width, frame.height);
    }
    SDL_SetRenderTarget(&renderer_, target_.get());
    SDL_RenderSetScale(&renderer_, static_cast<float>(size.width) / static_cast<float>(frame.width),
                       static_cast<float>(size.height) / static_cast<float>(frame.height));
    SDL_RenderClear(&renderer_);
    use(nullptr, false);
    addFill(bounds_, frame.background);
  }

  void addFill(const Edges& edges, Color color) {
    if (!isOnPage_) use(nullptr, false);
    add(edges, color, {}, {});
  }

  void addTile(const Atlas::Tile& tile, const Quad& quad, const Edges& clip) {
    const Edges whole = edgesOf(std::int64_t{quad.x} - quad.cropX + tile.area.x,
                                std::int64_t{quad.y} - quad.cropY + tile.area.y, tile.area.w, tile.area.h);
    const Edges seen = whole.within(clip);
    if (seen.empty()) return;
    const auto inTexture = [&](std::int64_t x, std::int64_t y) {
      return SDL_FPoint{static_cast<float>(x - whole.left + tile.corner.x) / tile.textureSize.x,
                        static_cast<float>(y - whole.top + tile.corner.y) / tile.textureSize.y};
    };
    use(tile.texture, tile.isOnPage);
    add(seen, {255, 255, 255, quad.opacity}, inTexture(seen.left, seen.top),
        inTexture(seen.right, seen.bottom));
  }

  void use(SDL_Texture* texture, bool isPage) {
    if (texture != texture_) flush();
    texture_ = texture;
    isOnPage_ = isPage;
  }

  void add(const Edges& edges, Color color, SDL_FPoint from, SDL_FPoint to) {
    if (count_ == quadsInBatch) flush();
    const SDL_Color tint{color.r, color.g, color.b, color.a};
    const SDL_FPoint first{static_cast<float>(edges.left), static_cast<float>(edges.top)};
    const SDL_FPoint last{static_cast<float>(edges.right), static_cast<float>(edges.bottom)};
    SDL_Vertex* const corner = corners_.data() + 4 * count_++;
    corner[0] = {first, tint, from};
    corner[1] = {{last.x, first.y}, tint, {to.x, from.y}};
    corner[2] = {last, tint, to};
    corner[3] = {{first.x, last.y}, tint, {from.x, to.y}};
  }

  void flush() {
    if (count_ == 0) return;
    SDL_RenderGeometry(&renderer_, texture_, corners_.data(), 4 * count_, indexes_.data(), 6 * count_);
    count_ = 0;
  }

  SDL_Renderer& renderer_;
  int largestTexture_;
  Atlas atlas_;
  Handle<SDL_Texture> target_;
  Edges bounds_{};
  std::vector<std::span<const Atlas::Tile>> tiles_;  ///< Of the frame's pictures, once they are drawn.

  // The batch.
  SDL_Texture* texture_ = nullptr;
  bool isOnPage_ = false;
  int count_ = 0;
  std::vector<SDL_Vertex> corners_ = std::vector<SDL_Vertex>(4 * quadsInBatch);
  std::vector<int> indexes_;
};

}  // namespace

std::unique_ptr<Composer> triangleComposer(SDL_Renderer& renderer, int largestTexture) {
  return std::make_unique<TriangleComposer>(renderer, largestTexture);
}

}  // namespace xge::sdl2
