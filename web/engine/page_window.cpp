#include "page_window.hpp"

#include "platform/letterbox.hpp"

namespace xge::web {

std::vector<WindowEvent> PageWindow::poll() { return std::exchange(events_, {}); }

void PageWindow::draw(const DrawList& frame) {
  render(frame, pixels_);
  show_(viewOf({reinterpret_cast<const char*>(pixels_.pixels.data()), pixels_.pixels.size() * sizeof(Color)}),
        pixels_.width, pixels_.height);
}

void PageWindow::key(Control control, bool isDown) {
  events_.push_back({isDown ? WindowEvent::Kind::keyDown : WindowEvent::Kind::keyUp, control});
}

void PageWindow::pointTo(double x, double y, int roomWidth, int roomHeight) {
  if (pixels_.pixels.empty()) return;
  const ScreenArea area = letterbox(pixels_.width, pixels_.height, roomWidth, roomHeight);
  events_.push_back(
      {.kind = WindowEvent::Kind::pointerMoved, .place = pixelAt(x, y, area, pixels_.width, pixels_.height)});
}

void PageWindow::setPad(std::size_t number, const std::vector<double>& buttons,
                        const std::vector<double>& axes) {
  using enum PadButton;
  constexpr std::array order{a, b, x, y, lb, rb, lt, rt, back, start, ls, rs, up, down, left, right};
  const auto valueAt = [](const std::vector<double>& values, std::size_t at) {
    return at < values.size() ? values[at] : 0;
  };
  Pad& pad = pads_.at(number);
  for (std::size_t at = 0; at < order.size(); ++at) {
    if (order[at] == lt || order[at] == rt) {
      pad.set(order[at] == lt ? Pad::Axis::leftTrigger : Pad::Axis::rightTrigger, valueAt(buttons, at));
    } else {
      pad.set(order[at], valueAt(buttons, at) >= 0.5);
    }
  }
  pad.set(Pad::Axis::stickX, valueAt(axes, 0));
  pad.set(Pad::Axis::stickY, valueAt(axes, 1));
  pad.report(number, true, events_);
}

}  // namespace xge::web
