#include "sim/touches.hpp"

#include <algorithm>
#include <cmath>

#include "collide/pixels.hpp"
#include "sim/cells.hpp"
#include "sim/pushes.hpp"
#include "sim/shaping.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

inline Figure figureAt(const Frame& frame, ObjectId id, double time) {
  const Body& body = frame.world.body(id);
  return {time == 0 ? body.position : frame.paths.positionAt(id, time), body.size, frame.world.isRound(id)};
}

std::array<Shape, 2> shapesAt(const Frame& frame, ObjectId a, ObjectId b, double time) {
  const Shape first = shapeAt(frame.world, a, frame.paths.positionAt(a, time));
  return {first, beside(frame.model, shapeAt(frame.world, b, frame.paths.positionAt(b, time)),
                        first.figure.centre())};
}

inline double lastChange(const Frame& frame, ObjectId a, ObjectId b) {
  return frame.paths.now() == 0 ? 0 : std::max(frame.paths.since(a), frame.paths.since(b));
}

std::optional<Contact> sweepShapes(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                   Vec2 velocity, double duration) {
  if (!frame.model.isPixelPair(pair.first, pair.second)) {
    frame.countTests(first.pieceCount() * second.pieceCount() - 1, pair);
    return sweep(first, second, velocity, duration);
  }
  if (!sweep(first.figure, second.figure, velocity, duration)) return std::nullopt;
  const auto patches = frame.masks.patchesOf(frame.world, pair.first, pair.second);
  return sweepPixels({first, patches[0]}, {second, patches[1]}, velocity, duration);
}

/// In a world that wraps, the path may lead on to the second's next lap.
[[gnu::noinline]] std::optional<Contact> sweepInFull(Frame& frame, ObjectId a, ObjectId b, Vec2 velocity,
                                                     double from) {
  const auto [first, second] = shapesAt(frame, a, b, from);
  auto contact = sweepShapes(frame, {a, b}, first, second, velocity, 1 - from);
  const Wrap& wrap = frame.model.wrap;
  if (!wrap.any()) return contact;
  Vec2 next = wrap.lapNear(first.figure.centre() + velocity * (1 - from) - second.figure.centre());
  next = {std::clamp(next.x, -wrap.period.x, wrap.period.x),
          std::clamp(next.y, -wrap.period.y, wrap.period.y)};
  for (const Vec2 lap : {Vec2{next.x, 0}, Vec2{0, next.y}, isSlanted(next) ? next : Vec2{}}) {
    if (isZero(lap)) continue;
    const auto later = sweepShapes(frame, {a, b}, first, second.movedBy(lap), velocity, 1 - from);
    if (later && (!contact || later->time < contact->time)) contact = later;
  }
  return contact;
}

inline std::optional<Contact> sweepPair(Frame& frame, ObjectId a, ObjectId b, Vec2 velocity) {
  const double from = lastChange(frame, a, b);
  auto contact = frame.model.objects[a].isPlain && frame.model.objects[b].isPlain
                     ? sweep(figureAt(frame, a, from), figureAt(frame, b, from), velocity, 1 - from)
                     : sweepInFull(frame, a, b, velocity, from);
  if (contact) contact->time = std::min(from + contact->time, 1.0);
  return contact;
}

bool isSpent(Frame& frame, ObjectId id) {
  return frame.world.motorOf(id) != nullptr && frame.footingOf(id).isSpent;
}

/// A body keeps to a solid that sinks away under it, and follows each change in the pace of one that it
/// rides.
bool keepsTo(Frame& frame, ObjectId upper, ObjectId lower, bool hasMet) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  if (!falls(world, upper) || isAttached(world, upper) || world.bodies[upper].velocity.y < 0) return false;
  if (hasMet) {
    const Footing& footing = frame.footingOf(upper);
    return footing.support == lower && footing.ride != world.pace(lower);
  }
  return world.bodies[upper].velocity.y > 0 && world.pace(lower).y > 0 &&
         (model.sidesStuckTo(upper, lower) != 0 ||
          (model.familyOf(upper).mass && model.sidesStuckTo(lower, upper) != 0));
}

