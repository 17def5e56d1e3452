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

/// A few frames of 20,000 moving sprites.
struct Sprites {
  explicit Sprites(int pictures) {
    const Game game = fromText(flyingSprites(20'000, pictures));
    World world = game.start(1);
    Stepper stepper(world);
    Painter painter;
    for (DrawList& frame : frames) {
      stepper.step(world);
      frame = painter.draw(world);
    }
    settings = game.window();
    settings.framerate = 0;
  }

  /// It has already drawn twice, since the first frames upload pictures and compile shaders.
  Work drawingIn(auto& window) const {
    Work work = [&](std::uint64_t count) {
      for (; count > 0; --count) window.draw(frames[count % frames.size()]);
    };
    work(2);
    return work;
  }

  std::array<DrawList, 4> frames;
  WindowSettings settings;
};

void drawAs(const char* way) { SDL_setenv("XGE_DRAW", way, 1); }

/// Only one window can be open, so each turn opens its own.
void timeEachWindow() {
  const Sprites sprites(64);
  std::vector<std::pair<WindowBackend, const char*>> rows;
  for (const WindowBackend& backend : windowBackends()) {
    if (backend.name == "sdl2") rows.emplace_back(backend, "software");
    rows.emplace_back(backend, "opengl");
  }
  std::vector<Trial> trials;
  for (const auto& row : rows) {
    for (const char* const way : {"pixels", "triangles"}) {
      trials.emplace_back([&, way] {
        drawAs(way);
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, row.second);
        const std::unique_ptr<Window> window = row.first.open(sprites.settings);
        return trialOf(sprites.drawingIn(*window), 2 * sprites.frames.size())();
      });
    }
  }
  const std::vector<double> seconds = mediansInTurns(trials);
  drawAs("");
  fmt::print("| window | through | as pixels, CPU ms a frame | as triangles |\n|---|---|---|---|\n");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    fmt::print("| {} | {} | {:.1f} | {:.1f} |\n", rows[row].first.name, rows[row].second,
               1e3 * seconds[2 * row], 1e3 * seconds[2 * row + 1]);
  }
}

}  // namespace

std::array<double, 2> secondsForSprites(const char* renderer, int pictures) {
  const Sprites sprites(pictures);
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, renderer);
  // Naming a renderer turns this off, which would slow the plain way.
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  const std::unique_ptr<Window> window = findWindowBackend("sdl2").value().open(sprites.settings);
  PlainWindow plain(sprites.frames.front());
  return timeInTurns({sprites.drawingIn(*window), sprites.drawingIn(plain)},
                     {sprites.frames.size(), sprites.frames.size()});
}

std::string sdlTitle() {
  SDL_version version;
  SDL_GetVersion(&version);
  return fmt::format("SDL {}.{}.{}", version.major, version.minor, version.patch);
}

void timeWindow() {
  if (!hasDisplay()) return fmt::print("The table 'window' needs a display.\n");
  timeEachWindow();
  fmt::print(
      "\n| SDL's renderer | pictures | XGE, CPU ms a frame | a call a sprite, ms | XGE is faster by |\n");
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
  drawAs("triangles");
  addRows("opengl", "opengl, with `XGE_DRAW=triangles`");
  drawAs("");
}

}  // namespace xge::bench
