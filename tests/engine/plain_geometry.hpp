#pragma once

#include <vector>

#include "base/vec2.hpp"
#include "engine/dice.hpp"

/// Slow geometry that shares nothing with the engine's.
namespace xge::test {

/// A polygon, which may be concave; or one point and a radius.
struct PlainShape {
  std::vector<Vec2> points;
  double radius = 0;

  static PlainShape box(Vec2 size) { return {{{0, 0}, {size.x, 0}, size, {0, size.y}}}; }
  static PlainShape disc(double radius) { return {{{radius, radius}}, radius}; }

  PlainShape movedBy(Vec2 shift) const;
};

/// How far the point is from the shape's outline; negative inside.
double depthOf(Vec2 point, const PlainShape& shape);
/// The distance between their outlines.
double gapBetween(const PlainShape& a, const PlainShape& b);
/// The area that two polygons share, or how deep a circle lies in the other. 0 if they are apart.
double intrusion(const PlainShape& a, const PlainShape& b);

/// An outline, often concave, within the circle that fills a square of that side.
std::vector<Vec2> anyOutline(Dice& dice, double side);

}  // namespace xge::test
