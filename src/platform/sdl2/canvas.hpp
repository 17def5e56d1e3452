#pragma once

#include <unordered_map>
#include <vector>

#include "platform/sdl2/handles.hpp"
#include "xge/draw.hpp"

namespace xge::sdl2 {

/// Shows draw lists in an SDL window.
class Canvas {
public:
  Canvas(SDL_Window& window, bool waitsForScreen);

  void show(const DrawList& frame);
  void forgetTextures();
  void setWaitsForScreen(bool waits);

  /// The size of the window in the screen's pixels, which on a dense screen are smaller than its own units.
  SDL_Point outputSize() const;

private:
  /// A picture is cut into tiles when it is larger than a texture may be.
  struct Tile {
    SDL_Rect area;
    Handle<SDL_Texture> texture;
  };
  struct Upload {
    std::weak_ptr<const Picture> picture;
    std::vector<Tile> tiles;
  };

  void compose(const DrawList& frame);
  const std::vector<Tile>& tilesOf(const std::shared_ptr<const Picture>& picture);
  void add(SDL_Texture* texture, const SDL_Rect& area, const SDL_Rect& clip, Color color);
  void flush();

  Handle<SDL_Renderer> renderer_;
  int largestTexture_ = 8192;
  Handle<SDL_Texture> target_;
  SDL_Rect bounds_{};
  std::unordered_map<const Picture*, Upload> uploads_;
  SDL_Texture* batchTexture_ = nullptr;
  std::vector<SDL_Vertex> batch_;
};

}  // namespace xge::sdl2
