#include "engine/plain_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/portable_math.hpp"

namespace xge::test {
namespace {

using Points = std::vector<Vec2>;

template <typename Visit>
void forEachEdge(const Points& points, Visit visit) {
  for (std::size_t each = 0; each < points.size(); ++each) {
    visit(points[each], points[(each + 1) % points.size()]);
  }
}

double signedArea(const Points& points) {
  double twice = 0;
  forEachEdge(points, [&](Vec2 from, Vec2 to) { twice += cross(from - points[0], to - points[0]); });
  return twice / 2;
}

Points leftOfLine(const Points& points, Vec2 start, Vec2 end) {
  Points kept;
  forEachEdge(points, [&](Vec2 from, Vec2 to) {
    const double before = cross(end - start, from - start);
    const double after = cross(end - start, to - start);
    if (before >= 0) kept.push_back(from);
    if ((before < 0) != (after < 0)) kept.push_back(from + (to - from) * (before / (before - after)));
  });
  return kept;
}

/// `b` is the signed sum of a fan of triangles, and `a` is clipped to each.
double sharedArea(const Points& a, const Points& b) {
  double sum = 0;
  forEachEdge(b, [&](Vec2 from, Vec2 to) {
    Points triangle{b[0], from, to};
    const double area = signedArea(triangle);
    if (area == 0) return;
    if (area < 0) std::ranges::reverse(triangle);
    Points part = a;
    forEachEdge(triangle, [&](Vec2 start, Vec2 end) { part = leftOfLine(part, start, end); });
    sum += area < 0 ? -signedArea(part) : signedArea(part);
  });
  return std::abs(sum);
}

}  // namespace

PlainShape PlainShape::movedBy(Vec2 shift) const {
  PlainShape moved = *this;
  for (Vec2& point : moved.points) point = point + shift;
  return moved;
}

double depthOf(Vec2 point, const PlainShape& shape) {
  if (shape.points.size() == 1) return lengthOf(point - shape.points[0]) - shape.radius;
  double least = std::numeric_limits<double>::infinity();
  bool isInside = false;
  forEachEdge(shape.points, [&](Vec2 from, Vec2 to) {
    const Vec2 edge = to - from;
    const double share = std::clamp(dot(point - from, edge) / dot(edge, edge), 0.0, 1.0);
    least = std::min(least, lengthOf(from + edge * share - point));
    if ((from.y > point.y) != (to.y > point.y) && point.x < from.x + edge.x * (point.y - from.y) / edge.y) {
      isInside = !isInside;
    }
  });
  return isInside ? -least : least;
}

double gapBetween(const PlainShape& a, const PlainShape& b) {
  double least = std::numeric_limits<double>::infinity();
  for (const Vec2 point : a.points) least = std::min(least, std::abs(depthOf(point, b) - a.radius));
  for (const Vec2 point : b.points) least = std::min(least, std::abs(depthOf(point, a) - b.radius));
  return least;
}

double intrusion(const PlainShape& a, const PlainShape& b) {
  if (a.points.size() == 1) return std::max(a.radius - depthOf(a.points[0], b), 0.0);
  if (b.points.size() == 1) return std::max(b.radius - depthOf(b.points[0], a), 0.0);
  return sharedArea(a.points, b.points);
}

std::vector<Vec2> anyOutline(Dice& dice, double side) {
  // Each point has its own sector, and no two neighbours are half a turn apart, so no edges cross.
  const int count = dice.between(4, 9);
  Points points;
  for (int each = 0; each < count; ++each) {
    const Vec2 direction = portable::headingVector((each + dice.real(0.1, 0.9)) * 360 / count);
    points.push_back(Vec2{side / 2, side / 2} + direction * (dice.real(0.3, 1) * side / 2));
  }
  if (dice.oneIn(2)) std::ranges::reverse(points);
  return points;
}

}  // namespace xge::test
