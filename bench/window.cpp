#include "window.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "large_files.hpp"
#include "platform/sdl2/handles.hpp"
#include "timing.hpp"
#include "xge/painter.hpp"
#include "xge/stepper.hpp"
#include "xge/window.hpp"

namespace xge::bench {
namespace {

using sdl2::Handle;
using sdl2::own;

/// The plain way to draw with SDL: a texture for each picture, and a call for each sprite.
class PlainWindow {
public:
  explicit PlainWindow(const DrawList& list)
      : window_(own(SDL_CreateWindow("plain", 0, 0, list.width, list.height, 0), "a window")),
        renderer_(own(SDL_CreateRenderer(window_.get(), -1, 0), "a renderer")) {
    for (const auto& picture : list.pictures) {
      // From a surface, so that SDL picks the format that suits its renderer.
      Picture copy = *picture;
      const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
          SDL_CreateRGBSurfaceWithFormatFrom(copy.pixels.data(), copy.width, copy.height, 32, 4 * copy.width,
                                             SDL_PIXELFORMAT_RGBA32),
          SDL_FreeSurface);
      textures_.push_back(own(SDL_CreateTextureFromSurface(renderer_.get(), surface.get()), "a texture"));
    }
  }

  void draw(const DrawList& list) {
    SDL_SetRenderDrawColor(renderer_.get(), list.background.r, list.background.g, list.background.b, 255);
    SDL_RenderClear(renderer_.get());
    for (const Quad& quad : list.quads) {
      const SDL_Rect place{quad.x, quad.y, quad.width, quad.height};
      SDL_RenderCopy(renderer_.get(), textures_[static_cast<std::size_t>(quad.picture)].get(), nullptr,
                     &place);
    }
    SDL_RenderPresent(renderer_.get());
  }

private:
  Handle<SDL_Window> window_;
  Handle<SDL_Renderer> renderer_;
  std::vector<Handle<SDL_Texture>> textures_;
};

}  // namespace

std::array<double, 2> secondsForSprites(const char* renderer, int pictures) {
  const Game game = fromText(flyingSprites(20'000, pictures));
  World world = game.start(1);
  Stepper stepper(world);
  Painter painter;
  std::vector<DrawList> frames(4);
  for (DrawList& frame : frames) {
    stepper.step(world);
    frame = painter.draw(world);
  }

  SDL_SetHint(SDL_HINT_RENDER_DRIVER, renderer);
  // Naming a renderer turns this off, which would slow the plain way.
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  WindowSettings settings = game.window();
  settings.framerate = 0;
  const std::unique_ptr<Window> window = windowBackends().front().open(settings);
  PlainWindow plain(frames.front());
  const auto drawingIn = [&](auto& target) -> Work {
    return [&](std::uint64_t count) {
      for (; count > 0; --count) target.draw(frames[count % frames.size()]);
    };
  };
  const std::array works{drawingIn(*window), drawingIn(plain)};
  for (const Work& work : works) work(2);
  return timeInTurns(works, {frames.size(), frames.size()});
}

std::string sdlTitle() {
  SDL_version version;
  SDL_GetVersion(&version);
  return fmt::format("SDL {}.{}.{}", version.major, version.minor, version.patch);
}

void timeWindow() {
  if (!hasDisplay()) return fmt::print("The table 'window' needs a display.\n");
  fmt::print(
      "| SDL's renderer | pictures | XGE, CPU ms a frame | a call a sprite, ms | XGE is faster by |\n");
  fmt::print("|---|---|---|---|---|\n");
  const auto addRows = [](const char* renderer, std::string_view name) {
    for (const int pictures : {1, 64}) {
      const auto [ours, theirs] = secondsForSprites(renderer, pictures);
      fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f}x |\n", name, pictures, ours * 1e3, theirs * 1e3,
                 theirs / ours);
      std::fflush(stdout);
    }
  };
  for (const char* const renderer : spriteRenderers) addRows(renderer, renderer);
  // The way that a graphics card gets, on a machine that may have none.
  SDL_setenv("XGE_DRAW", "triangles", 1);
  addRows("opengl", "opengl, with `XGE_DRAW=triangles`");
  SDL_setenv("XGE_DRAW", "", 1);
}

}  // namespace xge::bench
