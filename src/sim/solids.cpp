#include "sim/solids.hpp"

#include <algorithm>
#include <cmath>

#include "sim/ties.hpp"
#include "sim/touches.hpp"

namespace xge {
namespace {

// Wedged between two curves, a body would slide from one to the other without end.
constexpr int mostBlocksInAFrame = 8;
constexpr double finestPixelPush = 1.0 / 256;

Vec2 along(Vec2 velocity, Vec2 normal) { return velocity - normal * std::min(dot(velocity, normal), 0.0); }

void slide(Frame& frame, ObjectId id, Vec2 normal, Side side) {
  frame.paths.setVelocity(id, along(frame.world.bodies[id].velocity, normal));
  if (side == Side::bottom) frame.world.flags[wordOf(id)].grounded |= bitOf(id);
}

/// The shortest way out through a face that no other solid lies against, so that tiles act as one long box.
Contact wayOut(ObjectId id, const Figure& mine, const Figure& theirs, Surroundings& surroundings) {
  const Contact shortest = shortestWayOut(mine, theirs);
  if (theirs.round) return shortest;
  Vec2 middle;
  for (const Axis axis : {xAxis, yAxis}) {
    middle[axis] =
        0.5 * (std::max(mine.position[axis], theirs.position[axis]) +
               std::min(mine.position[axis] + mine.size[axis], theirs.position[axis] + theirs.size[axis]));
  }
  unsigned open = 0;
  bool shortestIsOpen = true;
  for (const Side side : {Side::top, Side::bottom, Side::left, Side::right}) {
    const Axis axis = axisOf(side);
    Vec2 beyond = middle;
    beyond[axis] = theirs.position[axis] + (signOf(side) > 0 ? -nearMargin : theirs.size[axis] + nearMargin);
    if (!surroundings.isSolidAt(id, beyond)) {
      open |= maskOf(side);
    } else if (dot(shortest.normal, outward(side)) < 0) {
      shortestIsOpen = false;
    }
  }
  return shortestIsOpen || open == 0 ? shortest : boxesWayOut(mine, theirs, open);
}

void stopAt(Frame& frame, ObjectId id, Vec2 place, Vec2 normal, Side side) {
  frame.paths.place(id, frame.limited(place, id));
  slide(frame, id, normal, side);
  if (const Motor* motor = frame.world.motorOf(id)) frame.paths.setCarry(id, along(motor->carry, normal));
}

/// Pixels have no normal, so the surface is found by trying: the side that needs the least push to come
/// clear.
void stickToPixels(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact) {
  const Vec2 place = frame.paths.position(id);
  if (!overlapNow(frame, id, solid)) return stopAt(frame, id, place, contact.normal, contact.side);
  for (double push = finestPixelPush;; push = push < 1 ? push * 2 : push + std::ceil(push / 8)) {
    for (const Side side : {Side::bottom, Side::top, Side::right, Side::left}) {
      const Vec2 normal = -outward(side);
      if (overlapNow(frame, id, solid, normal * push)) continue;
      double tooLittle = push == finestPixelPush ? push : push / 2;
      while (push - tooLittle > finestPixelPush) {
        const double middle = (push + tooLittle) / 2;
        (overlapNow(frame, id, solid, normal * middle) ? tooLittle : push) = middle;
      }
      return stopAt(frame, id, place + normal * push, normal, side);
    }
  }
}

}  // namespace

void stickAtEdge(Frame& frame, ObjectId id, Side edge) {
  const Axis axis = axisOf(edge);
  const Body& body = frame.world.bodies[id];
  const double place = body.position[axis];
  frame.paths.place(
      id, axis,
      signOf(edge) < 0 ? std::max(place, 0.0) : std::min(place, frame.model.window[axis] - body.size[axis]));
  slide(frame, id, -outward(edge), edge);
}

void stickTo(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact, Surroundings& surroundings) {
  const auto figureOf = [&](ObjectId which) {
    return Figure{frame.paths.position(which), frame.world.body(which).size, frame.world.isRound(which)};
  };
  const Figure mine = figureOf(id);
  const Figure theirs = figureOf(solid);
  // An earlier command of this touch may have moved either of them.
  if (separation(mine, theirs) > nearMargin) return;
  if (frame.model.objects[id].pixel || frame.model.objects[solid].pixel) {
    return stickToPixels(frame, id, solid, contact);
  }
  const Contact surface = overlaps(mine, theirs) ? wayOut(id, mine, theirs, surroundings) : contact;

  const Axis axis = axisOf(surface.side);
  Vec2 place = mine.position;
  if (surface.normal == -outward(surface.side)) {
    // Exactly flush, so that a body at rest has a round position and keeps it.
    place[axis] = theirs.position[axis] + (signOf(surface.side) > 0 ? -mine.size[axis] : theirs.size[axis]);
  } else if (overlaps(mine, theirs)) {
    place = place + surface.normal * surface.depth;
  }
  stopAt(frame, id, place, surface.normal, surface.side);
}

bool headsInto(const Frame& frame, ObjectId id, const Contact& contact) {
  return dot(frame.world.pace(id), contact.normal) < -tolerance && !isAttached(frame.world, id);
}

void blockAgain(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact,
                Surroundings& surroundings) {
  frame.paths.interrupt(id);
  stickTo(frame, id, solid, contact, surroundings);
  if (++frame.paths.path(id).blocks < mostBlocksInAFrame) return;
  frame.paths.setVelocity(id, {});
  frame.paths.setCarry(id, {});
}

}  // namespace xge
