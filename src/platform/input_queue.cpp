#include "platform/input_queue.hpp"

#include <algorithm>

namespace xge {

using Kind = WindowEvent::Kind;

void InputQueue::take(const WindowEvent& event) {
  const auto place = std::find(down_.begin(), down_.end(), event.control);
  if (event.kind == Kind::keyDown && place == down_.end()) {
    down_.push_back(event.control);
    waiting_.push_back(event);
  } else if (event.kind == Kind::keyUp && place != down_.end()) {
    down_.erase(place);
    waiting_.push_back(event);
  } else if (event.kind == Kind::focusLost) {
    for (const Control control : down_) waiting_.push_back({Kind::keyUp, control});
    down_.clear();
  } else if (event.kind == Kind::pointerMoved) {
    pointer_ = event.place;
    if (!usesPointer_) return;
    // Of several moves in a row only the last can matter.
    if (!waiting_.empty() && waiting_.back().kind == Kind::pointerMoved) waiting_.pop_back();
    waiting_.push_back(event);
  }
}

void InputQueue::catchUp(const std::vector<Control>& downInWorld) {
  std::erase_if(waiting_, [](const WindowEvent& event) { return event.kind != Kind::pointerMoved; });
  if (sent_) waiting_.push_front({.kind = Kind::pointerMoved, .place = *sent_});
  sent_.reset();
  for (const Control control : downInWorld) {
    if (std::ranges::count(down_, control) == 0) waiting_.push_back({Kind::keyUp, control});
  }
  // The world ignores the press of a key that it has down.
  for (const Control control : down_) waiting_.push_back({Kind::keyDown, control});
}

void InputQueue::follow(bool usesPointer) {
  usesPointer_ = usesPointer;
  sent_.reset();
  if (pointer_) take({.kind = Kind::pointerMoved, .place = *pointer_});
  for (const Control control : down_) waiting_.push_back({Kind::keyDown, control});
}

std::vector<Input> InputQueue::nextFrame() {
  std::vector<Input> frame;
  bool hasClick = false;
  for (; !waiting_.empty(); waiting_.pop_front()) {
    const WindowEvent& event = waiting_.front();
    if (event.kind == Kind::keyDown) {
      frame.push_back(press(event.control));
      hasClick |= isMouseButton(event.control);
    } else if (event.kind == Kind::keyUp) {
      if (std::find(frame.begin(), frame.end(), press(event.control)) != frame.end()) break;
      frame.push_back(release(event.control));
    } else if (event.place != sent_) {
      if (hasClick) break;
      sent_ = event.place;
      for (const Input& input : pointAt(event.place.x, event.place.y)) frame.push_back(input);
    }
  }
  return frame;
}

}  // namespace xge
