#include "sim/touches.hpp"

#include <algorithm>
#include <cmath>

#include "collide/pixels.hpp"
#include "sim/cells.hpp"
#include "sim/pushes.hpp"
#include "sim/shaping.hpp"
#include "sim/solids.hpp"
#include "sim/sweeps.hpp"
#include "sim/ties.hpp"
#include "sim/tile_touches.hpp"

namespace xge {
namespace {

[[gnu::always_inline]] inline Figure figureAt(const Frame& frame, ObjectId id, double time) {
  const Body& body = frame.world.body(id);
  return {time == 0 ? body.position : frame.paths.positionAt(id, time), body.size, frame.world.isRound(id)};
}

inline std::array<Shape, 2> shapesAt(const Frame& frame, ObjectId a, ObjectId b, double time) {
  const auto shapeOf = [&](ObjectId id) {
    return shapeAt(frame.world, id, frame.paths.positionAt(id, time));
  };
  std::array shapes{shapeOf(a), shapeOf(b)};
  bringBeside(frame.model, shapes[1], shapes[0]);
  return shapes;
}

inline double lastChange(const Frame& frame, ObjectId a, ObjectId b) {
  return frame.paths.now() == 0 ? 0 : std::max(frame.paths.since(a), frame.paths.since(b));
}

[[gnu::noinline]] std::optional<Contact> sweepShapes(Frame& frame, ObjectId a, ObjectId b, Vec2 velocity,
                                                     double from) {
  const Model& model = frame.model;
  if (model.sidesStuckTo(b, a) != 0 && model.sidesStuckTo(a, b) == 0 && !model.isPixelPair(a, b) &&
      (model.objects[a].hasHull || model.objects[b].hasHull)) {
    // At a corner the solid's face counts, so it must be the second.
    const auto [body, solid] = shapesAt(frame, b, a, from);
    const auto contact = sweepInFull(frame, {b, a}, body, solid, -velocity, 1 - from);
    return contact ? std::optional(contact->mirrored()) : std::nullopt;
  }
  const auto [first, second] = shapesAt(frame, a, b, from);
  return sweepInFull(frame, {a, b}, first, second, velocity, 1 - from);
}

inline std::optional<Contact> sweepPair(Frame& frame, ObjectId a, ObjectId b, Vec2 velocity) {
  const double from = lastChange(frame, a, b);
  auto contact = frame.model.objects[a].isPlain && frame.model.objects[b].isPlain
                     ? sweep(figureAt(frame, a, from), figureAt(frame, b, from), velocity, 1 - from)
                     : sweepShapes(frame, a, b, velocity, from);
  if (contact) contact->time = std::min(from + contact->time, 1.0);
  return contact;
}

/// The way in which a body keeps to a solid though they do not close in, or zero. It follows one that sinks
/// away under it, and each change in the pace of one that it rides or is pushed by.
inline Vec2 leaning(const Frame& frame, ObjectId id, ObjectId solid, bool hasMet) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  if (hasMet) {
    const Footing& footing = frame.footingSoFar(id);
    if (footing.pusher == solid && footing.push != world.pace(solid)) return -footing.pushNormal;
    if (footing.support != solid || footing.ride == world.pace(solid) || world.bodies[id].velocity.y < 0) {
      return {};
    }
  } else if (world.body(id).velocity.y <= 0 || world.pace(solid).y <= 0 ||
             (model.sidesStuckTo(id, solid) == 0 &&
              (!model.familyOf(id).mass || model.sidesStuckTo(solid, id) == 0))) {
    return {};
  }
  return falls(world, id) && !isAttached(world, id) ? outward(Side::bottom) : Vec2{};
}

[[gnu::noinline]] std::optional<Contact> contactOfLeaning(const Frame& frame, ObjectId id, ObjectId solid,
                                                          Vec2 way) {
  const double from = lastChange(frame, id, solid);
  const auto [mine, theirs] = shapesAt(frame, id, solid, from);
  auto contact = frame.model.isPixelPair(id, solid) ? std::nullopt : sweep(mine, theirs, way, 0);
  if (!contact || contact->overlapping || contact->side != sideAgainst(-way)) return std::nullopt;
  contact->time = from;
  return contact;
}

inline std::optional<Contact> restingContact(const Frame& frame, ObjectId a, ObjectId b, bool hasMet) {
  if (const Vec2 way = leaning(frame, a, b, hasMet); !isZero(way)) {
    if (const auto contact = contactOfLeaning(frame, a, b, way)) return contact;
  }
  const Vec2 way = leaning(frame, b, a, hasMet);
  const auto contact = isZero(way) ? std::nullopt : contactOfLeaning(frame, b, a, way);
  return contact ? std::optional(contact->mirrored()) : std::nullopt;
}

/// Of a pair of which one may be solid to the other.
[[gnu::noinline]] std::optional<Touch> solidTouch(Frame& frame, ObjectId a, ObjectId b, PairTurn turn,
                                                  Vec2 velocity) {
  const Model& model = frame.model;
  const auto resting = model.solidsMove ? restingContact(frame, a, b, turn.isTaken()) : std::nullopt;
  const bool rests = resting.has_value();
  const auto contact = rests ? resting : sweepPair(frame, a, b, velocity);
  if (!contact || (!frame.ruleIndex.answers(a, b) && !frame.ruleIndex.answers(b, a))) return std::nullopt;
  if (model.tieCount != 0 && areTied(frame.world, a, b)) return std::nullopt;
  const unsigned firstSides = model.sidesStuckTo(a, b);
  const unsigned secondSides = model.sidesStuckTo(b, a);
  const bool firstMoves = frame.paths.isMoving(a);
  const bool secondMoves = frame.paths.isMoving(b);
  if (!turn.isTaken() && !firstMoves && !secondMoves && firstSides != allSides && secondSides != allSides) {
    return std::nullopt;
  }
  if (turn.isTaken()) {
    // One that is spent is still stopped by what stands still.
    if ((frame.footingSoFar(a).isSpent && (secondMoves || !firstMoves)) ||
        (frame.footingSoFar(b).isSpent && (firstMoves || !secondMoves))) {
      return std::nullopt;
    }
    const Contact mirrored = contact->mirrored();
    const bool blocks = (staysSolid(frame, a, turn.firstStuck(), contact->side) &&
                         (rests || headsInto(frame, a, b, *contact))) ||
                        (staysSolid(frame, b, turn.secondStuck(), mirrored.side) &&
                         (rests || headsInto(frame, b, a, mirrored)));
    if (contact->isDeep() || (contact->overlapping && model.isPixelPair(a, b)) || !blocks) {
      return std::nullopt;
    }
  }
  return Touch{*contact,
               static_cast<std::uint8_t>(1 + ((firstSides | secondSides) != 0 ? contact->patience() : 0))};
}

inline std::optional<Touch> touchOf(Frame& frame, ObjectId a, ObjectId b, PairTurn turn) {
  const Model& model = frame.model;
  const Vec2 velocity = frame.world.pace(a) - frame.world.pace(b);
  if (model.objects[a].sticks || model.objects[b].sticks) return solidTouch(frame, a, b, turn, velocity);
  if (isZero(velocity) && !frame.paths.isMoving(a) && !frame.paths.isMoving(b)) return std::nullopt;
  const auto contact = sweepPair(frame, a, b, velocity);
  if (!contact || (!frame.ruleIndex.answers(a, b) && !frame.ruleIndex.answers(b, a))) return std::nullopt;
  if (model.tieCount != 0 && areTied(frame.world, a, b)) return std::nullopt;
  return Touch{*contact};
}

}  // namespace

