#include "platform/sdl2/canvas.hpp"

#include <algorithm>

#include "platform/letterbox.hpp"
#include "platform/sdl2/graphics.hpp"

namespace xge::sdl2 {

Canvas::Canvas(SDL_Window& window, bool waitsForScreen) {
  const Uint32 flags = SDL_RENDERER_TARGETTEXTURE | (waitsForScreen ? SDL_RENDERER_PRESENTVSYNC : 0);
  // SDL turns this off if a renderer is named.
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  renderer_ = own(SDL_CreateRenderer(&window, -1, flags), "a renderer");
  prefersPixels_ = prefersPixels(*renderer_);
  SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  const int limit = std::min(info.max_texture_width, info.max_texture_height);
  if (limit > 0) largestTexture_ = std::min(largestTexture_, limit);
}

void Canvas::show(const DrawList& frame) {
  SDL_Texture& picture = compose(frame);
  const SDL_Point room = outputSize();
  const ScreenArea area = letterbox(frame.width, frame.height, room.x, room.y);
  // Copying pixels keeps them sharp at a whole scale, but would make them uneven at any other.
  const bool isWholeScale = area.width % frame.width == 0 && area.height % frame.height == 0;
  SDL_SetTextureScaleMode(&picture, isWholeScale ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  const SDL_Rect shown{area.x, area.y, area.width, area.height};
  if (area.width < room.x || area.height < room.y) SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), &picture, nullptr, &shown);
  SDL_RenderPresent(renderer_.get());
}

SDL_Point Canvas::outputSize() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return size;
}

void Canvas::forgetTextures() { composer_.reset(); }

void Canvas::setWaitsForScreen(bool waits) { SDL_RenderSetVSync(renderer_.get(), waits ? 1 : 0); }

SDL_Texture& Canvas::compose(const DrawList& frame) {
  const bool usesPixels = prefersPixels_ && std::max(frame.width, frame.height) <= largestTexture_;
  if (!composer_ || usesPixels != usesPixels_) {
    composer_ = usesPixels ? pixelComposer(*renderer_) : triangleComposer(*renderer_, largestTexture_);
    usesPixels_ = usesPixels;
  }
  return composer_->compose(frame);
}

}  // namespace xge::sdl2
