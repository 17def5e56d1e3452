#pragma once

#include "platform/window/native_window.hpp"

namespace xge::sdl2 {

NativeWindow* makeWindow(const std::string& title, Size size);

}  // namespace xge::sdl2
