#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "xge/draw.hpp"

namespace xge {

struct IndexedPixels {
  std::vector<Color> palette;
  std::vector<std::uint8_t> indexes;  ///< One for each pixel given.
};

/// Reduces opaque pixels to at most `mostColors` (2 to 256). Nothing is lost if they fit, and a colour
/// that covers much of them stays exact even if they do not.
IndexedPixels reduceColors(std::span<const Color> pixels, std::size_t mostColors);

}  // namespace xge
