#include "sim/solids.hpp"

#include <algorithm>
#include <cmath>

#include "sim/pushes.hpp"
#include "sim/touches.hpp"
#include "sim/ways_out.hpp"

namespace xge {
namespace {

// Wedged between two curves, a body would slide from one to the other without end.
constexpr int mostBlocksInAFrame = 8;
// In a stack, each body's change of pace is passed on to the rest.
constexpr int mostShovesInAFrame = 64;
constexpr double finestPixelPush = 1.0 / 256;

void stopAt(Frame& frame, ObjectId id, Vec2 place, Vec2 normal, Side side) {
  frame.paths.place(id, frame.limited(place, id));
  stopAgainst(frame, id, normal, side);
}

/// Pixels have no normal, so the surface is found by trying: the side that needs the least push to come
/// clear.
void stickToPixels(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact) {
  const Vec2 place = frame.paths.position(id);
  if (!overlapNow(frame, id, solid)) return stopAt(frame, id, place, contact.normal, contact.side);
  for (double push = finestPixelPush;; push = push < 1 ? push * 2 : push + std::ceil(push / 8)) {
    for (const Side side : sidesInATie) {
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

Solid asSolid(const Frame& frame, ObjectId id, const Shape& shape) {
  if (!frame.model.isStandIn(id)) return {id, none, shape};
  return {frame.world.tileOf(id).standIn, frame.world.tileOf(id).number, shape};
}

/// Parts two that overlap, moving the lighter unless the heavier has a shorter way.
void part(Frame& frame, ObjectId id, ObjectId solid, const Shape& mine, const Shape& theirs,
          Surroundings& surroundings) {
  const Model& model = frame.model;
  const auto way = openWayOut(frame, surroundings, id, asSolid(frame, solid, theirs));
  const bool yields = weightAgainst(frame, solid, id, way ? opposite(way->side) : Side::top) != unstoppable;
  if (yields) {
    const Shape there = shapeAt(frame.world, solid, frame.paths.position(solid));
    Shape here = mine;
    bringBeside(model, here, there);
    const auto itsWay = openWayOut(frame, surroundings, solid, asSolid(frame, id, here));
    const double favour = outweighs(model, id, solid) ? tolerance : -tolerance;
    if (itsWay && (!way || itsWay->depth < way->depth + favour)) {
      makeFlush(frame, solid, there, here, *itsWay);
      return press(frame, id, solid, itsWay->mirrored());
    }
  }
  if (way) {
    makeFlush(frame, id, mine, theirs, *way);
    return press(frame, id, solid, *way);
  }
  if (yields) return;
  // Deep in a wall of many solids, only the outer ones have a way out.
  const auto outer = otherWithWayOut(frame, surroundings, id);
  if (!outer) return crush(frame, id);
  const Contact out = openWayOut(frame, surroundings, id, *outer).value();
  makeFlush(frame, id, mine, outer->shape, out);
  stopAgainst(frame, id, out.normal, out.side);
}

}  // namespace

void makeFlush(Frame& frame, ObjectId id, const Shape& mine, const Shape& theirs, const Contact& surface) {
  Vec2 place = frame.paths.position(id);
  if (mine.hull == nullptr && theirs.hull == nullptr && surface.normal == -outward(surface.side)) {
    // Exactly flush, so that a body at rest has a round position and keeps it.
    const Axis axis = axisOf(surface.side);
    place[axis] = theirs.figure.position[axis] +
                  (signOf(surface.side) > 0 ? -mine.figure.size[axis] : theirs.figure.size[axis]) -
                  mine.inset[axis];
  } else if (surface.overlapping) {
    place = place + surface.normal * surface.depth;
  }
  frame.paths.place(id, frame.limited(place, id));
}

void stickAtEdge(Frame& frame, ObjectId id, Side edge) {
  const Axis axis = axisOf(edge);
  const Body& body = frame.world.bodies[id];
  const double place = body.position[axis];
  frame.paths.place(
      id, axis,
      signOf(edge) < 0 ? std::max(place, 0.0) : std::min(place, frame.model.world[axis] - body.size[axis]));
  slide(frame, id, -outward(edge), edge);
}

void stickTo(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact, Surroundings& surroundings) {
  const auto [mine, theirs] = shapesNow(frame, id, solid);
  const double gap =
      frame.model.isPixelPair(id, solid) ? separation(mine.figure, theirs.figure) : separation(mine, theirs);
  // An earlier command of this touch may have moved either of them.
  if (gap > nearMargin) return;
  if (frame.model.isPixelPair(id, solid)) return stickToPixels(frame, id, solid, contact);
  // One that is buried overlaps many solids, and has been tried against them all.
  if (gap < -tolerance && frame.world.crushed(id)) return;
  if (gap < -tolerance) return part(frame, id, solid, mine, theirs, surroundings);
  // The other's <stick /> has parted them, and perhaps not by this side.
  if (contact.overlapping && frame.model.objects[solid].sticks && !sweep(mine, theirs, -contact.normal, 0)) {
    return;
  }
  Contact surface = contact;
  surface.overlapping = false;
  if (!outweighs(frame.model, id, solid)) makeFlush(frame, id, mine, theirs, surface);
  press(frame, id, solid, surface);
}

bool headsInto(const Frame& frame, ObjectId id, ObjectId solid, const Contact& contact) {
  const Vec2 theirs = frame.model.isPixelPair(id, solid) ? Vec2{} : frame.world.pace(solid);
  return dot(frame.world.pace(id) - theirs, contact.normal) < -tolerance;
}

void blockAgain(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact,
                Surroundings& surroundings) {
  const bool isShove = !frame.model.isPixelPair(id, solid) &&
                       (!isZero(frame.world.pace(solid)) || frame.footingOf(id).support == solid ||
                        frame.model.objects[solid].sticks || frame.footingOf(id).pusher == solid ||
                        frame.model.familyOf(solid).mass);
  frame.paths.interrupt(id);
  stickTo(frame, id, solid, contact, surroundings);
  Footing& footing = frame.footingOf(id);
  if (isShove ? ++footing.shoves < mostShovesInAFrame : ++frame.paths.path(id).blocks < mostBlocksInAFrame) {
    return;
  }
  isShove ? pin(frame, id) : halt(frame, id);
}

}  // namespace xge
