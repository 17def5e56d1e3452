#include "sim/tile_touches.hpp"

#include <algorithm>
#include <cmath>

#include "sim/pushes.hpp"
#include "sim/shaping.hpp"
#include "sim/solids.hpp"
#include "sim/sweeps.hpp"
#include "sim/ties.hpp"

namespace xge {
namespace {

bool standOnTile(Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  Body& body = world.bodies[id];
  if (body.velocity.y <= 0 || !falls(world, id) || world.isRound(id) ||
      (model.objects[id].tied && isAttached(world, id)))
    return false;
  const TileManners manners = model.mannersOf(id);
  const Vec2 foot{body.position.x, body.position.y + body.size.y};
  const auto isFirm = [&](ObjectId standIn) { return manners[standIn].floorRule != none; };
  return anyTileAlong(
      world, {{foot.x, foot.y + nearMargin}, {body.size.x, nearMargin}}, isFirm, [&](const Tile& tile) {
        const Look& look = model.looks[tile.look];
        const Vec2 corner = beside(model, {{tile.body.position, tile.body.size}}, foot).figure.position;
        if (look.hull != nullptr || look.round || std::abs(corner.y - foot.y) > tolerance ||
            std::min(foot.x + body.size.x - corner.x, corner.x + tile.body.size.x - foot.x) <= tolerance) {
          return false;
        }
        body.position.y = corner.y - body.size.y;
        body.velocity.y = 0;
        world.flags[wordOf(id)].grounded |= bitOf(id);
        world.noteStirring(id);
        frame.noteStanding(id);
        frame.listsRun[manners[tile.standIn].floorRule] = 1;
        return true;
      });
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
                      model.mannersOf(id_)[tile.standIn].stuckSides != allSides))
    return std::nullopt;
  const Look& look = model.looks[tile.look];
  auto contact =
      model.objects[id_].isPlain && look.hull == nullptr
          ? sweep(shape_.figure, {tile.body.position, tile.body.size, look.round}, pace_, 1 - from_)
          : sweepInFull(frame_, {id_, tile.standIn}, shape_,
                        beside(model, shapeOf(model, tile), shape_.figure.centre()), pace_, 1 - from_);
  if (!contact) return std::nullopt;
  if (turn.taken && (contact->overlapping || !staysSolid(frame_, id_, turn.firstStuck, contact->side) ||
                     !headsInto(frame_, id_, tile.standIn, *contact))) {
    return std::nullopt;
  }
  contact->time = std::min(from_ + contact->time, 1.0);
  // Whatever the rule, a row of tiles acts as one box; and a circle meets a corner aslant.
  contact->corner |=
      !contact->overlapping && isSlanted(contact->normal) && look.hull == nullptr && shape_.hull == nullptr;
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
  for (const auto& word : frame.model.standers) {
    forEachBit(word.index, word.bits & frame.world.flags[word.index].tangible(),
               [&](ObjectId id) { count += standOnTile(frame, id) ? 1 : 0; });
  }
  return count;
}

}  // namespace xge
