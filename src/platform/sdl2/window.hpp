#pragma once

#include "xge/window.hpp"

namespace xge::sdl2 {

std::unique_ptr<Window> openWindow(const WindowSettings& settings);

}  // namespace xge::sdl2
