#pragma once

#include <cstddef>
#include <cstdint>

#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

/// Throws `Error`, before taking the memory, if a side is past the limit.
Picture blankPicture(PixelSize size);

inline Color* rowOf(Picture& picture, std::int64_t y) { return picture.pixels.data() + y * picture.width; }
inline const Color* rowOf(const Picture& picture, std::int64_t y) {
  return picture.pixels.data() + y * picture.width;
}

/// From `under` at a weight of 0 to `over` at 255, to the nearest.
constexpr std::uint8_t mix(std::uint8_t under, std::uint8_t over, std::uint8_t weight) {
  const auto sum = static_cast<std::uint16_t>(over * weight + under * (255 - weight) + 127);
  return static_cast<std::uint8_t>(sum / 255);
}

}  // namespace xge
