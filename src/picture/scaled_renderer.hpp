#pragma once

#include <span>
#include <vector>

#include "picture/stamps.hpp"

namespace xge {

/// A scaled frame, with the list that it shows, so that the next need be drawn only where it differs.
class ScaledCanvas {
public:
  /// Row by row, with a pixel's channels side by side.
  std::span<const std::uint8_t> bytes() const { return bytes_; }

private:
  friend class ScaledRenderer;
  std::vector<std::uint8_t> bytes_;
  DrawList shown_;
};

/// Draws frames straight at another size, in grey or in colour. A thing that is smaller than a pixel still
/// tints it, and things are placed to a quarter of one. It goes from front to back, and each thing takes its
/// share of what is left of a pixel, so there are no seams between tiles.
class ScaledRenderer {
public:
  /// `channels` is 1 or 3.
  ScaledRenderer(int width, int height, int channels);

  /// The result does not depend on what the canvas held. That is empty, or from a renderer like this one.
  void draw(const DrawList& frame, ScaledCanvas& canvas);

private:
  struct Size {
    int width = 0, height = 0;
  };
  struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    bool isEmpty() const { return left >= right || top >= bottom; }
  };

  /// In phases of a pixel.
  static std::int64_t placeOf(std::int64_t place, std::int64_t scale) {
    return (place * scale + (1 << 19)) >> 20;
  }
  Box boxOf(const Quad& quad) const;
  /// False if it is quicker to draw all.
  bool findChanges(const DrawList& before, const DrawList& now);
  void noteChange(const Quad& quad);
  template <int Channels>
  void drawWithin(const Box& box, const DrawList& frame, std::uint8_t* out);
  template <int Channels>
  void stampOn(const Box& box, const Quad& quad, const DrawList& frame);
  /// Fills what is left of each pixel with the background.
  template <int Channels>
  void finish(const Box& box, Color background, std::uint8_t* out);

  Size size_;
  int channels_;
  std::size_t stride_;
  Size window_;
  std::int64_t across_ = 0, down_ = 0;  ///< Phases to a pixel of the window, times 2^20.
  Stamps stamps_;
  std::vector<Box> changes_;
  std::vector<std::uint32_t> row_;
  std::vector<std::uint16_t> planes_;  ///< How much of each pixel is covered, and then each channel's sum.
};

/// Writes three bytes for each pixel.
void dropAlpha(std::span<const Color> pixels, std::byte* out);

}  // namespace xge
