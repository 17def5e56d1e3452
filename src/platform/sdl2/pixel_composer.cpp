#include <bit>

#include "picture/pixels.hpp"
#include "platform/sdl2/composer.hpp"

namespace xge::sdl2 {
namespace {

/// To the order of nearly every screen, so that SDL can go on to copy and scale without converting.
void swapRedAndBlue(const Color* from, int count, std::uint32_t* to) {
  for (int x = 0; x < count; ++x) {
    const auto bits = std::bit_cast<std::uint32_t>(from[x]);
    to[x] = (bits & 0xFF00'FF00U) | (bits >> 16U & 0xFFU) | (bits & 0xFFU) << 16U;
  }
}

class PixelComposer : public Composer {
public:
  explicit PixelComposer(SDL_Renderer& renderer) : renderer_(renderer) {}

  SDL_Texture& compose(const DrawList& frame) override {
    if (!texture_ || canvas_.width != frame.width || canvas_.height != frame.height) {
      texture_ = own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                       frame.width, frame.height),
                     "a texture to draw on");
    }
    render(frame, canvas_);
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return *texture_;
    for (int y = 0; y < canvas_.height; ++y) {
      void* const row = static_cast<std::byte*>(pixels) + std::ptrdiff_t{y} * pitch;
      swapRedAndBlue(rowOf(canvas_, y), canvas_.width, static_cast<std::uint32_t*>(row));
    }
    SDL_UnlockTexture(texture_.get());
    return *texture_;
  }

private:
  SDL_Renderer& renderer_;
  Picture canvas_;
  Handle<SDL_Texture> texture_;
};

}  // namespace

std::unique_ptr<Composer> pixelComposer(SDL_Renderer& renderer) {
  return std::make_unique<PixelComposer>(renderer);
}

}  // namespace xge::sdl2
