#include "language/tiled/figures.hpp"

#include <algorithm>
#include <cmath>

#include "base/portable_math.hpp"
#include "collide/convex_pieces.hpp"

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

/// A concave polygon can fall apart as it is clipped, so one that reaches outside is first cut up.
std::vector<Figure> clippedPolygon(const Figure& polygon, Vec2 size) {
  if (clippedToBox(polygon.points, size) == polygon.points) return {polygon};
  std::vector<Figure> parts;
  for (Outline& piece : convexPieces(polygon.points)) parts.push_back({clippedToBox(std::move(piece), size)});
  return parts;
}

std::vector<Figure> clippedLines(const Figure& chain, Vec2 size) {
  std::vector<Figure> parts;
  for (std::size_t next = 1; next < chain.points.size(); ++next) {
    const Vec2 from = chain.points[next - 1];
    const Vec2 to = chain.points[next];
    const Outline inside = clippedToBox({from, to}, size);
    if (inside.empty()) continue;
    const auto [first, last] =
        std::ranges::minmax(inside, {}, [&](Vec2 point) { return dot(point, to - from); });
    parts.push_back({{first, last}, false});
  }
  return parts;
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
  return figure.isClosed ? !convexPieces(figure.points).empty() : !isZero(boundsOf(figure).size);
}

std::vector<Figure> clipped(const Figure& figure, Vec2 size) {
  std::vector<Figure> parts = figure.isClosed ? clippedPolygon(figure, size) : clippedLines(figure, size);
  std::ranges::transform(parts, parts.begin(), tidied);
  // Snapping can flatten or twist a sliver.
  std::erase_if(parts, [](const Figure& part) { return findCrossing(part.points) || !hasExtent(part); });
  return parts;
}

}  // namespace xge::tmx
