#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "xge/window.hpp"

namespace xge {

/// Shares out a window's key and pointer events among frames.
class InputQueue {
public:
  /// A game that never reads the pointer is not told of it, which keeps its recordings short.
  explicit InputQueue(bool usesPointer) : usesPointer_(usesPointer) {}

  void take(const WindowEvent& event);

  /// For another world, which takes these keys to be down: its next frame brings it into line with the
  /// player's keys and pointer.
  void catchUp(const std::vector<Control>& downInWorld);

  /// For an edited game, which may read keys or a pointer that the last one ignored. No waiting event is
  /// lost.
  void follow(bool usesPointer);

  /// The changes for the next frame. A release waits for the frame after its press, or the shortest taps
  /// would move nothing. So does a move after a click, so that the whole frame sees the place of the click.
  /// What came after either waits too, to keep the order.
  std::vector<Input> nextFrame();

private:
  bool usesPointer_;
  std::vector<Control> down_;
  std::deque<WindowEvent> waiting_;
  std::optional<GamePixel> pointer_;
  std::optional<GamePixel> sent_;  ///< Where the game was last told that the pointer is.
};

}  // namespace xge
