#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "collide/geometry.hpp"
#include "collide/hull.hpp"

namespace xge {

/// A convex polygon where it lies or, with one corner, a circle round that.
struct Convex {  // NOLINT(*-member-init): only `count` corners are ever read
  struct Corner {
    double x, y, normalX, normalY;

    Vec2 point() const { return {x, y}; }
    Vec2 normal() const { return {normalX, normalY}; }
  };

  std::array<Corner, Hull::mostCorners> store;
  std::size_t count = 0;
  double radius = 0;

  void add(Vec2 point, Vec2 normal) { store[count++] = {point.x, point.y, normal.x, normal.y}; }
  std::span<const Corner> corners() const { return {store.data(), count}; }
  bool isCircle() const { return count == 1; }
};

Convex convexOf(const Figure& figure);
Convex shifted(Convex convex, Vec2 shift);

// As for figures. Of the two, at most one is a circle.

/// Its `depth` is negative for two that are apart: their gap, or less if it lies between two corners.
Contact shortestWayOut(const Convex& a, const Convex& b);
/// Of two that do not overlap. Corner to corner, it gives a face of the second's if it can.
std::optional<Contact> sweep(const Convex& a, const Convex& b, Vec2 velocity, double duration);

/// Where a level line crosses a polygon, from left to right.
std::optional<std::array<double, 2>> spanAt(const Convex& polygon, double y);

/// The side of a body that a surface with this normal touches. At 45 degrees it is still a floor or a
/// ceiling.
Side sideAgainst(Vec2 normal);

}  // namespace xge
