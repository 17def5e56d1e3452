#include "collide/convex.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace xge {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();
// Of a normal's coordinates: far above rounding, and far below any slope that could be drawn.
constexpr double sameDirection = 1e-9;

/// A face of either polygon, with its normal turned towards the first.
struct Face {
  double normalX, normalY, gap;
  bool isOwn;  ///< The first's.

  Vec2 normal() const { return {normalX, normalY}; }
};

/// Two polygons overlap exactly when every one of these gaps is negative. It stops if `visit` gives false.
template <typename Visit>
bool forEachFace(const Convex& a, const Convex& b, Visit&& visit) {
  const auto ofOne = [&](const Convex& owner, const Convex& facing, double sign) {
    return std::ranges::all_of(owner.corners(), [&](const Convex::Corner& face) {
      double gap = forever;
      for (const Convex::Corner& corner : facing.corners()) {
        gap = std::min(gap, dot(corner.point() - face.point(), face.normal()));
      }
      return visit(Face{face.normalX * sign, face.normalY * sign, gap, sign < 0});
    });
  };
  return ofOne(b, a, 1) && ofOne(a, b, -1);
}

Contact contactAlong(double time, Vec2 normal) { return {time, normal, 0, sideAgainst(normal)}; }

Vec2 edgeFrom(const Convex& polygon, std::size_t corner) {
  return polygon.store[corner + 1 == polygon.count ? 0 : corner + 1].point() - polygon.store[corner].point();
}

Contact circlesWayOut(const Convex& circle, const Convex& polygon) {
  const Vec2 centre = circle.store[0].point();
  Face outermost{0, 0, -forever, false};
  Vec2 nearest{forever, 0};
  for (std::size_t each = 0; each < polygon.count; ++each) {
    const Convex::Corner& corner = polygon.store[each];
    const Vec2 offset = centre - corner.point();
    const double gap = dot(offset, corner.normal());
    if (gap > outermost.gap) outermost = {corner.normalX, corner.normalY, gap, false};
    const Vec2 edge = edgeFrom(polygon, each);
    const Vec2 away = offset - edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0);
    if (dot(away, away) < dot(nearest, nearest)) nearest = away;
  }
  const bool byCorner = outermost.gap > 0 && lengthOf(nearest) > outermost.gap + sameDirection;
  Contact contact = contactAlong(0, byCorner ? directionOf(nearest) : outermost.normal());
  contact.depth = circle.radius - (byCorner ? lengthOf(nearest) : outermost.gap);
  return contact;
}

std::optional<Contact> sweepCircle(const Convex& circle, const Convex& polygon, Vec2 velocity,
                                   double duration) {
  std::optional<Contact> first;
  for (std::size_t each = 0; each < polygon.count; ++each) {
    const Convex::Corner& corner = polygon.store[each];
    const Vec2 offset = circle.store[0].point() - corner.point();
    const double gap = dot(offset, corner.normal()) - circle.radius;
    const double closing = -dot(velocity, corner.normal());
    if (closing > tolerance && gap >= -tolerance && gap - tolerance <= closing * duration) {
      const double time = gap <= tolerance ? 0 : std::min(gap / closing, duration);
      const Vec2 edge = edgeFrom(polygon, each);
      const double along = dot(offset + velocity * time, edge);
      if (along >= 0 && along <= dot(edge, edge)) return contactAlong(time, corner.normal());
      const auto later = grazingTime(along < 0 ? offset : offset - edge, circle.radius, corner.normal(),
                                     directionOf(along < 0 ? edge : -edge), velocity, duration);
      if (later && (!first || *later < first->time)) first = contactAlong(*later, corner.normal());
    }
    const auto atCorner = sweepPoint(offset, circle.radius, velocity, duration);
    if (!atCorner || (first && first->time <= atCorner->time)) continue;
    first = atCorner;
    first->corner = true;
  }
  return first;
}

/// Of faces that are met at one moment the second's come first, since they are what goes on past a seam; and
/// of those a slope, so that a body walks on to it.
bool isBetterAtCorner(const Face& face, const Face& best, Vec2 velocity) {
  if (face.isOwn != best.isOwn) return best.isOwn;
  if (isSlanted(face.normal()) != isSlanted(best.normal())) return isSlanted(face.normal());
  return isSlanted(face.normal()) ? dot(velocity, face.normal()) > dot(velocity, best.normal())
                                  : std::abs(face.normalX) > std::abs(best.normalX);
}

