#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "platform/window/graphics.hpp"

namespace xge {

/// Keeps pictures in textures for as long as they live. Small ones share a page, so that a run of different
/// sprites can be drawn in one call.
class Atlas {
public:
  /// A picture, or a part of one that is larger than a texture may be.
  struct Tile {
    ScreenArea area;  ///< Of the picture.
    Texture* texture = nullptr;
    int left = 0, top = 0;  ///< Where the area lies in the texture.
    Size textureSize;
    bool isOnPage = false;  ///< The top left pixel of a page is white, for drawing plain colours.
  };

  Atlas(Graphics& graphics, int largestTexture);
  ~Atlas();

  /// Call before each frame, since a new picture may have the address of a dead one.
  void forgetDead();
  /// They are good until the next `forgetDead`.
  std::span<const Tile> tilesOf(const std::shared_ptr<const Picture>& picture);

private:
  struct Page;
  struct Upload {
    std::weak_ptr<const Picture> picture;
    std::vector<Tile> tiles;
    std::vector<std::unique_ptr<Texture>> ownTextures;
  };

  Tile placeOnPage(const ScreenArea& area);

  Graphics& graphics_;
  int largestTexture_;
  int pageSide_;
  std::vector<std::unique_ptr<Page>> pages_;
  std::unordered_map<const Picture*, Upload> uploads_;
  std::size_t deadPixels_ = 0;  ///< On pages.
};

}  // namespace xge
