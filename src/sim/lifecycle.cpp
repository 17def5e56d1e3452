#include "sim/lifecycle.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/portable_math.hpp"

namespace xge {
namespace {

// Passing over a word of flags costs far less than testing a pair.
constexpr std::uint32_t wordsForATest = 16;

void setPresence(Frame& frame, ObjectId id, bool inPlay, bool collides) {
  if (frame.world.movable(id)) frame.paths.interrupt(id);
  if (inPlay && collides && !frame.world.tangible(id)) frame.paths.noteArrival(id);
  frame.world.setPresence(id, inPlay, collides);
}

void placeAt(Frame& frame, ObjectId id, Vec2 position) {
  for (const Axis axis : {xAxis, yAxis}) frame.paths.place(id, axis, frame.limited(position[axis], id));
}

void bringIn(Frame& frame, ObjectId id, Vec2 position, Vec2 velocity) {
  setPresence(frame, id, true, true);
  placeAt(frame, id, position);
  frame.paths.setVelocity(id, frame.limited(velocity, id));
  frame.paths.setCarry(id, {});
}

Vec2 centreOf(const Frame& frame, ObjectId id) {
  return frame.paths.position(id) + frame.world.body(id).size * 0.5;
}

/// The first object of the range whose bit in `busy(flags)` is clear, or `none`.
template <typename Busy>
ObjectId firstFree(Frame& frame, Range pool, Busy busy) {
  const WorldView& world = frame.world;
  for (ObjectId from = pool.first; from < pool.end; from = (wordOf(from) + 1) * 64) {
    const Bits free = ~busy(world.flags[wordOf(from)]) & ~(bitOf(from) - 1);
    if (free == 0) {
      frame.countTests(wordOf(from) % wordsForATest == 0 ? 1 : 0, {from, from});
      continue;
    }
    const ObjectId id = firstIn(wordOf(from), free);
    return id < pool.end ? id : none;
  }
  return none;
}

}  // namespace

void die(Frame& frame, ObjectId id) { setPresence(frame, id, false, false); }

void fire(Frame& frame, ObjectId shooter, Range pool) {
  const WorldView& world = frame.world;
  const ObjectId shot =
      firstFree(frame, pool, [](const Flags& flags) { return flags.inPlay & flags.collides; });
  if (shot == none) return;
  const Vec2 size = world.body(shot).size;
  const Vec2 velocity = world.start().bodies[shot].velocity;
  const Vec2 centre = centreOf(frame, shooter);
  if (!frame.model.familyOf(shooter).hasHeading) {
    return bringIn(frame, shot, {centre.x - size.x * 0.5, frame.paths.position(shooter).y}, velocity);
  }
  const Vec2 ahead = portable::headingVector(world.heading(shooter));
  const Vec2 shooterSize = world.body(shooter).size;
  const Vec2 nose = centre + ahead * (std::max(shooterSize.x, shooterSize.y) * 0.5);
  bringIn(frame, shot, nose - size * 0.5, ahead * std::sqrt(dot(velocity, velocity)));
}

void releaseFrom(Frame& frame, ObjectId caller, Range pool, double count) {
  const WorldView& world = frame.world;
  const Vec2 centre = centreOf(frame, caller);
  auto left = static_cast<std::uint32_t>(std::clamp<double>(std::round(count), 0, pool.size()));
  while (left > 0) {
    const ObjectId id = firstFree(frame, pool, [](const Flags& flags) { return flags.inPlay; });
    if (id == none) return;
    pool.first = id + 1;
    if (id == caller) continue;
    bringIn(frame, id, centre - world.body(id).size * 0.5, world.start().bodies[id].velocity);
    --left;
  }
}

void resetPlace(Frame& frame, ObjectId id) {
  const WorldView start = frame.world.start();
  const Vec2* home = frame.world.homeOf(id);
  placeAt(frame, id, home == nullptr ? start.bodies[id].position : *home);
  if (frame.world.heading(id) == start.heading(id)) return;
  frame.paths.interrupt(id);
  frame.world.motorOf(id)->heading = start.heading(id);
}

void resetObject(Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  const WorldView start = world.start();
  setPresence(frame, id, start.inPlay(id), start.collides(id));
  const Range variables = frame.model.variablesOf(id);
  std::copy_n(start.variables + variables.first, variables.size(), world.variables + variables.first);
  if (std::uint32_t* tick = world.tickOf(id)) *tick = 0;
  if (!world.movable(id)) return;
  resetPlace(frame, id);
  world.bodies[id].velocity = start.bodies[id].velocity;
  if (Motor* motor = world.motorOf(id)) *motor = *start.motorOf(id);
}

void resetGame(Frame& frame) {
  const WorldView& world = frame.world;
  const MemoryMap& map = frame.model.memory;
  std::memcpy(world.memory + map.flags, world.opening->memory.data() + map.flags, map.stack - map.flags);
  world.header->depth = 1;
  world.header->state = 0;
  world.header->extentsStale = true;
  world.noteChange();
  frame.keysAreStale = true;
}

}  // namespace xge
