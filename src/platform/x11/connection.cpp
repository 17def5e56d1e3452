#include "platform/x11/connection.hpp"

#include <X11/Xlib.h>

namespace xge::x11 {

Connection::Connection() : display_(XOpenDisplay(nullptr)) {}

Connection::~Connection() {
  if (isOpen()) XCloseDisplay(static_cast<Display*>(display_));
}

bool Connection::hasOpenGl() const {
  int ignored = 0;
  return XQueryExtension(static_cast<Display*>(display_), "GLX", &ignored, &ignored, &ignored) == True;
}

void Connection::takeMouse(unsigned long window) {
  // Only one client may ask for a window's clicks, so an invisible child covers it at any size. Keys pass
  // through that.
  constexpr unsigned side = 32767;
  auto* const display = static_cast<Display*>(display_);
  XSetWindowAttributes wanted{.event_mask = ButtonPressMask | ButtonReleaseMask | PointerMotionMask};
  XMapWindow(display, XCreateWindow(display, window, 0, 0, side, side, 0, 0, InputOnly, nullptr, CWEventMask,
                                    &wanted));
  XSync(display, False);
}

void Connection::pollMouse(Listener& listener) {
  constexpr std::array names{"mouse.left", "mouse.middle", "mouse.right"};
  auto* const display = static_cast<Display*>(display_);
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    if (event.type == MotionNotify) listener.pointTo(event.xmotion.x + 0.5, event.xmotion.y + 0.5);
    if ((event.type == ButtonPress || event.type == ButtonRelease) &&
        event.xbutton.button - Button1 < names.size()) {
      listener.pointTo(event.xbutton.x + 0.5, event.xbutton.y + 0.5);
      listener.key(names[event.xbutton.button - Button1], event.type == ButtonPress, false);
    }
  }
}

}  // namespace xge::x11
