#include "collide/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "collide/bounds.hpp"

namespace xge {
namespace {

// Each way out of a hull costs a search of all its pieces.
constexpr int mostSlantedWays = 8;

Vec2 turned(const Shape& shape, Vec2 vector) {
  const Vec2 right{-shape.up.y, shape.up.x};
  return right * (shape.mirrored ? -vector.x : vector.x) - shape.up * vector.y;
}

Vec2 placed(const Shape& shape, Vec2 point, Vec2 origin) {
  const Vec2 middle = shape.figure.size * 0.5;
  const bool isPlain = !shape.mirrored && shape.up.y == -1;
  return shape.figure.position - origin + (isPlain ? point : middle + turned(shape, point - middle));
}

Bounds reachOf(const Shape& shape, std::size_t index, Vec2 origin, Vec2 shift) {
  if (shape.pieceCount() == 1) return Bounds::swept(shape.figure.position - origin, shape.figure.size, shift);
  const Hull::Piece& piece = shape.hull->pieces()[index];
  const Vec2 reach{piece.reach, piece.reach};
  return Bounds::swept(placed(shape, piece.centre, origin) - reach, reach * 2, shift);
}

/// Calls `visit(a's, b's)` for the pieces that may meet while `a` moves by `shift`.
template <typename Visit>
void forEachNearPair(const Shape& a, const Shape& b, Vec2 shift, Visit&& visit) {
  const Vec2 origin = b.figure.position;
  for (std::size_t mine = 0; mine < a.pieceCount(); ++mine) {
    const Bounds reach = reachOf(a, mine, origin, shift);
    for (std::size_t theirs = 0; theirs < b.pieceCount(); ++theirs) {
      if (reach.meets(reachOf(b, theirs, origin, {}))) visit(a.piece(mine, origin), b.piece(theirs, origin));
    }
  }
}

/// How far `a` must go in that direction before it is clear of every piece of `b`.
double clearance(const Shape& a, const Shape& b, Vec2 direction) {
  const double far = 2 * (lengthOf(a.figure.size) + lengthOf(b.figure.size));
  for (double gone = 0;;) {
    double more = 0;
    forEachNearPair(a.movedBy(direction * gone), b, {}, [&](const Convex& mine, const Convex& theirs) {
      if (shortestWayOut(mine, theirs).depth <= tolerance) return;
      const auto back = sweep(shifted(mine, direction * far), theirs, direction * -far, 1);
      if (back) more = std::max(more, far * (1 - back->time));
    });
    if (more <= tolerance) return gone;
    gone += more;
  }
}

}  // namespace

Hull::Box Shape::turnedBox() const {
  const auto [corner, size] = hull->box().value();
  const Vec2 middle = figure.size * 0.5;
  const Vec2 diagonal = turned(*this, size);
  return {
      middle + turned(*this, corner - middle) + Vec2{std::min(diagonal.x, 0.0), std::min(diagonal.y, 0.0)},
      {std::abs(diagonal.x), std::abs(diagonal.y)}};
}

Convex Shape::piece(std::size_t index, Vec2 origin) const {
  if (hull == nullptr) return convexOf({figure.position - origin, figure.size, figure.round});
  const std::vector<Hull::Corner>& corners = hull->pieces()[index].corners;
  Convex convex;
  for (std::size_t each = 0; each < corners.size(); ++each) {
    // A mirror image runs the other way round, so each of its edges starts where the original's ends.
    const std::size_t edge = mirrored ? corners.size() - 1 - each : each;
    const std::size_t start = mirrored ? (edge + 1) % corners.size() : edge;
    convex.add(placed(*this, corners[start].point, origin), turned(*this, corners[edge].normal));
  }
  return convex;
}

double separation(const Shape& a, const Shape& b) {
  const double ofFigures = separation(a.figure, b.figure);
  if ((a.hull == nullptr && b.hull == nullptr) || ofFigures > nearMargin) return ofFigures;
  double least = 2 * nearMargin;
  forEachNearPair(a, b, {}, [&](const Convex& mine, const Convex& theirs) {
    least = std::min(least, -shortestWayOut(mine, theirs).depth);
  });
  return least;
}

std::optional<Contact> sweep(const Shape& a, const Shape& b, Vec2 velocity, double duration) {
  if (a.hull == nullptr && b.hull == nullptr) return sweep(a.figure, b.figure, velocity, duration);
  const Bounds passed =
      Bounds::swept(a.figure.position - b.figure.position, a.figure.size, velocity * duration);
  if (!passed.meets(Bounds::swept({}, b.figure.size, {}))) return std::nullopt;
  if (overlaps(a.figure, b.figure) && overlaps(a, b)) return WaysOut(a, b).all().front();
  std::optional<Contact> first;
  forEachNearPair(a, b, velocity * duration, [&](const Convex& mine, const Convex& theirs) {
    const auto contact = sweep(mine, theirs, velocity, duration);
    if (contact && (!first || std::pair(contact->time, contact->patience()) <
                                  std::pair(first->time, first->patience()))) {
      first = contact;
    }
  });
  return first;
}

WaysOut::WaysOut(const Shape& a, const Shape& b) {
  if (a.hull == nullptr && b.hull == nullptr) {
    const Contact shortest = shortestWayOut(a.figure, b.figure);
    add(shortest);
    for (const Side side : sidesInATie) {
      if (shortest.normal != -outward(side)) add(boxesWayOut(a.figure, b.figure, maskOf(side)));
    }
    return;
  }
  for (const Side side : sidesInATie) addAlong(-outward(side), a, b);
  int slanted = 0;
  forEachNearPair(a, b, {}, [&](const Convex& mine, const Convex& theirs) {
    const Contact way = shortestWayOut(mine, theirs);
    if (way.depth > tolerance && isSlanted(way.normal) && slanted++ < mostSlantedWays) {
      addAlong(way.normal, a, b);
    }
  });
}

void WaysOut::add(const Contact& way) {
  std::size_t place = count_++;
  for (; place > 0 && way.depth < ways_[place - 1].depth - tolerance; --place) {
    ways_[place] = ways_[place - 1];
  }
  ways_[place] = way;
}

void WaysOut::addAlong(Vec2 direction, const Shape& a, const Shape& b) {
  add({0, direction, clearance(a, b, direction), sideAgainst(direction), true});
}

}  // namespace xge
