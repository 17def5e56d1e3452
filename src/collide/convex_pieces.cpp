#include "collide/convex_pieces.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "collide/hull.hpp"

namespace xge {
namespace {

/// Numbers of points, in order round a polygon.
using Ring = std::vector<std::size_t>;

std::size_t before(const Ring& ring, std::size_t place) {
  return ring[(place + ring.size() - 1) % ring.size()];
}
std::size_t after(const Ring& ring, std::size_t place) { return ring[(place + 1) % ring.size()]; }

double longerSide(Vec2 vector) { return std::max(std::abs(vector.x), std::abs(vector.y)); }

/// Answers questions about an outline's points, with enough slack that 0.1, 0.2 and 0.3 are in line.
class Points {
public:
  explicit Points(std::span<const Vec2> points) : points_(points) {
    for (const Vec2 point : points) slack_ = std::max(slack_, 1e-12 * longerSide(point));
  }

  Vec2 operator[](std::size_t number) const { return points_[number]; }

  /// 1 if the way from `a` through `b` to `c` bends clockwise on the screen, -1 if the other way, or 0.
  int bend(std::size_t a, std::size_t b, std::size_t c) const {
    const Vec2 toB = points_[b] - points_[a];
    const Vec2 toC = points_[c] - points_[a];
    const double area = cross(toB, toC);
    const double least = slack_ * std::max({longerSide(toB), longerSide(toC), longerSide(toC - toB)});
    return area > least ? 1 : area < -least ? -1 : 0;
  }

  int bendAt(const Ring& ring, std::size_t place) const {
    return bend(before(ring, place), ring[place], after(ring, place));
  }

  /// Whether the segments have a point in common.
  bool meet(std::size_t a, std::size_t b, std::size_t c, std::size_t d) const {
    for (const Axis axis : {xAxis, yAxis}) {
      const auto [low, high] = std::minmax({points_[a][axis], points_[b][axis]});
      const auto [otherLow, otherHigh] = std::minmax({points_[c][axis], points_[d][axis]});
      if (low > otherHigh + slack_ || otherLow > high + slack_) return false;
    }
    return bend(a, b, c) * bend(a, b, d) <= 0 && bend(c, d, a) * bend(c, d, b) <= 0;
  }

