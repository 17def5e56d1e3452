#pragma once

#include <deque>
#include <vector>

#include "xge/window.hpp"

namespace xge {

/// Shares out a window's key events among frames.
class Keyboard {
public:
  void take(const WindowEvent& event);

  /// The changes for the next frame. A release waits for the frame after its press, or the shortest taps
  /// would move nothing; what came after it waits too, to keep the order.
  std::vector<Input> nextFrame();

private:
  std::vector<Control> down_;
  std::deque<Input> waiting_;
};

}  // namespace xge
