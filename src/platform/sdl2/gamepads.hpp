#pragma once

#include <SDL.h>

#include "xge/window.hpp"

namespace xge::sdl2 {

/// The part of SDL's one queue that is about joysticks and gamepads. A window leaves it alone.
constexpr Uint32 firstPadEvent = SDL_JOYAXISMOTION;
constexpr Uint32 lastPadEvent = SDL_FINGERDOWN - 1;

/// `withGamepads`, for a window of any library.
std::unique_ptr<Window> addGamepads(std::unique_ptr<Window> window);

}  // namespace xge::sdl2
