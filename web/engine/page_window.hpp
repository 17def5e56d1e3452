#pragma once

#include <array>

#include "platform/pad.hpp"
#include "values.hpp"

namespace xge::web {

/// A canvas, as the engine's window. The page tells it of events.
class PageWindow final : public Window {
public:
  /// `show` is given the pixels of each frame, its width and its height.
  explicit PageWindow(val show) : show_(std::move(show)) {}

  std::vector<WindowEvent> poll() override;
  void draw(const DrawList& frame) override;

  void key(Control control, bool isDown);
  /// A place in a room of that size, in which the picture lies between bars.
  void pointTo(double x, double y, int roomWidth, int roomHeight);
  /// In the order of the browser's standard gamepad. Empty lists let go.
  void setPad(std::size_t number, const std::vector<double>& buttons, const std::vector<double>& axes);
  void letGo() { events_.push_back({WindowEvent::Kind::focusLost}); }

private:
  val show_;
  Picture pixels_;
  std::vector<WindowEvent> events_;
  std::array<Pad, padCount> pads_;
};

}  // namespace xge::web
