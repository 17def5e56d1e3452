#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "picture/canvas.hpp"
#include "picture/lister.hpp"

namespace xge {

/// Draws frames as `render` does, but with three bytes for each pixel, and only where they have changed.
class ExactRenderer {
public:
  /// No layer of the frame is left out. The canvas is empty, or from a renderer like this one.
  void draw(const Marks& frame, Canvas& canvas);

private:
  /// Of the quads in `quads_`.
  void drawPart(const DrawList& list, int left, int top, int right, int bottom, Canvas& canvas);

  Lister lister_;
  Changes changes_;
  std::vector<Quad> quads_;  ///< Those that reach into one band.
  Picture part_;
};

/// Writes three bytes for each pixel.
void dropAlpha(std::span<const Color> pixels, std::uint8_t* out);

}  // namespace xge
