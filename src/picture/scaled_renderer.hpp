#pragma once

#include <cstdint>
#include <vector>

#include "picture/canvas.hpp"
#include "picture/stamps.hpp"
#include "picture/vectors.hpp"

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
  bool hasChanged(const Reach& reach) const;
  template <int Channels>
  void stampOn(const ScaledLayout& layout, const Mark& mark, const Reach& reach);
  template <int Channels>
  void finish(const ScaledLayout& layout, Color background, std::uint8_t* out);
  template <int Channels>
  void drawChanges(const ScaledLayout& layout, Color background, Canvas& canvas);
  void drawWithAvx2(const ScaledLayout& layout, Color background, Canvas& canvas);

  int width_, height_, channels_;
  bool usesAvx2_;
  Stamps stamps_;
  std::vector<RowBands> changed_;      ///< By strip.
  RowBands anyChanged_ = 0;            ///< In any strip.
  std::vector<strips::Lanes> strips_;  ///< Each one's rows. All is 0 between frames.
};

}  // namespace xge
