#pragma once

#include "platform/window/native_window.hpp"

namespace xge {

/// Loads a backend that is a module, for good. Throws `Error` if it or its library is missing.
MakeNativeWindow& loadWindowModule(std::string_view name);

}  // namespace xge
