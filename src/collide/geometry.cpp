#include "collide/geometry.hpp"

#include <algorithm>

#include <cmath>
#include <limits>
#include <utility>

namespace xge {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

/// The gap that `a` would close by going towards its side `side`.
double gapAt(Side side, const Figure& a, const Figure& b) {
  const Axis axis = axisOf(side);
  return signOf(side) > 0 ? b.position[axis] - (a.position[axis] + a.size[axis])
                          : a.position[axis] - (b.position[axis] + b.size[axis]);
}

Vec2 nearestPoint(const Figure& box, Vec2 point) {
  const Vec2 far = box.position + box.size;
  return {std::clamp(point.x, box.position.x, far.x), std::clamp(point.y, box.position.y, far.y)};
}

Contact sideContact(double time, Side side) { return {time, -outward(side), 0, side}; }

/// `offset` runs from the nearest point or the centre of the other figure to the circle's centre.
Contact roundContact(double time, Vec2 offset) {
  const double distance = lengthOf(offset);
  if (distance == 0) return sideContact(time, Side::bottom);
  // By arithmetic, so that the next sweep can start before this one has come so far.
  const unsigned across = static_cast<unsigned>(std::abs(offset.x) > std::abs(offset.y) + tolerance) |
                          static_cast<unsigned>(offset.y == 0);
  const unsigned sides = static_cast<unsigned>(offset.y <= 0) | (2U | static_cast<unsigned>(offset.x <= 0))
                                                                    << 2U;
  return {time, {offset.x / distance, offset.y / distance}, 0, static_cast<Side>(sides >> (2 * across) & 3U)};
}

/// The time for which two boxes overlap along one axis.
struct Passage {
  double enter = -forever;
  double leave = forever;
};

std::optional<Passage> passageAlong(Axis axis, const Figure& a, const Figure& b, double velocity,
                                    double duration) {
  const Side forward = axis == xAxis ? Side::right : Side::bottom;
  const double gapForward = gapAt(forward, a, b);
  const double gapBack = gapAt(opposite(forward), a, b);
  const double ahead = velocity >= 0 ? gapForward : gapBack;
  const double behind = velocity >= 0 ? gapBack : gapForward;
  const double speed = std::abs(velocity);
  const bool inside = ahead < -tolerance && behind < -tolerance;
  if (speed == 0) return inside ? std::optional(Passage{}) : std::nullopt;
  if (behind >= -tolerance || ahead - tolerance > speed * duration) return std::nullopt;
  const double leave = (-behind - tolerance) / speed;
  if (inside) return Passage{-forever, leave};
  return Passage{ahead <= tolerance ? 0 : ahead / speed, leave};
}

/// For bounding boxes that overlap already, the time is minus infinity.
std::optional<Contact> sweepBoxes(const Figure& a, const Figure& b, Vec2 velocity, double duration) {
  const auto x = passageAlong(xAxis, a, b, velocity.x, duration);
  if (!x) return std::nullopt;
  const auto y = passageAlong(yAxis, a, b, velocity.y, duration);
  if (!y) return std::nullopt;
  const double enter = std::max(x->enter, y->enter);
  if (enter >= std::min(x->leave, y->leave)) return std::nullopt;
  if (enter == -forever) return Contact{enter};

  const auto justEntered = [enter](const Passage& passage, double speed) {
    return passage.enter != -forever && (enter - passage.enter) * std::abs(speed) <= tolerance;
  };
  const bool sideways = justEntered(*x, velocity.x);
  Contact contact = sideContact(std::min(enter, duration),
                                sideFacing(sideways ? Vec2{velocity.x, 0} : Vec2{0, velocity.y}, xAxis));
  contact.corner = sideways && justEntered(*y, velocity.y);
  return contact;
}

std::optional<Contact> sweepCircleAtBox(const Figure& circle, const Figure& box, Vec2 velocity,
                                        double duration) {
  auto contact = sweepBoxes(circle, box, velocity, duration);
  if (!contact) return std::nullopt;
  const Vec2 centre = circle.centre() + velocity * std::max(contact->time, 0.0);
  const Vec2 corner = nearestPoint(box, centre);
  const bool byCorner = corner.x != centre.x && corner.y != centre.y;
  if (!byCorner && contact->time >= 0) return sideContact(contact->time, contact->side);
  const Vec2 offset = circle.centre() - corner;
  if (const auto atCorner = sweepPoint(offset, circle.radius(), velocity, duration)) return atCorner;
  if (!byCorner) return std::nullopt;
  const Side across = centre.x < corner.x ? Side::right : Side::left;
  const Side upDown = centre.y < corner.y ? Side::bottom : Side::top;
  for (const auto& [side, along] : {std::pair{across, upDown}, {upDown, across}}) {
    if (const auto time =
            grazingTime(offset, circle.radius(), -outward(side), outward(along), velocity, duration)) {
      return sideContact(*time, side);
    }
  }
  return std::nullopt;
}

}  // namespace

