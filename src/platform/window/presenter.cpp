#include "platform/window/presenter.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/spelling.hpp"

namespace xge {
namespace {

bool prefersPixels(Graphics& graphics) {
  if (const char* const wanted = std::getenv("XGE_DRAW"); wanted != nullptr && *wanted != '\0') {
    const std::string way = lowerCase(wanted);
    if (way == "pixels" || way == "triangles") return way == "pixels";
    throw Error("XGE_DRAW must be 'pixels' or 'triangles', not " + inQuotes(wanted));
  }
  const std::string name = lowerCase(graphics.rasteriser());
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software"},
                             [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace

Presenter::Presenter(Graphics& graphics)
    : graphics_(graphics),
      largestTexture_(std::min(graphics.largestTexture(), 8192)),
      prefersPixels_(prefersPixels(graphics)) {}

void Presenter::show(const DrawList& frame, Size room) {
  const ScreenArea area = letterbox(frame.width, frame.height, room.width, room.height);
  // Copying pixels keeps them sharp at a whole scale, but would make them uneven at any other.
  const bool isWholeScale = area.width % frame.width == 0 && area.height % frame.height == 0;
  const Framing placement{room, area, !isWholeScale};
  if (prefersPixels_ && std::max(frame.width, frame.height) <= largestTexture_) {
    render(frame, pixels_);
    return graphics_.showPixels(pixels_, placement);
  }
  if (!triangles_) triangles_.emplace(graphics_, largestTexture_);
  triangles_->compose(frame);
  graphics_.showCanvas(placement);
}

}  // namespace xge
