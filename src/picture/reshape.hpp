#pragma once

#include <algorithm>
#include <cstdint>

#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

enum class Flip : std::uint8_t { asIs, horizontal, vertical, both };

constexpr bool swapsLeftAndRight(Flip flip) { return flip == Flip::horizontal || flip == Flip::both; }
constexpr bool swapsTopAndBottom(Flip flip) { return flip == Flip::vertical || flip == Flip::both; }

/// A rectangle of a picture's pixels.
struct Crop {
  int x = 0, y = 0;
  PixelSize size;
};

Picture flipped(Picture picture, Flip flip);

/// Clockwise, by 0 to 3 right angles.
Picture rotated(Picture picture, int quarters);

/// The part, which lies within the picture, with each pixel as a square of `scale` a side.
Picture cutOut(const Picture& picture, const Crop& part, int scale);

/// Where the top left of something lies when it is centred in a box. An odd spare pixel goes after it.
constexpr PixelSize marginIn(PixelSize box, PixelSize size) {
  return {(box.width - size.width) / 2, (box.height - size.height) / 2};
}

/// The smallest box that holds either.
constexpr PixelSize boxRound(PixelSize one, PixelSize other) {
  return {std::max(one.width, other.width), std::max(one.height, other.height)};
}

/// In a clear box that is at least as large.
Picture centredIn(PixelSize box, const Picture& picture);

}  // namespace xge