std::optional<Contact> sweepPolygons(const Convex& a, const Convex& b, Vec2 velocity, double duration) {
  std::array<Face, 2 * Hull::mostCorners> ahead;  // NOLINT(*-member-init)
  std::size_t count = 0;
  double enter = 0;
  double leave = forever;
  const bool mayMeet = forEachFace(a, b, [&](const Face& face) {
    const double closing = -dot(velocity, face.normal());
    if (face.gap < -tolerance) {
      if (closing < 0) leave = std::min(leave, (face.gap + tolerance) / closing);
      return true;
    }
    // After a slide along a slope, rounding leaves a little speed into it.
    if (closing <= tolerance || face.gap - tolerance > closing * duration) return false;
    if (face.gap > tolerance) enter = std::max(enter, face.gap / closing);
    ahead[count++] = face;
    return true;
  });
  if (!mayMeet || enter >= leave) return std::nullopt;
  const Face* best = nullptr;
  bool isCorner = false;
  for (const Face& face : std::span(ahead).first(count)) {
    if (face.gap + dot(velocity, face.normal()) * enter < -tolerance) continue;
    isCorner |= best != nullptr && std::abs(cross(best->normal(), face.normal())) > sameDirection;
    if (best == nullptr || isBetterAtCorner(face, *best, velocity)) best = &face;
  }
  if (best == nullptr) return std::nullopt;
  Contact contact = contactAlong(std::min(enter, duration), best->normal());
  contact.corner = isCorner;
  return contact;
}

}  // namespace

Convex convexOf(const Figure& figure) {
  Convex convex;
  if (figure.round) {
    convex.add(figure.centre(), {});
    convex.radius = figure.radius();
    return convex;
  }
  const Vec2 far = figure.position + figure.size;
  convex.add(figure.position, outward(Side::top));
  convex.add({far.x, figure.position.y}, outward(Side::right));
  convex.add(far, outward(Side::bottom));
  convex.add({figure.position.x, far.y}, outward(Side::left));
  return convex;
}

Convex shifted(Convex convex, Vec2 shift) {
  for (Convex::Corner& corner : std::span(convex.store).first(convex.count)) {
    corner.x += shift.x;
    corner.y += shift.y;
  }
  return convex;
}

Side sideAgainst(Vec2 normal) {
  if (std::abs(normal.x) > std::abs(normal.y) + sameDirection) return normal.x > 0 ? Side::left : Side::right;
  return normal.y > 0 ? Side::top : Side::bottom;
}

Contact shortestWayOut(const Convex& a, const Convex& b) {
  if (a.isCircle()) return circlesWayOut(a, b);
  if (b.isCircle()) return circlesWayOut(b, a).mirrored();
  Face widest{0, 0, -forever, false};
  forEachFace(a, b, [&](const Face& face) {
    if (face.gap > widest.gap || (face.gap == widest.gap && face.normalY < widest.normalY)) widest = face;
    return true;
  });
  Contact contact = contactAlong(0, widest.normal());
  contact.depth = -widest.gap;
  return contact;
}

std::optional<Contact> sweep(const Convex& a, const Convex& b, Vec2 velocity, double duration) {
  if (a.isCircle()) return sweepCircle(a, b, velocity, duration);
  if (!b.isCircle()) return sweepPolygons(a, b, velocity, duration);
  const auto contact = sweepCircle(b, a, -velocity, duration);
  return contact ? std::optional(contact->mirrored()) : std::nullopt;
}

std::optional<std::array<double, 2>> spanAt(const Convex& polygon, double y) {
  std::array<double, 2> span{-forever, forever};
  for (const Convex::Corner& face : polygon.corners()) {
    const double outside = (y - face.y) * face.normalY;
    if (face.normalX == 0 && outside > 0) return std::nullopt;
    if (face.normalX < 0) span[0] = std::max(span[0], face.x - outside / face.normalX);
    if (face.normalX > 0) span[1] = std::min(span[1], face.x - outside / face.normalX);
  }
  return span[0] <= span[1] ? std::optional(span) : std::nullopt;
}

}  // namespace xge