std::optional<Contact> restingContact(Frame& frame, ObjectId a, ObjectId b, bool hasMet) {
  if (frame.model.isPixelPair(a, b)) return std::nullopt;
  for (const Side side : {Side::bottom, Side::top}) {
    if (side == Side::bottom ? !keepsTo(frame, a, b, hasMet) : !keepsTo(frame, b, a, hasMet)) continue;
    const double from = lastChange(frame, a, b);
    const auto [first, second] = shapesAt(frame, a, b, from);
    auto contact = sweep(first, second, outward(side), 0);
    if (!contact || contact->overlapping || contact->side != side) continue;
    contact->time = from;
    return contact;
  }
  return std::nullopt;
}

/// Of a pair of which one may be solid to the other.
[[gnu::noinline]] std::optional<Touch> solidTouch(Frame& frame, ObjectId a, ObjectId b, PairTurn turn,
                                                  Vec2 velocity) {
  const Model& model = frame.model;
  const unsigned firstSides = model.sidesStuckTo(a, b);
  const unsigned secondSides = model.sidesStuckTo(b, a);
  const bool isAtRest = !frame.paths.isMoving(a) && !frame.paths.isMoving(b);
  if (isAtRest && !turn.taken && firstSides != allSides && secondSides != allSides) return std::nullopt;
  if (turn.taken &&
      ((isSpent(frame, a) && frame.paths.isMoving(b)) || (isSpent(frame, b) && frame.paths.isMoving(a)) ||
       (isAtRest && (isSpent(frame, a) || isSpent(frame, b))))) {
    return std::nullopt;
  }
  auto contact = model.solidsMove ? restingContact(frame, a, b, turn.taken) : std::nullopt;
  const bool rests = contact.has_value();
  if (!rests) contact = sweepPair(frame, a, b, velocity);
  if (!contact || (model.ruleFor(a, b) == nullptr && model.ruleFor(b, a) == nullptr)) return std::nullopt;
  if (model.tieCount != 0 && areTied(frame.world, a, b)) return std::nullopt;
  if (turn.taken) {
    const Contact mirrored = contact->mirrored();
    const bool blocks = (staysSolid(frame, a, turn.firstStuck, contact->side) &&
                         (rests || headsInto(frame, a, b, *contact))) ||
                        (staysSolid(frame, b, turn.secondStuck, mirrored.side) &&
                         (rests || headsInto(frame, b, a, mirrored)));
    if (contact->overlapping || !blocks) return std::nullopt;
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
  if (!contact || (model.ruleFor(a, b) == nullptr && model.ruleFor(b, a) == nullptr)) return std::nullopt;
  if (model.tieCount != 0 && areTied(frame.world, a, b)) return std::nullopt;
  return Touch{*contact};
}

[[gnu::noinline]] std::optional<Touch> nextTileTouch(Frame& frame, Pair pair, PairTurn turn) {
  const WorldView& world = frame.world;
  const auto tile = tileNumbered(world, frame.model.tileOfId(pair.second));
  if (!tile || isGone(world, tile->standIn, tile->number) ||
      !world.active(frame.model.mapOfStandIn(tile->standIn).object)) {
    return std::nullopt;
  }
  return nextTouch(frame, pair.first, *tile, turn);
}

}  // namespace

std::optional<Touch> nextTouch(Frame& frame, Pair pair, PairTurn turn) {
  const auto [a, b] = pair;
  const Model& model = frame.model;
  if (a == b) [[unlikely]] {
    const auto time = nextTurn(frame, a);
    return time ? std::optional(Touch{{*time}, 0}) : std::nullopt;
  }
  if (turn.over() || !frame.paths.isColliding(a)) return std::nullopt;
  if (b >= model.firstStandIn) [[unlikely]] {
    return nextTileTouch(frame, pair, turn);
  }
  if (!frame.paths.isColliding(b) || model.keepsApart(a, b)) return std::nullopt;
  return touchOf(frame, a, b, turn);
}

std::optional<Touch> nextTouch(Frame& frame, ObjectId id, const Tile& tile, PairTurn turn) {
  if (turn.over()) return std::nullopt;
  auto touch = touchOf(frame, id, TileInView(frame.world, tile, TileInView::asOther).id, turn);
  if (!touch) return touch;
  // Whatever the rule, a row of tiles acts as one box; and a circle meets a corner aslant.
  Contact& contact = touch->contact;
  contact.corner |=
      !contact.overlapping && isSlanted(contact.normal) && frame.model.looks[tile.look].hull == nullptr;
  touch->precedence = static_cast<std::uint8_t>(1 + contact.patience());
  return touch;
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
  const auto patches = frame.masks.patchesOf(frame.world, a, b);
  return pixelsOverlap({first, patches[0]}, {second, patches[1]});
}

}  // namespace xge
