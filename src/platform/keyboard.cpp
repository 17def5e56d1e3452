#include "platform/keyboard.hpp"

#include <algorithm>

namespace xge {

void Keyboard::take(const WindowEvent& event) {
  using Kind = WindowEvent::Kind;
  const auto place = std::find(down_.begin(), down_.end(), event.control);
  if (event.kind == Kind::keyDown && place == down_.end()) {
    down_.push_back(event.control);
    waiting_.push_back(press(event.control));
  } else if (event.kind == Kind::keyUp && place != down_.end()) {
    down_.erase(place);
    waiting_.push_back(release(event.control));
  } else if (event.kind == Kind::focusLost) {
    for (const Control control : down_) waiting_.push_back(release(control));
    down_.clear();
  }
}

std::vector<Input> Keyboard::nextFrame() {
  std::vector<Input> frame;
  for (; !waiting_.empty(); waiting_.pop_front()) {
    const Input& input = waiting_.front();
    if (input.value == 0 && std::find(frame.begin(), frame.end(), press(input.control)) != frame.end()) break;
    frame.push_back(input);
  }
  return frame;
}

}  // namespace xge
