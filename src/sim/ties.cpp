#include "sim/ties.hpp"

#include "sim/vacancies.hpp"

#include <cmath>

namespace xge {
namespace {

constexpr std::uint32_t testsForAWord = 8;

constexpr std::size_t shortChain = 8;

/// Gives up past that many links.
inline Mooring climb(Frame& frame, ObjectId id, Mooring mooring, std::size_t most) {
  const WorldView& world = frame.world;
  while (frame.model.objects[mooring.root].tied && holderOf(world, world.tieOf(mooring.root)) != none) {
    if (most-- == 0) return {};
    frame.countTests(1, {id, mooring.root});
    const Tie* above = world.tieOf(mooring.root);
    mooring = {holderOf(world, above), mooring.offset + above->offset};
  }
  return mooring;
}

Mooring mooringOf(Frame& frame, ObjectId id, const Mooring& own) {
  if (const Mooring near = climb(frame, id, own, shortChain); near.root != none) return near;
  Mooring& known = frame.chains.mooringOf(frame.world, id);
  if (known.root == none) known = climb(frame, id, own, frame.model.tieCount);
  return known;
}

[[gnu::noinline]] void follow(Frame& frame, ObjectId id, Tie& tie) {
  const WorldView& world = frame.world;
  const ObjectId holder = holderOf(world, &tie);
  if (holder == none) return detach(frame, id);
  const auto [root, offset] = mooringOf(frame, id, {holder, tie.offset});
  const Vec2 place = withinLimits(frame.paths.position(root) + offset);
  const Vec2 off = place - frame.paths.position(id);
  // In the move, a difference of rounding must not make a new path: other objects' touches would then matter.
  const double slack = frame.paths.now() == 0 ? 0 : tolerance;
  for (const Axis axis : {xAxis, yAxis}) {
    if (std::abs(off[axis]) > slack) frame.paths.place(id, axis, place[axis]);
  }
  const Vec2 pace = world.active(root) ? withinLimits(world.pace(root)) : Vec2{};
  if (world.bodies[id].velocity != pace) frame.paths.setVelocity(id, pace);
  if (world.header->carriesOrHops()) frame.paths.setCarry(id, {});
}

/// The same, quicker, for the usual case of an active holder that is not held itself. False for the rest.
inline bool followDirectly(Frame& frame, ObjectId id, const Tie& tie) {
  const WorldView& world = frame.world;
  const ObjectId holder = tie.holder.object;
  const Object& object = frame.model.objects[holder];
  if (object.tied || !world.movable(holder) || !world.active(holder) ||
      world.lives()[object.life].generation != tie.holder.generation) {
    return false;
  }
  // They were together as the move began.
  if (frame.paths.isUnderWay()) return !frame.paths.changed(id) && !frame.paths.changed(holder);
  const Duo place = duoOf(world.bodies[holder].position) + duoOf(tie.offset);
  const Duo pace = duoOf(world.bodies[holder].velocity);
  if ((world.header->carriedOrHopping & (bitOf(id) | bitOf(holder))) != 0 || !isWithinLimits(place)) {
    return false;
  }
  frame.paths.setOutsideMove(id, place, pace);
  return true;
}

}  // namespace

void attach(Frame& frame, ObjectId id, const Command& command, const Cause& cause) {
  const WorldView& world = frame.world;
  if (!world.alive(id) || !world.alive(cause.self())) return;
  for (ObjectId above = cause.self(); above != none; above = holderOf(world, world.tieOf(above))) {
    frame.senses.spend(1, command.site);
    if (above == id) return;
  }
  const Reader reader = frame.reader(cause.actors);
  Vec2 offset = frame.model.wrap.shortest(reader.position(id) - reader.position(cause.self()));
  for (const Axis axis : {xAxis, yAxis}) {
    if (const auto& given = frame.model.placings[command.index].position[axis]) offset[axis] = reader(*given);
  }
  frame.paths.interrupt(id);
  Tie& tie = *world.tieOf(id) = {world.linkTo(cause.self()), frame.limited(offset, id)};
  world.header->attached |= bitOf(id);
  frame.chains.doubt();
  follow(frame, id, tie);
}

void detach(Frame& frame, ObjectId id) {
  Tie* tie = frame.world.tieOf(id);
  if (tie == nullptr || tie->holder.object == none) return;
  frame.paths.interrupt(id);
  *tie = {};
}

void followHolders(Frame& frame) {
  const WorldView& world = frame.world;
  const Bits likely = world.header->attached;
  Bits attached = 0;
  frame.chains.doubt();
  for (const auto& word : occupied(frame.world, frame.model.tied)) {
    frame.countTests(testsForAWord, {word.index * 64, word.index * 64});
    forEachBit(word.index, word.bits & likely, [&](ObjectId id) {
      Tie& tie = world.ties()[frame.model.tieOfMovable[id]];
      if (tie.holder.object == none) return;
      attached |= bitOf(id);
      if (world.alive(id) && !followDirectly(frame, id, tie)) follow(frame, id, tie);
    });
  }
  world.header->attached = attached;
  world.header->tiesStale = frame.holderDied = false;
}

bool isAttached(const WorldView& world, ObjectId id) { return holderOf(world, world.tieOf(id)) != none; }

bool areTied(const WorldView& world, ObjectId a, ObjectId b) {
  return holderOf(world, world.tieOf(a)) == b || holderOf(world, world.tieOf(b)) == a;
}

}  // namespace xge
