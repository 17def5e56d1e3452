#pragma once

#include <optional>
#include <set>

#include "platform/x11/connection.hpp"

namespace xge::raylib {

/// Works out events from the states that raylib reports. Its window must be open.
class Input {
public:
  Input();

  void poll(Listener& listener);

private:
  void pollKeys(Listener& listener);
  void pollMouse(Listener& listener);

  std::set<int> keysDown_;
  bool hasFocus_ = false;
#ifdef XGE_HAS_X11
  /// raylib loses a click that begins and ends between two polls, as a tap on a touchpad can.
  std::optional<x11::Connection> x11_;
#endif
};

}  // namespace xge::raylib
