// Windows, their events, and the libraries that open them. In `xge::platform`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "xge/draw.hpp"
#include "xge/game.hpp"
#include "xge/input.hpp"

namespace xge {

/// One of the game's own pixels, whatever the size of the window.
struct GamePixel {
  int x = 0, y = 0;

  bool operator==(const GamePixel&) const = default;
};

/// The buttons of mice and gamepads are keys too.
struct WindowEvent {
  enum class Kind : std::uint8_t {
    keyDown,
    keyUp,
    focusLost,
    needsDrawing,
    closed,
    pointerMoved,
    focusGained,
    typed
  };

  Kind kind = Kind::closed;
  Control control{};       ///< For keys, by their place on the keyboard rather than their label.
  GamePixel place{};       ///< For `pointerMoved`, which also comes before each change of a mouse button.
  char32_t character = 0;  ///< For `typed`.
};

/// All that a window library has to do. The window closes when this is destroyed.
class Window {
public:
  virtual ~Window() = default;

  /// What has happened since the last call, in order and without auto-repeat. It never waits.
  virtual std::vector<WindowEvent> poll() = 0;

  /// Composes the frame at its own size, and shows it scaled to fit between black bars.
  virtual void draw(const DrawList& frame) = 0;

  /// Takes on those settings that differ from the last ones, so a size that the player chose may stay.
  virtual void follow(const WindowSettings& /*settings*/) {}

  /// While this is on, the window also reports what is `typed`, in the keyboard's own layout.
  virtual void reportTyping(bool /*isOn*/) {}
};

/// A library that can open a window.
struct WindowBackend {
  std::string_view name;  ///< In lower case.
  /// Throws `Error` if there is no display or the window cannot be made. The window reports gamepads too.
  /// Only one backend's window can be open at a time, so destroy one before opening the next.
  std::unique_ptr<Window> (*open)(const WindowSettings& settings) = nullptr;
};

/// The backends in this build, the default first. There may be none.
std::vector<WindowBackend> windowBackends();

/// Ignores letter case, and takes `sfml3` for `sfml`. Nothing if this build has no such backend.
std::optional<WindowBackend> findWindowBackend(std::string_view name);

/// Adds the gamepads' keys to the events of a window of your own, from its `focusGained` to its `focusLost`.
/// They are read through SDL2, so a build without that returns the window as it is.
std::unique_ptr<Window> withGamepads(std::unique_ptr<Window> window);

}  // namespace xge
