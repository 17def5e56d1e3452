#pragma once

#include <memory>

#include "platform/sdl2/handles.hpp"
#include "xge/draw.hpp"

namespace xge::sdl2 {

/// Turns draw lists into a texture of the renderer that it was made for.
class Composer {
public:
  virtual ~Composer() = default;

  /// The texture is good until the next call.
  virtual SDL_Texture& compose(const DrawList& frame) = 0;
};

/// Draws with `render`, and uploads the pixels. A frame must be no larger than a texture may be.
std::unique_ptr<Composer> pixelComposer(SDL_Renderer& renderer);

/// Has the renderer draw triangles. A frame that is larger than `largestTexture` is shrunk.
std::unique_ptr<Composer> triangleComposer(SDL_Renderer& renderer, int largestTexture);

}  // namespace xge::sdl2
