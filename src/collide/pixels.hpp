#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "collide/shapes.hpp"
#include "picture/mask.hpp"

namespace xge {

/// A mask at an offset from its object's top left. A number has one for each glyph.
struct Patch {
  MaskView mask;
  int x = 0;
  int y = 0;
};

/// One of a pixel pair: the solid pixels of its patches or, with none, the whole shape.
struct Stencil {
  const Shape& shape;
  const std::span<const Patch>& patches;
};

bool pixelsOverlap(const Stencil& a, const Stencil& b);

/// What comparing the pixels of bodies of these sizes can cost, in tests of a pair.
inline std::size_t testsToCompare(Vec2 one, Vec2 other) {
  constexpr double pixelsForATest = 1024;
  return static_cast<std::size_t>(std::min(one.x, other.x) * std::min(one.y, other.y) / pixelsForATest);
}

/// What a sweep has cost, in units of about one test of a pair. Once that is more than `most` it gives up,
/// and its result means nothing.
struct PixelEffort {
  std::size_t most = std::numeric_limits<std::size_t>::max();
  std::size_t spent = 0;
};

/// As `sweep`, but a touch needs two solid pixels to meet.
std::optional<Contact> sweepPixels(const Stencil& a, const Stencil& b, Vec2 velocity, double duration);
/// The same, given the contact of their figures.
std::optional<Contact> sweepPixels(const Stencil& a, const Stencil& b, Vec2 velocity, double duration,
                                   const Contact& figures, PixelEffort& effort);

}  // namespace xge
