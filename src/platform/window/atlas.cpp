#include "platform/window/atlas.hpp"

#include <algorithm>

#include "picture/pixels.hpp"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace xge {
namespace {

void fill(const Atlas::Tile& tile, const Picture& picture) {
  const auto [x, y, width, height] = tile.area;
  const ScreenArea place{tile.left, tile.top, width, height};
  if (width == picture.width) return tile.texture->update(place, rowOf(picture, y));
  // Not every library can skip the ends of rows.
  std::vector<Color> part;
  part.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  for (int row = y; row < y + height; ++row) {
    part.insert(part.end(), rowOf(picture, row) + x, rowOf(picture, row) + x + width);
  }
  tile.texture->update(place, part.data());
}

}  // namespace

struct Atlas::Page {
  Page(std::unique_ptr<Texture> itsTexture, int side)
      : texture(std::move(itsTexture)), nodes(static_cast<std::size_t>(side)) {
    stbrp_init_target(&packer, side, side, nodes.data(), side);
    const Color white{255, 255, 255, 255};
    stbrp_rect taken{.w = 1, .h = 1};
    stbrp_pack_rects(&packer, &taken, 1);
    texture->update({0, 0, 1, 1}, &white);
  }

  std::unique_ptr<Texture> texture;
  std::vector<stbrp_node> nodes;
  stbrp_context packer{};  ///< It points into itself.
};

// A power of two, so that places in it are exact as fractions.
Atlas::Atlas(Graphics& graphics, int largestTexture)
    : graphics_(graphics), largestTexture_(largestTexture), pageSide_(std::min(largestTexture, 1024)) {}

Atlas::~Atlas() = default;

void Atlas::forgetDead() {
  std::erase_if(uploads_, [&](const auto& entry) {
    const Upload& upload = entry.second;
    if (!upload.picture.expired()) return false;
    for (const Tile& tile : upload.tiles) {
      if (tile.isOnPage) deadPixels_ += static_cast<std::size_t>(tile.area.width * tile.area.height);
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
      const Size size{std::min(largestTexture_, picture->width - x),
                      std::min(largestTexture_, picture->height - y)};
      const ScreenArea area{x, y, size.width, size.height};
      if (!isSmall) upload.ownTextures.push_back(graphics_.makeTexture(size));
      fill(upload.tiles.emplace_back(isSmall ? placeOnPage(area)
                                             : Tile{area, upload.ownTextures.back().get(), 0, 0, size}),
           *picture);
    }
  }
  return upload.tiles;
}

Atlas::Tile Atlas::placeOnPage(const ScreenArea& area) {
  stbrp_rect room{.w = static_cast<stbrp_coord>(area.width), .h = static_cast<stbrp_coord>(area.height)};
  while (pages_.empty() || stbrp_pack_rects(&pages_.back()->packer, &room, 1) == 0) {
    pages_.push_back(std::make_unique<Page>(graphics_.makeTexture({pageSide_, pageSide_}), pageSide_));
  }
  return {area, pages_.back()->texture.get(), room.x, room.y, {pageSide_, pageSide_}, true};
}

}  // namespace xge