Side sideFacing(Vec2 direction, Axis tie) {
  const double across = std::abs(direction.x);
  const double down = std::abs(direction.y);
  if (across > down || (across == down && tie == xAxis)) return direction.x < 0 ? Side::left : Side::right;
  return direction.y < 0 ? Side::top : Side::bottom;
}

double separation(const Figure& a, const Figure& b) {
  if (a.round && b.round) return lengthOf(a.centre() - b.centre()) - (a.radius() + b.radius());
  if (a.round || b.round) {
    const Figure& circle = a.round ? a : b;
    const Vec2 offset = circle.centre() - nearestPoint(a.round ? b : a, circle.centre());
    if (offset.x != 0 && offset.y != 0) return lengthOf(offset) - circle.radius();
  }
  return std::max(
      {gapAt(Side::top, a, b), gapAt(Side::bottom, a, b), gapAt(Side::left, a, b), gapAt(Side::right, a, b)});
}

Contact boxesWayOut(const Figure& a, const Figure& b, unsigned sides) {
  Contact best{.depth = forever, .overlapping = true};
  const auto consider = [&](Side side) {
    const double depth = -gapAt(side, a, b);
    if ((sides & maskOf(side)) == 0 || depth >= best.depth - tolerance) return;
    best.normal = -outward(side);
    best.depth = depth;
    best.side = side;
  };
  consider(Side::bottom);
  consider(Side::top);
  consider(Side::right);
  consider(Side::left);
  return best;
}

Contact shortestWayOut(const Figure& a, const Figure& b) {
  Vec2 offset;
  if (a.round && b.round) {
    offset = a.centre() - b.centre();
  } else if (a.round) {
    offset = a.centre() - nearestPoint(b, a.centre());
  } else if (b.round) {
    offset = nearestPoint(a, b.centre()) - b.centre();
  }
  if (isZero(offset)) return boxesWayOut(a, b);
  Contact contact = roundContact(0, offset);
  contact.depth = -separation(a, b);
  contact.overlapping = true;
  return contact;
}

std::optional<Contact> sweepPoint(Vec2 offset, double reach, Vec2 velocity, double duration) {
  const double approach = -dot(offset, velocity);
  if (approach <= 0) return std::nullopt;
  const double across = cross(offset, velocity);
  const double within = std::max(reach - tolerance, 0.0);
  if (across * across >= within * within * dot(velocity, velocity)) return std::nullopt;
  const double speed = lengthOf(velocity);
  const double miss = std::min(std::abs(across) / speed, reach);
  if (lengthOf(offset) <= reach + tolerance) return roundContact(0, offset);
  const double way = std::max(0.0, approach / speed - std::sqrt((reach - miss) * (reach + miss)));
  if (way - tolerance > speed * duration) return std::nullopt;
  const double time = std::min(way / speed, duration);
  return roundContact(time, offset + velocity * time);
}

std::optional<double> grazingTime(Vec2 offset, double reach, Vec2 normal, Vec2 along, Vec2 velocity,
                                  double duration) {
  const double closing = -dot(velocity, normal);
  const double way = -dot(offset, along);
  if (closing <= tolerance || way <= 0 || way > dot(velocity, along) * duration) return std::nullopt;
  const double time = std::min(way / dot(velocity, along), duration);
  const double gap = dot(offset, normal) - reach - closing * time;
  return gap <= tolerance && gap >= -2 * tolerance ? std::optional(time) : std::nullopt;
}

std::optional<Contact> sweep(const Figure& a, const Figure& b, Vec2 velocity, double duration) {
  if (overlaps(a, b)) return shortestWayOut(a, b);
  if (a.round && b.round) {
    return sweepPoint(a.centre() - b.centre(), a.radius() + b.radius(), velocity, duration);
  }
  if (a.round) return sweepCircleAtBox(a, b, velocity, duration);
  if (!b.round) return sweepBoxes(a, b, velocity, duration);
  const auto contact = sweepCircleAtBox(b, a, -velocity, duration);
  return contact ? std::optional(contact->mirrored()) : std::nullopt;
}

double partingTime(const Figure& a, const Figure& b, Vec2 velocity) {
  double time = forever;
  for (const Axis axis : {xAxis, yAxis}) {
    if (velocity[axis] == 0) continue;
    Vec2 backwards;
    backwards[axis] = -velocity[axis];
    time = std::min(time, -gapAt(sideFacing(backwards, axis), a, b) / std::abs(velocity[axis]));
  }
  return time;
}

}  // namespace xge
