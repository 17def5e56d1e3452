#include "collide/hull.hpp"

#include <algorithm>
#include <cmath>

#include "collide/geometry.hpp"

namespace xge {
namespace {

Hull::Piece pieceOf(std::vector<Vec2> points) {
  double area = 0;
  Vec2 sum;
  for (std::size_t each = 0; each < points.size(); ++each) {
    area += cross(points[each] - points[0], points[(each + 1) % points.size()] - points[0]);
    sum = sum + points[each];
  }
  if (area < 0) std::ranges::reverse(points);
  Hull::Piece piece{.centre = sum * (1 / static_cast<double>(points.size()))};
  for (std::size_t each = 0; each < points.size(); ++each) {
    const Vec2 edge = points[(each + 1) % points.size()] - points[each];
    piece.corners.push_back({points[each], directionOf({edge.y, -edge.x})});
    piece.reach = std::max(piece.reach, lengthOf(points[each] - piece.centre));
  }
  return piece;
}

}  // namespace

Hull::Hull(std::span<const std::vector<Vec2>> outlines, bool turns) : turns_(turns) {
  for (const std::vector<Vec2>& outline : outlines) pieces_.push_back(pieceOf(outline));
  if (pieces_.size() != 1) return;
  const std::vector<Corner>& corners = pieces_.front().corners;
  if (corners.size() != 4 || std::ranges::any_of(corners, isSlanted, &Corner::normal)) return;
  const Vec2 one = corners[0].point;
  const Vec2 other = corners[2].point;
  box_ = {{std::min(one.x, other.x), std::min(one.y, other.y)},
          {std::abs(one.x - other.x), std::abs(one.y - other.y)}};
}

}  // namespace xge
