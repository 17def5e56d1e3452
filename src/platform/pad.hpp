#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "xge/window.hpp"

namespace xge {

/// Turns one gamepad's buttons, left stick and triggers into keys, for any window library.
class Pad {
public:
  enum class Axis : std::uint8_t { stickX, stickY, leftTrigger, rightTrigger };

  void set(PadButton button, bool isDown) { pressed_[static_cast<std::size_t>(button)] = isDown; }
  /// The stick goes from -1 to 1, rightwards and downwards, and a trigger from 0 to 1.
  void set(Axis axis, double value);
  void letGo();

  /// Adds what has changed since the last call, as the keys of pad `number`. While the game is not
  /// `listening`, every key counts as up.
  void report(std::size_t number, bool listening, std::vector<WindowEvent>& events);

private:
  using Buttons = std::bitset<padButtonCount>;

  void push(PadButton button, double amount);

  // A direction is down while either the d-pad or the stick has it.
  Buttons pressed_;
  Buttons pushed_;
  Buttons reported_;
};

}  // namespace xge
