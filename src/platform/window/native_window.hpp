#pragma once

#include <string_view>

#include "platform/window/graphics.hpp"

namespace xge {

/// Is told what happens to a `NativeWindow`, in order.
class Listener {
public:
  /// A key or mouse button, by its name in `controlNames()`. Other names and auto-repeat are ignored.
  virtual void key(std::string_view name, bool isDown, bool withAlt) = 0;
  /// In the screen's pixels, from the window's top left. It must come before each change of a mouse button.
  virtual void pointTo(double x, double y) = 0;
  virtual void type(char32_t character) = 0;
  /// Any event that has nothing but its kind.
  virtual void note(WindowEvent::Kind kind) = 0;
  /// Every `Texture` has lost its pixels.
  virtual void forgetTextures() = 0;

protected:
  ~Listener() = default;
};

/// A window as one library has it, hidden at first. `openLibraryWindow` makes a `Window` of it.
///
/// A module has none of the engine's compiled code, so a backend uses only what is inline in these headers,
/// and throws `std::runtime_error`.
class NativeWindow : public Graphics {
public:
  virtual void poll(Listener& listener) = 0;

  /// In the screen's pixels, which on a dense screen are smaller than the units of the other sizes.
  virtual Size pixelSize() = 0;
  virtual Size size() = 0;
  /// The room for windows on the screen that this one is on.
  virtual Size screenSize() = 0;

  /// In the middle of the screen.
  virtual void showWindowed(Size size) = 0;
  virtual void showFullscreen() = 0;
  virtual void resize(Size size) = 0;
  /// In UTF-8.
  virtual void setTitle(const std::string& title) = 0;
  virtual void setWaitsForScreen(bool waits) = 0;
  /// For a library that reports characters only when it is asked to.
  virtual void setTakesText(bool /*takes*/) {}
};

/// Makes a backend's window, which the caller owns. A module exports one named `xgeMakeWindow`.
using MakeNativeWindow = NativeWindow*(const std::string& title, Size size);

constexpr const char* noDisplay =
    "there is no display to open a window on; 'xge sim' plays a game without one";

}  // namespace xge

#ifdef _WIN32
#define XGE_MODULE_ENTRY extern "C" __declspec(dllexport)
#else
#define XGE_MODULE_ENTRY extern "C" __attribute__((visibility("default")))
#endif
