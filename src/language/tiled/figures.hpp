#pragma once

#include <cstdint>
#include <vector>

#include "base/vec2.hpp"

namespace xge::tmx {

/// One of the eight ways to lay a tile. As in Tiled, x and y are swapped first.
struct Flips {
  bool diagonal = false, horizontal = false, vertical = false;

  /// These, and then a quarter turn clockwise.
  Flips turned() const { return {!diagonal, !vertical, horizontal}; }
  Vec2 sizeOf(Vec2 size) const { return diagonal ? Vec2{size.y, size.x} : size; }
  /// Where a point of a tile of that size ends up.
  Vec2 placeOf(Vec2 point, Vec2 size) const;
};

struct Box {
  Vec2 corner, size;

  bool operator==(const Box&) const = default;
};

/// A polygon, or a chain of lines.
struct Figure {
  std::vector<Vec2> points;
  bool isClosed = true;
};

Figure figureOf(const Box& box);
/// A box whose corners are quarters of an ellipse with these radii.
Figure roundedBox(Vec2 size, Vec2 radii);

/// Clockwise about 0, 0.
Vec2 rotated(Vec2 point, double degrees);
/// On a grid fine enough not to be seen, where sums are exact. So a corner and a size never pass an edge.
Vec2 snapped(Vec2 point);
/// With its points snapped, and without those that repeat the one before.
Figure tidied(Figure figure);

Box boundsOf(const Figure& figure);
/// Whether it is a polygon that fills its bounds.
bool isBox(const Figure& figure);
/// Whether it is a polygon with an area, or lines with a length.
bool hasExtent(const Figure& figure);

/// The tidied parts that lie within a box of that size at 0, 0.
std::vector<Figure> clipped(const Figure& figure, Vec2 size);

}  // namespace xge::tmx
