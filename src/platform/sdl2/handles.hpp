#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "xge/diagnostic.hpp"

namespace xge::sdl2 {

struct Destroy {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
};

template <typename Thing>
using Handle = std::unique_ptr<Thing, Destroy>;

/// Takes what SDL has just made, and throws `Error` if it failed.
template <typename Thing>
Handle<Thing> own(Thing* thing, const std::string& what) {
  if (thing == nullptr) throw Error("SDL2 could not make " + what + ": " + SDL_GetError());
  return Handle<Thing>(thing);
}

}  // namespace xge::sdl2
