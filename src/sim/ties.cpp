#include "sim/ties.hpp"

#include <cmath>

namespace xge {
namespace {

constexpr std::uint32_t testsForAWord = 8;

inline ObjectId holderOf(const WorldView& world, const Tie* tie) {
  const ObjectId holder = tie == nullptr ? none : world.linked(tie->holder);
  return holder != none && world.alive(holder) ? holder : none;
}

[[gnu::noinline]] void follow(Frame& frame, ObjectId id, Tie& tie) {
  const WorldView& world = frame.world;
  ObjectId root = holderOf(world, &tie);
  if (root == none) return detach(frame, id);
  Vec2 offset = tie.offset;
  while (frame.model.objects[root].tied && holderOf(world, world.tieOf(root)) != none) {
    frame.countTests(1, {id, root});
    offset = offset + world.tieOf(root)->offset;
    root = holderOf(world, world.tieOf(root));
  }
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
  const Vec2 place = world.bodies[holder].position + tie.offset;
  const Vec2 pace = world.pace(holder);
  if ((world.header->carriedOrHopping & bitOf(id)) != 0 || !isWithinLimits(place) || !isWithinLimits(pace)) {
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
  for (const auto& word : frame.model.tied) {
    frame.countTests(testsForAWord, {word.index * 64, word.index * 64});
    forEachBit(word.index, word.bits & likely, [&](ObjectId id) {
      Tie& tie = *world.tieOf(id);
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
