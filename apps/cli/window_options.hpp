#pragma once

#include "command.hpp"
#include "xge/audio.hpp"
#include "xge/window.hpp"

namespace xge::cli {

/// The options `-w`, `-a` and `--fullscreen`.
class WindowOptions {
public:
  void declare(Syntax& syntax);

  bool isGiven() const { return window_ || audio_ || fullscreen_; }
  bool isFullscreen() const { return fullscreen_; }

  /// Throws now what opening would throw later, if this build lacks a library.
  void check() const;
  WindowBackend window() const;

  std::unique_ptr<Window> openWindow(WindowSettings settings) const;
  /// With no sound device, it says so and gives a silent one.
  Speaker openSpeaker(const Game& game) const;

private:
  AudioBackend audio() const;

  std::optional<std::string> window_, audio_;
  bool fullscreen_ = false;
};

}  // namespace xge::cli
