#include "sim/tile_touches.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"
#include "sim/guards.hpp"
#include "sim/pushes.hpp"
#include "sim/shaping.hpp"
#include "sim/solids.hpp"
#include "sim/sweeps.hpp"
#include "sim/ties.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// If all that would run on landing there now is a bare `<stick />`, the number of its commands. Otherwise
/// `none`.
[[gnu::noinline]] std::uint32_t judgeLanding(Frame& frame, ObjectId id, const Tile& tile) {
  const TileInView other(frame.world, tile, TileInView::asOther);
  const Actors actors = acting(id, other.id);
  const std::uint64_t draws = frame.world.header->draws;
  std::uint32_t stick = none;
  bool doesMore = false;
  for (const ObjectRule& rule : frame.model.rulesOf(id)) {
    if ((rule.sides & maskOf(Side::bottom)) == 0 ||
        !rule.filter.matches(other.id, frame.model.familyOf(other.id).classId) ||
        !frame.reader(actors).passes(rule.guard) ||
        ((rule.slower || rule.faster) && !passesSpeed(frame, rule, actors, frame.world.pace(id)))) {
      continue;
    }
    doesMore |= stick != none || !rule.sticks || rule.commands.size() != 1;
    stick = rule.commands.number;
  }
  if (stick != none && !doesMore) return stick;
  // The move will judge them again.
  frame.world.header->draws = draws;
  return none;
}

/// Sets a box down on a tile whose shape is the box `floor`, if it is flush with its top.
inline bool standOn(Frame& frame, ObjectId id, const Shape& mine, const Tile& tile, const Figure& floor) {
  const auto& [place, size, isRound] = mine.figure;
  const Vec2 corner = floor.position;
  if (std::abs(corner.y - (place.y + size.y)) > tolerance ||
      std::min(place.x + size.x - corner.x, corner.x + floor.size.x - place.x) <= tolerance) {
    return false;
  }
  const std::uint32_t always = frame.model.mannersOf(id)[tile.standIn].floorRule;
  const std::uint32_t rule = always != none ? always : judgeLanding(frame, id, tile);
  if (rule == none) return false;
  const WorldView& world = frame.world;
  world.bodies[id].position.y = corner.y - size.y - mine.inset.y;
  world.bodies[id].velocity.y = 0;
  world.noteStirring(id);
  const double left = corner.x - mine.inset.x;
  frame.noteStanding(id, {left - size.x + nearMargin, left + floor.size.x - nearMargin});
  runAsList(
      frame, rule,
      [&] {
        return Cause{.kind = Cause::Kind::touch, .side = Side::bottom, .actors = acting(id, tile.standIn)};
      },
      [&] { world.flags[wordOf(id)].grounded |= bitOf(id); });
  return true;
}

[[gnu::noinline]] bool findFloor(Frame& frame, ObjectId id, const Shape& mine) {
  const Model& model = frame.model;
  const Vec2 foot = mine.figure.position + Vec2{0, mine.figure.size.y};
  const Trail sole{{foot.x, foot.y + nearMargin}, {mine.figure.size.x, nearMargin}};
  if (frame.clearings.holds(id, sole)) return false;
  const TileManners manners = model.mannersOf(id);
  const auto isFirm = [&](ObjectId standIn) { return manners[standIn].mayOnlyStick; };
  return anyTileAlong(frame.world, sole, isFirm, [&](const Tile& tile) {
    const Shape floor = shapeBeside(model, tile, foot);
    if (floor.hull != nullptr || floor.figure.round || !standOn(frame, id, mine, tile, floor.figure)) {
      return false;
    }
    frame.clearings.noteFloor(id, tile, floor.figure);
    return true;
  });
}

inline bool standOnTile(Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  if (!falls(world, id)) return false;
  const Shape mine = shapeAt(world, id, world.bodies[id].position);
  if (mine.figure.round || mine.hull != nullptr || (frame.model.objects[id].tied && isAttached(world, id))) {
    return false;
  }
  // The search goes from the left, so it would come to this one first.
  const Clearings::Floor* const last = frame.clearings.floorOf(id);
  return (last != nullptr && mine.figure.position.x >= last->tile.body.position.x &&
          !isGone(world, last->tile.standIn, last->tile.number) &&
          standOn(frame, id, mine, last->tile, last->box)) ||
         findFloor(frame, id, mine);
}

}  // namespace

TileSweep::TileSweep(Frame& frame, ObjectId id)
    : frame_(frame),
      id_(id),
      from_(frame.paths.since(id)),
      shape_(shapeAt(frame.world, id, frame.paths.positionAt(id, from_))),
      pace_(frame.world.pace(id)) {}

std::optional<Touch> TileSweep::touchOf(const Tile& tile, PairTurn turn) const {
  const Model& model = frame_.model;
  if (turn.over() || (isZero(pace_) && !frame_.paths.isMoving(id_) &&
                      model.mannersOf(id_)[tile.standIn].stuckSides != allSides)) {
    return std::nullopt;
  }
  const Shape theirs = shapeBeside(model, tile, shape_.figure.centre());
  const bool areFigures = shape_.hull == nullptr && theirs.hull == nullptr;
  auto contact = areFigures && !model.objects[id_].pixel && !model.wrap.any()
                     ? sweep(shape_.figure, theirs.figure, pace_, 1 - from_)
                     : sweepInFull(frame_, {id_, tile.standIn}, shape_, theirs, pace_, 1 - from_);
  if (!contact) return std::nullopt;
  if (const TileManner& manner = model.mannersOf(id_)[tile.standIn];
      manner.isOnlyOneWay && contact->overlapping) {
    return std::nullopt;
  }
  if (turn.isTaken() && (contact->isDeep() || (contact->overlapping && model.objects[id_].pixel) ||
                         !staysSolid(frame_, id_, turn.firstStuck(), contact->side) ||
                         !headsInto(frame_, id_, tile.standIn, *contact))) {
    return std::nullopt;
  }
  contact->time = std::min(from_ + contact->time, 1.0);
  // Whatever the rule, a row of tiles acts as one box; and a circle meets a corner aslant.
  contact->corner |= !contact->overlapping && isSlanted(contact->normal) && areFigures;
  return Touch{*contact, static_cast<std::uint8_t>(1 + contact->patience())};
}

std::optional<Touch> nextTileTouch(Frame& frame, Pair pair, PairTurn turn) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  const auto tile = model.objects[pair.first].touchesTiles ? tileNumbered(world, model.tileOfId(pair.second))
                                                           : std::nullopt;
  if (!tile || !model.mannersOf(pair.first)[tile->standIn].hasRule ||
      isGone(world, tile->standIn, tile->number) || !world.active(model.mapOfStandIn(tile->standIn).object)) {
    return std::nullopt;
  }
  return TileSweep(frame, pair.first).touchOf(*tile, turn);
}

std::size_t standOnTiles(Frame& frame) {
  std::size_t count = 0;
  for (const auto& word : occupied(frame.world, frame.model.standers)) {
    forEachBit(word.index, word.bits & frame.world.flags[word.index].tangible(), [&](ObjectId id) {
      count += frame.world.bodies[id].velocity.y > 0 && standOnTile(frame, id) ? 1 : 0;
    });
  }
  return count;
}

}  // namespace xge
