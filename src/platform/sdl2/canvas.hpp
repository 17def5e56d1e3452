#pragma once

#include "platform/sdl2/composer.hpp"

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
  SDL_Texture& compose(const DrawList& frame);

  Handle<SDL_Renderer> renderer_;
  int largestTexture_ = 8192;
  bool prefersPixels_ = false;
  bool usesPixels_ = false;
  std::unique_ptr<Composer> composer_;
};

}  // namespace xge::sdl2
