#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "base/vec2.hpp"

namespace xge {

/// The points of a polygon, either way round. Those that repeat, or lie in line with their neighbours, are
/// passed over.
using Outline = std::vector<Vec2>;

/// Two edges that cross or touch, by the numbers of their points from 0.
struct Crossing {
  std::size_t from = 0, to = 0;
  std::size_t otherFrom = 0, otherTo = 0;
};

std::optional<Crossing> findCrossing(std::span<const Vec2> outline);

/// Cuts an outline with no crossing into few pieces that suit a `Hull`, and do not overlap. Their corners
/// are its own points. Gives none if it has no area, or is so thin somewhere that rounding hides its inside.
std::vector<Outline> convexPieces(std::span<const Vec2> outline);

/// The part of a convex outline that lies in the box from 0, 0 to `size`.
Outline clippedToBox(Outline outline, Vec2 size);

}  // namespace xge