  /// The points at which the whole outline bends. There are three or more, or none.
  Ring corners() const {
    Ring ring;
    for (std::size_t number = 0; number < points_.size(); ++number) {
      while (ring.size() >= 2 && bend(ring[ring.size() - 2], ring.back(), number) == 0) ring.pop_back();
      ring.push_back(number);
    }
    while (ring.size() >= 3) {
      if (bendAt(ring, ring.size() - 1) == 0) {
        ring.pop_back();
      } else if (bendAt(ring, 0) == 0) {
        ring.erase(ring.begin());
      } else {
        return ring;
      }
    }
    return {};
  }

private:
  std::span<const Vec2> points_;
  double slack_ = 1e-9;
};

Ring clockwise(Ring ring, const Points& points) {
  double area = 0;
  for (std::size_t place = 0; place < ring.size(); ++place) {
    area += cross(points[ring[place]] - points[ring[0]], points[after(ring, place)] - points[ring[0]]);
  }
  if (area < 0) std::ranges::reverse(ring);
  return ring;
}

constexpr double noEar = std::numeric_limits<double>::infinity();

/// The squared length of the cut that would take off a corner, or `noEar` if that cut leaves the polygon.
double cutAt(const Ring& ring, std::size_t place, const Points& points) {
  const std::size_t a = before(ring, place);
  const std::size_t b = ring[place];
  const std::size_t c = after(ring, place);
  const auto isInTheWay = [&](std::size_t other) {
    return other != a && other != b && other != c && points.bend(c, a, other) >= 0 &&
           points.bend(a, b, other) >= 0 && points.bend(b, c, other) >= 0;
  };
  if (points.bend(a, b, c) <= 0 || std::ranges::any_of(ring, isInTheWay)) return noEar;
  return dot(points[c] - points[a], points[c] - points[a]);
}

/// Clips ears, the shortest cut first, which keeps the pieces compact. Each triangle but the last was cut off
/// along the edge from its last corner to its first.
std::vector<Ring> trianglesOf(Ring ring, const Points& points) {
  std::vector<double> cuts(ring.size());
  for (std::size_t place = 0; place < ring.size(); ++place) cuts[place] = cutAt(ring, place, points);
  std::vector<Ring> triangles;
  while (ring.size() >= 3) {
    const auto shortest = std::ranges::min_element(cuts);
    if (*shortest == noEar) return {};
    const auto place = static_cast<std::size_t>(shortest - cuts.begin());
    triangles.push_back({before(ring, place), ring[place], after(ring, place)});
    ring.erase(ring.begin() + (shortest - cuts.begin()));
    cuts.erase(shortest);
    for (const std::size_t neighbour : {(place + ring.size() - 1) % ring.size(), place % ring.size()}) {
      cuts[neighbour] = cutAt(ring, neighbour, points);
    }
  }
  return triangles;
}

/// One has the edge from `from` to `to`, and the other has it the other way.
Ring joined(Ring one, Ring other, std::size_t from, std::size_t to) {
  std::rotate(one.begin(), std::ranges::find(one, to), one.end());
  std::rotate(other.begin(), std::ranges::find(other, from), other.end());
  one.insert(one.end(), other.begin() + 1, other.end() - 1);
  return one;
}

bool suitsHull(const Ring& ring, const Points& points) {
  std::size_t corners = 0;
  for (std::size_t place = 0; place < ring.size(); ++place) {
    const int bend = points.bendAt(ring, place);
    if (bend < 0) return false;
    corners += static_cast<std::size_t>(bend);
  }
  return corners <= Hull::mostCorners;
}

/// Hertel and Mehlhorn's method: undoes each cut that is not needed. A piece that joins another is left
/// empty.
void merge(std::vector<Ring>& pieces, const Points& points) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> ownerOfEdge;
  const auto own = [&](const Ring& ring, std::size_t owner) {
    for (std::size_t place = 0; place < ring.size(); ++place) {
      ownerOfEdge[{ring[place], after(ring, place)}] = owner;
    }
  };
  const std::vector<Ring> triangles = pieces;
  for (std::size_t each = 0; each < triangles.size(); ++each) own(triangles[each], each);
  for (std::size_t each = 0; each + 1 < triangles.size(); ++each) {
    const std::size_t from = triangles[each].back();
    const std::size_t to = triangles[each].front();
    const std::size_t one = ownerOfEdge.at({from, to});
    const std::size_t other = ownerOfEdge.at({to, from});
    Ring both = joined(pieces[one], pieces[other], from, to);
    if (!suitsHull(both, points)) continue;
    own(std::exchange(pieces[other], {}), one);
    pieces[one] = std::move(both);
  }
}

/// Keeps what lies on the side of `limit` that `inwards`, 1 or -1, points to.
Outline clipped(const Outline& outline, Axis axis, double limit, double inwards) {
  Outline kept;
  for (std::size_t each = 0; each < outline.size(); ++each) {
    const Vec2 from = outline[each];
    const Vec2 to = outline[(each + 1) % outline.size()];
    const double fromDepth = (from[axis] - limit) * inwards;
    const double toDepth = (to[axis] - limit) * inwards;
    if (fromDepth >= 0) kept.push_back(from);
    if (fromDepth * toDepth >= 0) continue;
    kept.push_back(from + (to - from) * (fromDepth / (fromDepth - toDepth)));
    kept.back()[axis] = limit;
  }
  return kept;
}

}  // namespace

std::optional<Crossing> findCrossing(std::span<const Vec2> outline) {
  const Points points(outline);
  const Ring ring = points.corners();
  for (std::size_t one = 0; one < ring.size(); ++one) {
    // The last edge is the first one's neighbour.
    for (std::size_t other = one + 2; other < ring.size() - (one == 0 ? 1 : 0); ++other) {
      const Crossing edges{ring[one], ring[one + 1], ring[other], after(ring, other)};
      if (points.meet(edges.from, edges.to, edges.otherFrom, edges.otherTo)) return edges;
    }
  }
  return std::nullopt;
}

std::vector<Outline> convexPieces(std::span<const Vec2> outline) {
  const Points points(outline);
  std::vector<Ring> rings = trianglesOf(clockwise(points.corners(), points), points);
  merge(rings, points);
  std::vector<Outline> pieces;
  for (const Ring& ring : rings) {
    Outline piece;
    for (std::size_t place = 0; place < ring.size(); ++place) {
      if (points.bendAt(ring, place) != 0) piece.push_back(points[ring[place]]);
    }
    if (piece.size() >= 3) pieces.push_back(std::move(piece));
  }
  return pieces;
}

Outline clippedToBox(Outline outline, Vec2 size) {
  for (const Axis axis : {xAxis, yAxis}) {
    outline = clipped(clipped(outline, axis, 0, 1), axis, size[axis], -1);
  }
  return outline;
}

}  // namespace xge
