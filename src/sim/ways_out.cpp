#include "sim/ways_out.hpp"

#include <algorithm>

namespace xge {
namespace {

bool isSame(const Solid& a, const Solid& b) { return a.id == b.id && a.tile == b.tile; }

bool leavesWorld(const Frame& frame, ObjectId id, Vec2 shift) {
  const Body moved{frame.paths.position(id) + shift * (1 - tolerance), {}, frame.world.bodies[id].size};
  return std::ranges::any_of(sidesInOrder, [&](Side edge) {
    return (frame.model.familyOf(id).stuckEdges & maskOf(edge)) != 0 && dot(shift, outward(edge)) > 0 &&
           isPast(edge, moved, frame.model.world);
  });
}

/// Whether another solid lies against the face of a box, so that a row of them acts as one.
bool isFaceCovered(Frame& frame, Surroundings& surroundings, ObjectId id, const Figure& mine,
                   const Solid& box, Side side) {
  const Figure& theirs = box.shape.figure;
  Vec2 beyond;
  for (const Axis axis : {xAxis, yAxis}) {
    beyond[axis] =
        0.5 * (std::max(mine.position[axis], theirs.position[axis]) +
               std::min(mine.position[axis] + mine.size[axis], theirs.position[axis] + theirs.size[axis]));
  }
  const Axis axis = axisOf(side);
  beyond[axis] = theirs.position[axis] + (signOf(side) > 0 ? -nearMargin : theirs.size[axis] + nearMargin);
  return anySolidAlong(frame, surroundings, id, Trail{beyond}.padded(), [&](const Solid& solid) {
    return solid.sides == allSides && !solid.shape.figure.round && !frame.model.objects[solid.id].pixel &&
           !isSame(solid, box) && separation(Shape{{beyond}}, solid.shape) <= 0;
  });
}

enum class Passage : std::uint8_t { clear, endsInAnother, closed };

Passage passageOf(Frame& frame, Surroundings& surroundings, ObjectId id, const Shape& mine, const Solid& from,
                  const Contact& way) {
  const Vec2 shift = way.normal * way.depth;
  if (leavesWorld(frame, id, shift)) return Passage::closed;
  for (const Side side : sidesInOrder) {
    const bool leavesByFace =
        from.shape.hull == nullptr && !from.shape.figure.round && dot(way.normal, outward(side)) < 0;
    if (leavesByFace && isFaceCovered(frame, surroundings, id, mine.figure, from, side)) {
      return Passage::closed;
    }
  }
  Passage passage = Passage::clear;
  const bool isClosed = anySolidAlong(
      frame, surroundings, id, {mine.figure.position, mine.figure.size, shift}, [&](const Solid& solid) {
        if (isSame(solid, from)) return false;
        const auto block = firstBlock(frame, id, mine, shift, solid);
        if (block) return (1 - block->time) * way.depth > nearMargin;
        if (solid.sides != allSides || frame.model.objects[solid.id].pixel) return false;
        const double after = separation(mine.movedBy(shift), solid.shape);
        if (after >= -tolerance) return false;
        passage = Passage::endsInAnother;
        return after < separation(mine, solid.shape) - tolerance &&
               dot(WaysOut(mine, solid.shape).all().front().normal, way.normal) < -0.5;
      });
  return isClosed ? Passage::closed : passage;
}

}  // namespace

std::optional<Contact> openWayOut(Frame& frame, Surroundings& surroundings, ObjectId id, const Solid& from) {
  const Shape mine = shapeAt(frame.world, id, frame.paths.position(id));
  const WaysOut ways(mine, from.shape);
  std::optional<Contact> open;
  for (const Contact& way : ways.all()) {
    const Passage passage = passageOf(frame, surroundings, id, mine, from, way);
    // A slope has no face to tell a seam by, so a way along the row is known by where it ends.
    if (passage == Passage::clear || (passage != Passage::closed && from.shape.hull == nullptr)) return way;
    if (passage != Passage::closed && !open) open = way;
  }
  return open;
}

std::optional<Solid> otherWithWayOut(Frame& frame, Surroundings& surroundings, ObjectId id) {
  const Shape mine = shapeAt(frame.world, id, frame.paths.position(id));
  const auto orderOf = [&](const Solid& solid) {
    return std::pair(solid.tile + 1, frame.model.objects[solid.id].rank);
  };
  std::optional<Solid> first;
  anySolidAlong(frame, surroundings, id, {mine.figure.position, mine.figure.size}, [&](const Solid& solid) {
    if ((!first || orderOf(solid) < orderOf(*first)) && solid.sides == allSides &&
        !frame.model.objects[solid.id].pixel && overlaps(mine, solid.shape) &&
        openWayOut(frame, surroundings, id, solid)) {
      first = solid;
    }
    return false;
  });
  return first;
}

}  // namespace xge
