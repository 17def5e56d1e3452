#pragma once

#include <optional>
#include <vector>

#include "collide/convex_pieces.hpp"
#include "language/looks/looks.hpp"

namespace xge {

struct CutPolygon {
  Outline points;
  std::vector<Outline> pieces;
};

/// Where a `<shape>` may lie, in the coordinates of its upright sprite.
struct ShapeRoom {
  Vec2 box;
  std::optional<Vec2> pivot;  ///< Of a sprite that turns.
  double reach = 0;           ///< From the pivot to the sides of the box that it turns in.
};

// Both give nothing, after reporting it, if something is wrong.

std::optional<CutPolygon> readPolygon(const Element& polygon, const Numbers& numbers, Reporter& reporter);
/// Gives its convex pieces.
std::optional<std::vector<Outline>> readShape(const Element& shape, const ShapeRoom& room,
                                              const Numbers& numbers, Reporter& reporter);

}  // namespace xge
