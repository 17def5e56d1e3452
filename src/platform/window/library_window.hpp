#pragma once

#include "platform/window/native_window.hpp"

namespace xge {

/// Opens a backend's window, with all that is the same for every library. Throws `Error` if that fails, or if
/// another is open.
std::unique_ptr<Window> openLibraryWindow(MakeNativeWindow& make, const WindowSettings& settings);

}  // namespace xge
