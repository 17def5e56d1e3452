#pragma once

#include "platform/window/native_window.hpp"

/// What SFML and raylib need help with on X11. Xlib's own header stays out, as it has macros with common
/// names.
namespace xge::x11 {

class Connection {
public:
  Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  bool isOpen() const { return display_ != nullptr; }
  bool hasOpenGl() const;

  /// From now on the mouse's events in that window come to `pollMouse`, and not to its owner.
  void takeMouse(unsigned long window);
  void pollMouse(Listener& listener);

private:
  void* display_;
};

}  // namespace xge::x11
