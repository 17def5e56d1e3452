#include "sim/modes.hpp"

#include <algorithm>
#include <cmath>

#include "sim/lifecycle.hpp"
#include "sim/timers.hpp"

namespace xge {
namespace {

void changeLook(Frame& frame, ObjectId id, const Mode& left, const Mode& entered) {
  if (left.look == none && entered.look == none) return;
  const WorldView& world = frame.world;
  const std::uint32_t look = entered.look == none ? frame.model.partOf(id).look : entered.look;
  if (world.movable(id)) {
    const Vec2 size = frame.model.looks[look].size;
    if (size != world.bodies[id].size) {
      frame.paths.interrupt(id);
      world.bodies[id].size = size;
    } else if (world.inPlay(id)) {
      // A reset comes here for all of a pool, whose unused part must stay asleep.
      frame.paths.reshape(id);
    }
  }
  world.lifeOf(id)->look = look;
  if (std::uint32_t* tick = world.tickOf(id)) *tick = 0;
}

void changeForces(Frame& frame, ObjectId id, const Mode& left, const Mode& entered) {
  Motor* motor = frame.world.motorOf(id);
  if (motor == nullptr) return;
  const Reader reader = frame.reader(id);
  for (const Axis axis : {xAxis, yAxis}) {
    if (const auto& acceleration = entered.acceleration[axis]) {
      motor->acceleration[axis] = frame.limited(reader(*acceleration), id);
    } else if (left.acceleration[axis]) {
      motor->acceleration[axis] = startingMotor(*frame.world.opening, id).acceleration[axis];
    }
  }
  if (entered.drag) {
    motor->drag = withinDrag(reader(*entered.drag));
  } else if (left.drag) {
    motor->drag = startingMotor(*frame.world.opening, id).drag;
  }
}

}  // namespace

void enterMode(Frame& frame, ObjectId id, std::uint32_t mode) {
  const WorldView& world = frame.world;
  const Conduct& conduct = *frame.model.conductOf(id);
  Life& life = *world.lifeOf(id);
  const Mode& left = conduct.modes[life.mode];
  const Mode& entered = conduct.modes[mode];
  life.mode = static_cast<std::uint16_t>(mode);
  frame.stamp(id, &Frame::Stamp::entered);
  rewindAfters(conduct.timers, world.countersOf(conduct, id), mode);
  for (const Condition& condition : conduct.conditions) {
    if (condition.guard.mode != none && condition.latch != none) {
      world.countersOf(conduct, id)[condition.latch] = 0;
    }
  }
  changeLook(frame, id, left, entered);
  changeForces(frame, id, left, entered);
  if (left.steering || entered.steering) {
    if (Course* course = world.courseOf(id)) course->waypoint = 0;
  }
  if (left.collides || entered.collides) {
    setColliding(frame, id, entered.collides.value_or(conduct.collidesByDefault));
  }
  world.judgeIdle(id);
  frame.recall.forgetOne();
  world.noteChange(frame.model.families[conduct.family].modeWatchers);
}

void become(Frame& frame, ObjectId id, const Command& command, const Actors& actors) {
  const Conduct* conduct = frame.model.conductOf(id);
  if (conduct == nullptr || conduct->modes.empty()) return;
  std::uint32_t mode = indexFor(frame.model, command, id);
  if (command.index == none && command.lookup == none) {
    const double number = std::round(frame.valueOf(command.amount, actors));
    mode =
        static_cast<std::uint32_t>(std::clamp(number, 1.0, static_cast<double>(conduct->modes.size()))) - 1;
  }
  if (mode == none) return;
  const Vec2 size = frame.world.body(id).size;
  enterMode(frame, id, mode);
  const Vec2 growth = frame.world.body(id).size - size;
  if (!conduct->staysCentred || isZero(growth)) return;
  placeAt(frame, id, frame.paths.position(id) - growth * 0.5);
  if (Tie* tie = frame.world.tieOf(id); tie != nullptr && tie->holder.object != none) {
    tie->offset = tie->offset - growth * 0.5;
  }
}

}  // namespace xge
