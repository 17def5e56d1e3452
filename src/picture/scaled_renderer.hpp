#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/vectors.hpp"
#include "picture/canvas.hpp"
#include "picture/stamps.hpp"
#include "picture/strips.hpp"
#include "picture/touched_marks.hpp"

namespace xge {

/// Draws frames straight at another size, in grey or in colour. A thing that is smaller than a pixel still
/// tints it, and things are placed to a quarter of one. It goes from front to back, and each thing takes its
/// share of what is left of a pixel, so there are no seams between tiles.
class ScaledRenderer {
public:
  /// `channels` is 1 or 3.
  ScaledRenderer(int width, int height, int channels, Vectors vectors = Vectors::widest);

  /// The result does not depend on what the canvas held. That is empty, or from a renderer like this one.
  void draw(const Marks& frame, Canvas& canvas);

private:
  /// See `Canvas::takeIn`.
  bool place(const ScaledLayout& layout, const Mark& mark, Reach& reach, Print& print);
  /// The same, for a mark whose stamp may have to be made.
  bool placeSlowly(const ScaledLayout& layout, const Mark& mark, Reach& reach, Print& print);
  template <int Channels, bool IsTall, int Bytes>
  void stampOn(const ScaledLayout& layout, const Print& print, const Reach& reach);
  template <int Channels, bool IsTall>
  void finish(const ScaledLayout& layout, Color background, std::uint8_t* out);
  template <int Channels, bool IsTall>
  void drawChanges(const ScaledLayout& layout, Color background, Canvas& canvas);

  int width_, height_, channels_;
  Vectors vectors_;
  Stamps stamps_;
  Changes changes_;
  TouchedMarks touched_;
  std::ptrdiff_t planesInAStrip_;
  std::vector<strips::Plane> planes_;  ///< Of each strip's cells, which are empty between frames.
};

}  // namespace xge
