#include "platform/sdl2/atlas.hpp"

#include <algorithm>

#include "picture/pixels.hpp"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace xge::sdl2 {

struct Atlas::Page {
  Page(Handle<SDL_Texture> itsTexture, int side)
      : texture(std::move(itsTexture)), nodes(static_cast<std::size_t>(side)) {
    stbrp_init_target(&packer, side, side, nodes.data(), side);
    const Color white{255, 255, 255, 255};
    const SDL_Rect corner{0, 0, 1, 1};
    stbrp_rect taken{.w = 1, .h = 1};
    stbrp_pack_rects(&packer, &taken, 1);
    SDL_UpdateTexture(texture.get(), &corner, &white, sizeof white);
  }

  Handle<SDL_Texture> texture;
  std::vector<stbrp_node> nodes;
  stbrp_context packer{};  ///< It points into itself.
};

// A power of two, so that places in it are exact as fractions.
Atlas::Atlas(SDL_Renderer& renderer, int largestTexture)
    : renderer_(renderer), largestTexture_(largestTexture), pageSide_(std::min(largestTexture, 1024)) {}

Atlas::~Atlas() = default;

void Atlas::forgetDead() {
  std::erase_if(uploads_, [&](const auto& entry) {
    const Upload& upload = entry.second;
    if (!upload.picture.expired()) return false;
    for (const Tile& tile : upload.tiles) {
      if (tile.isOnPage) deadPixels_ += static_cast<std::size_t>(tile.area.w * tile.area.h);
    }
    return true;
  });
  // Room on a page is never used twice, so all start afresh once a quarter of it is wasted.
  if (deadPixels_ * 4 <= pages_.size() * static_cast<std::size_t>(pageSide_ * pageSide_)) return;
  std::erase_if(uploads_, [](const auto& entry) { return entry.second.ownTextures.empty(); });
  pages_.clear();
  deadPixels_ = 0;
}

std::span<const Atlas::Tile> Atlas::tilesOf(const std::shared_ptr<const Picture>& picture) {
  const auto [entry, isNew] = uploads_.try_emplace(picture.get());
  Upload& upload = entry->second;
  if (!isNew) return upload.tiles;
  upload.picture = picture;
  const bool isSmall = picture->width <= pageSide_ / 2 && picture->height <= pageSide_ / 4;
  for (int y = 0; y < picture->height; y += largestTexture_) {
    for (int x = 0; x < picture->width; x += largestTexture_) {
      const SDL_Rect area{x, y, std::min(largestTexture_, picture->width - x),
                          std::min(largestTexture_, picture->height - y)};
      if (!isSmall) upload.ownTextures.push_back(makeTexture(area.w, area.h));
      const Tile& tile =
          upload.tiles.emplace_back(isSmall ? placeOnPage(area)
                                            : Tile{area,
                                                   upload.ownTextures.back().get(),
                                                   {},
                                                   {static_cast<float>(area.w), static_cast<float>(area.h)}});
      const SDL_Rect place{tile.corner.x, tile.corner.y, area.w, area.h};
      SDL_UpdateTexture(tile.texture, &place, rowOf(*picture, y) + x,
                        picture->width * static_cast<int>(sizeof(Color)));
    }
  }
  return upload.tiles;
}

Handle<SDL_Texture> Atlas::makeTexture(int width, int height) {
  auto texture =
      own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
          "a texture");
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
  return texture;
}

Atlas::Tile Atlas::placeOnPage(const SDL_Rect& area) {
  stbrp_rect room{.w = static_cast<stbrp_coord>(area.w), .h = static_cast<stbrp_coord>(area.h)};
  while (pages_.empty() || stbrp_pack_rects(&pages_.back()->packer, &room, 1) == 0) {
    pages_.push_back(std::make_unique<Page>(makeTexture(pageSide_, pageSide_), pageSide_));
  }
  const auto side = static_cast<float>(pageSide_);
  return {area, pages_.back()->texture.get(), {room.x, room.y}, {side, side}, true};
}

}  // namespace xge::sdl2
