#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "picture/marks.hpp"
#include "picture/scaled_layout.hpp"

namespace xge {

/// A frame's pixels, with the marks that they show, so that the next need be drawn only where it differs.
class Canvas {
public:
  /// Of a layer that stays as it was, so many can be passed over at a time.
  static constexpr std::size_t marksInABunch = 8;

  struct Layer {
    std::vector<Mark> marks;
    std::vector<Reach> bunches;  ///< Empty until the layer has been left out of a frame.
  };

  /// Keeps the frame's marks, and gives for each strip the bands that must now be drawn again, and returns
  /// those of all strips.
  RowBands takeIn(const ScaledLayout& layout, int channels, const Marks& frame, std::span<RowBands> changed);

  /// Row by row, with a pixel's channels side by side.
  std::span<std::uint8_t> bytes() { return bytes_; }
  std::span<const Layer> layers() const { return layers_; }
  /// Those that its next frame may leave out.
  KnownLayers known() const { return keys_; }

private:
  std::vector<std::uint8_t> bytes_;
  std::tuple<int, int, Color> window_;  ///< Its size and its background.
  std::shared_ptr<const void> keeper_;
  std::vector<Layer> layers_;
  std::vector<std::uint64_t> keys_;  ///< By layer.
};

}  // namespace xge
