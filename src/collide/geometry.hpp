#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/vec2.hpp"

namespace xge {

/// Two figures within this many pixels of each other are flush, so rounding never makes an overlap.
constexpr double tolerance = 1e-6;

/// In the order that screen edges are tested.
enum class Side : std::uint8_t { top, bottom, left, right };

inline constexpr std::array sidesInOrder{Side::top, Side::bottom, Side::left, Side::right};
/// Where ways out of an overlap are as short, the order in which a body prefers to be touched.
inline constexpr std::array sidesInATie{Side::bottom, Side::top, Side::right, Side::left};

constexpr Axis otherAxis(Axis axis) { return axis == xAxis ? yAxis : xAxis; }
constexpr Axis axisOf(Side side) { return side >= Side::left ? xAxis : yAxis; }
/// -1 for the top and the left, 1 for the bottom and the right.
constexpr double signOf(Side side) { return side == Side::top || side == Side::left ? -1 : 1; }
constexpr unsigned maskOf(Side side) { return 1U << static_cast<unsigned>(side); }
constexpr unsigned allSides = 15;
constexpr Side opposite(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }
constexpr Vec2 outward(Side side) {
  return axisOf(side) == xAxis ? Vec2{signOf(side), 0} : Vec2{0, signOf(side)};
}

constexpr bool isSlanted(Vec2 normal) { return normal.x != 0 && normal.y != 0; }

/// The side that a direction mostly points through; a tie goes to `tie`.
Side sideFacing(Vec2 direction, Axis tie);

/// A box, or the circle that fills a square one.
struct Figure {
  Vec2 position;
  Vec2 size;
  bool round = false;

  Vec2 centre() const { return position + size * 0.5; }
  double radius() const { return size.x * 0.5; }
};

/// A touch of two figures, as the first of them sees it.
struct Contact {
  double time = 0;
  Vec2 normal;       ///< Of length 1, away from the second figure.
  double depth = 0;  ///< How far along the normal would part them.
  Side side = Side::top;
  bool overlapping = false;  ///< They overlapped from the start.
  bool corner = false;       ///< They met corner to corner.

  /// Of touches at one moment, the less patient turn a body first. At a seam between two solids one of them
  /// turns it along the surface, and then it misses the corner.
  std::uint8_t patience() const { return !corner ? 0 : isSlanted(normal) ? 1 : 2; }

  /// More than being made flush with something else can cause.
  bool isDeep() const { return overlapping && depth > 16 * tolerance; }
  Contact mirrored() const { return {time, -normal, depth, opposite(side), overlapping, corner}; }
};

/// The gap between two figures, negative when they overlap. For two boxes it is the larger axis's gap.
double separation(const Figure& a, const Figure& b);

inline bool overlaps(const Figure& a, const Figure& b) { return separation(a, b) < -tolerance; }

/// The shortest way to part two figures that overlap. In a tie `a` goes up, or failing that left.
Contact shortestWayOut(const Figure& a, const Figure& b);

/// The same for their bounding boxes, where the other must end up at one of these sides of `a`.
Contact boxesWayOut(const Figure& a, const Figure& b, unsigned sides = allSides);

/// The first touch within `duration` while `a` moves at `velocity` and `b` stands still.
std::optional<Contact> sweep(const Figure& a, const Figure& b, Vec2 velocity, double duration);

/// The same for a point at `offset` from the centre of a circle of radius `reach`, and not inside it.
std::optional<Contact> sweepPoint(Vec2 offset, double reach, Vec2 velocity, double duration);

/// When such a point, having only grazed the circle round a corner, comes flush on to a face that starts
/// there and runs `along`, and heads into it.
std::optional<double> grazingTime(Vec2 offset, double reach, Vec2 normal, Vec2 along, Vec2 velocity,
                                  double duration);

/// When the bounding boxes of such a pair stop overlapping. `velocity` is not zero.
double partingTime(const Figure& a, const Figure& b, Vec2 velocity);

}  // namespace xge
