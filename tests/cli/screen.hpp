#pragma once

#include "cli/process.hpp"
#include "xge/draw.hpp"

namespace xge::test {

/// An X server of the test's own, with no window manager.
class VirtualScreen {
public:
  static constexpr int width = 800;
  static constexpr int height = 600;

  explicit VirtualScreen(const Words& options = {});

  /// "DISPLAY=:N", to put before a command.
  std::string setting() const { return "DISPLAY=" + name_; }

  /// What xdotool prints. Throws if it fails.
  std::string xdotool(Words words) const;

  /// Waits for a window with this title, gives it the keyboard, and returns its id.
  std::string focus(const std::string& title) const;

  /// As a window manager does when the close button is clicked.
  void askToClose(const std::string& window) const;

  /// What the window shows now; empty if it cannot be read.
  Picture capture(const std::string& window) const;

private:
  Process server_;
  std::string name_;
};

}  // namespace xge::test
