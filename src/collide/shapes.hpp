#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "collide/convex.hpp"
#include "collide/geometry.hpp"
#include "collide/hull.hpp"

namespace xge {

/// A figure, or a hull in that figure's box. The functions here take both, and mean what they do for figures.
struct Shape {
  Figure figure;
  const Hull* hull = nullptr;
  Vec2 up{0, -1};  ///< Where the hull's top points.
  bool mirrored = false;
  Vec2 inset;  ///< Of the figure, from its object's position.

  /// Makes a hull that is a plain box into a figure.
  void simplify() {
    if (hull == nullptr || !hull->box() || isSlanted(up)) return;
    const Hull::Box box = mirrored || up.y != -1 ? turnedBox() : *hull->box();
    *this = {.figure = {figure.position + box.corner, box.size}, .inset = box.corner};
  }
  Hull::Box turnedBox() const;
  Shape movedBy(Vec2 shift) const {
    Shape moved = *this;
    moved.figure.position = figure.position + shift;
    return moved;
  }
  std::size_t pieceCount() const { return hull == nullptr ? 1 : hull->pieces().size(); }
  /// Coordinates count from `origin`.
  Convex piece(std::size_t index, Vec2 origin) const;
};

/// Where that is more than `nearMargin`, it may give any less that still is.
double separation(const Shape& a, const Shape& b);
inline bool overlaps(const Shape& a, const Shape& b) { return separation(a, b) < -tolerance; }

std::optional<Contact> sweep(const Shape& a, const Shape& b, Vec2 velocity, double duration);

/// Straight ways for one shape out of another that it overlaps, the shortest first.
class WaysOut {
public:
  WaysOut(const Shape& a, const Shape& b);

  std::span<const Contact> all() const { return {ways_.data(), count_}; }

private:
  void add(const Contact& way);
  void addAlong(Vec2 direction, const Shape& a, const Shape& b);

  std::array<Contact, 12> ways_;
  std::size_t count_ = 0;
};

}  // namespace xge
