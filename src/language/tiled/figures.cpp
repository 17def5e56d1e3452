#include "language/tiled/figures.hpp"

#include <algorithm>
#include <cmath>

#include "base/portable_math.hpp"

namespace xge::tmx {
namespace {

constexpr double stepsInPixel = 256;
constexpr int sidesInQuarter = 6;

double areaOf(const Figure& polygon) {
  const std::vector<Vec2>& points = polygon.points;
  double twice = 0;
  for (std::size_t index = 2; index < points.size(); ++index) {
    twice += cross(points[index - 1] - points[0], points[index] - points[0]);
  }
  return std::abs(twice) / 2;
}

/// Sutherland and Hodgman's step. It keeps what lies on the `inward` side, 1 or -1, of `edge`.
Figure cut(const Figure& figure, Axis axis, double edge, double inward) {
  const auto isInside = [&](Vec2 point) { return (point[axis] - edge) * inward >= 0; };
  Figure kept{.isClosed = figure.isClosed};
  for (std::size_t index = 0; index < figure.points.size(); ++index) {
    const Vec2 from = figure.points[index];
    if (isInside(from)) kept.points.push_back(from);
    if (!figure.isClosed && index + 1 == figure.points.size()) break;
    const Vec2 to = figure.points[(index + 1) % figure.points.size()];
    if (isInside(from) == isInside(to)) continue;
    Vec2 crossing = from + (to - from) * ((edge - from[axis]) / (to[axis] - from[axis]));
    crossing[axis] = edge;
    kept.points.push_back(crossing);
  }
  return kept;
}

}  // namespace

Vec2 Flips::placeOf(Vec2 point, Vec2 size) const {
  const Vec2 swapped = sizeOf(point);
  const Vec2 mirrored = sizeOf(size) - swapped;
  return {horizontal ? mirrored.x : swapped.x, vertical ? mirrored.y : swapped.y};
}

Figure figureOf(const Box& box) {
  const auto [corner, size] = box;
  return {{corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}};
}

Figure roundedBox(Vec2 size, Vec2 radii) {
  const Figure centres = figureOf({radii, size - radii * 2});
  Figure figure;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int side = 0; side <= sidesInQuarter; ++side) {
      const Vec2 out = portable::headingVector(90.0 * (quarter - 1) + 90.0 * side / sidesInQuarter);
      figure.points.push_back(centres.points[quarter] + Vec2{out.x * radii.x, out.y * radii.y});
    }
  }
  return figure;
}

Vec2 rotated(Vec2 point, double degrees) {
  const Vec2 up = portable::headingVector(degrees);
  return Vec2{-up.y, up.x} * point.x - up * point.y;
}

Vec2 snapped(Vec2 point) {
  return Vec2{std::round(point.x * stepsInPixel), std::round(point.y * stepsInPixel)} * (1 / stepsInPixel);
}

Figure tidied(Figure figure) {
  std::vector<Vec2>& points = figure.points;
  std::ranges::transform(points, points.begin(), snapped);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (figure.isClosed && points.size() > 1 && points.back() == points.front()) points.pop_back();
  return figure;
}

Box boundsOf(const Figure& figure) {
  if (figure.points.empty()) return {};
  Vec2 least = figure.points.front();
  Vec2 most = least;
  for (const Vec2 point : figure.points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least, most - least};
}

bool isBox(const Figure& figure) {
  const Vec2 size = boundsOf(figure).size;
  return figure.isClosed && areaOf(figure) == size.x * size.y;
}

bool hasExtent(const Figure& figure) {
  return figure.isClosed ? areaOf(figure) > 0 : !isZero(boundsOf(figure).size);
}

std::vector<Figure> clipped(const Figure& figure, Vec2 size) {
  std::vector<Figure> parts;
  const auto clip = [&](Figure part) {
    for (const Axis axis : {xAxis, yAxis}) part = cut(cut(part, axis, 0, 1), axis, size[axis], -1);
    part = tidied(std::move(part));
    if (hasExtent(part)) parts.push_back(std::move(part));
  };
  if (figure.isClosed) {
    clip(figure);
  } else {
    // Line by line, so that a chain that leaves and comes back is not joined along the edge.
    for (std::size_t to = 1; to < figure.points.size(); ++to) {
      clip({{figure.points[to - 1], figure.points[to]}, false});
    }
  }
  return parts;
}

}  // namespace xge::tmx
