#include "xge/window.hpp"

#include <nanobind/stl/string.h>

#include <algorithm>

#include "buffer.hpp"

namespace xge::python {
namespace {

/// Shows finished pixels, so it needs nothing of the other module.
class Viewer {
public:
  Viewer(const std::string& title, int width, int height)
      : settings_{title, width, height}, window_(windowBackends().front().open(settings_)) {}

  /// False once the user has closed it.
  bool show(nb::handle array) {
    const Buffer buffer(array, Buffer::Use::reading);
    const std::span<const std::uint8_t> bytes = buffer.items<std::uint8_t>();
    auto picture = std::make_shared<Picture>(Picture{settings_.width, settings_.height});
    if (bytes.size() != std::size_t{3} * settings_.width * settings_.height) {
      throw Error("the array is not of the window's size");
    }
    picture->pixels.resize(bytes.size() / 3);
    for (std::size_t pixel = 0; pixel < picture->pixels.size(); ++pixel) {
      picture->pixels[pixel] = {bytes[3 * pixel], bytes[3 * pixel + 1], bytes[3 * pixel + 2], 255};
    }
    window_->draw(
        {picture->width, picture->height, {}, {picture}, {{0, 0, picture->width, picture->height, 0}}});
    return std::ranges::count(window_->poll(), WindowEvent::Kind::closed, &WindowEvent::kind) == 0;
  }

private:
  WindowSettings settings_;
  std::unique_ptr<Window> window_;
};

}  // namespace
}  // namespace xge::python

// NOLINTNEXTLINE(performance-unnecessary-value-param)
NB_MODULE(_window, module) {
  namespace nb = nanobind;
  using namespace nb::literals;
  nb::class_<xge::python::Viewer>(module.ptr(), "Viewer")
      .def(nb::init<const std::string&, int, int>(), "title"_a, "width"_a, "height"_a)
      .def("show", &xge::python::Viewer::show, "array"_a);
}