std::optional<Touch> nextTouch(Frame& frame, Pair pair, PairTurn turn) {
  const auto [a, b] = pair;
  const Model& model = frame.model;
  if (a == b) [[unlikely]] {
    const double time = nextTurn(frame, a);
    return time != noTurn ? std::optional(Touch::turnAt(time)) : std::nullopt;
  }
  if (turn.over() || !frame.paths.isColliding(a)) return std::nullopt;
  if (b >= model.firstStandIn) [[unlikely]] {
    return nextTileTouch(frame, pair, turn);
  }
  if (!frame.paths.isColliding(b) || model.areInLockstep(a, b)) return std::nullopt;
  return touchOf(frame, a, b, turn);
}

bool staysSolid(const Frame& frame, ObjectId id, unsigned stuck, Side side) {
  return (stuck & maskOf(side)) != 0 && !isAttached(frame.world, id);
}

std::array<Shape, 2> shapesNow(const Frame& frame, ObjectId a, ObjectId b) {
  return shapesAt(frame, a, b, frame.paths.now());
}

double gapNow(const Frame& frame, ObjectId a, ObjectId b) {
  if (frame.model.objects[a].isPlain && frame.model.objects[b].isPlain) {
    return separation(figureAt(frame, a, frame.paths.now()), figureAt(frame, b, frame.paths.now()));
  }
  const auto [first, second] = shapesNow(frame, a, b);
  return separation(first.figure, second.figure);
}

bool overlapNow(Frame& frame, ObjectId a, ObjectId b, Vec2 shift) {
  const auto [unshifted, second] = shapesNow(frame, a, b);
  const Shape first = unshifted.movedBy(shift);
  if (!frame.model.isPixelPair(a, b)) return overlaps(first, second);
  if (!overlaps(first.figure, second.figure)) return false;
  const auto patches = frame.masks.patchesOf(frame.world, a, b, frame.senses.tests);
  frame.countTests(1, {a, b});
  return pixelsOverlap({first, patches[0]}, {second, patches[1]});
}

}  // namespace xge
