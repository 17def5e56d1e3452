#include "platform/pad.hpp"

namespace xge {
namespace {

// With one threshold, a stick that trembled on it would rattle the key.
constexpr double goesDownAt = 0.5;
constexpr double comesUpBelow = 0.35;

}  // namespace

void Pad::set(Axis axis, double value) {
  switch (axis) {
    case Axis::stickX:
      push(PadButton::left, -value);
      push(PadButton::right, value);
      break;
    case Axis::stickY:
      push(PadButton::up, -value);
      push(PadButton::down, value);
      break;
    case Axis::leftTrigger: push(PadButton::lt, value); break;
    case Axis::rightTrigger: push(PadButton::rt, value); break;
  }
}

void Pad::push(PadButton button, double amount) {
  const auto index = static_cast<std::size_t>(button);
  pushed_[index] = amount >= (pushed_[index] ? comesUpBelow : goesDownAt);
}

void Pad::letGo() {
  pressed_.reset();
  pushed_.reset();
}

void Pad::report(std::size_t number, bool listening, std::vector<WindowEvent>& events) {
  const auto add = [&](WindowEvent::Kind kind, Buttons buttons) {
    for (std::size_t index = 0; index < buttons.size(); ++index) {
      if (buttons[index]) events.push_back({kind, padControl(number, static_cast<PadButton>(index))});
    }
  };
  const Buttons down = listening ? pressed_ | pushed_ : Buttons{};
  add(WindowEvent::Kind::keyUp, reported_ & ~down);
  add(WindowEvent::Kind::keyDown, down & ~reported_);
  reported_ = down;
}

}  // namespace xge
