#include "sim/modes.hpp"

#include "sim/lifecycle.hpp"
#include "sim/timers.hpp"

namespace xge {
namespace {

void changeLook(Frame& frame, ObjectId id, const Mode& left, const Mode& entered) {
  if (left.look == none && entered.look == none) return;
  const WorldView& world = frame.world;
  const std::uint32_t look = entered.look == none ? frame.model.partOf(id).look : entered.look;
  frame.paths.interrupt(id);
  world.lifeOf(id)->look = look;
  world.bodies[id].size = frame.model.looks[look].size;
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

void become(Frame& frame, ObjectId id, std::uint32_t mode) {
  if (mode == none) return;
  const WorldView& world = frame.world;
  const Conduct& conduct = *frame.model.conductOf(id);
  Life& life = *world.lifeOf(id);
  const Mode& left = conduct.modes[life.mode];
  const Mode& entered = conduct.modes[mode];
  life.mode = static_cast<std::uint16_t>(mode);
  frame.stamps[frame.model.objects[id].life].entered = frame.timerRound;
  rewindAfters(conduct.timers, world.countersOf(conduct, id), mode);
  for (const Condition& condition : conduct.conditions) {
    if (condition.guard.mode != none && condition.latch != none)
      world.countersOf(conduct, id)[condition.latch] = 0;
  }
  changeLook(frame, id, left, entered);
  changeForces(frame, id, left, entered);
  if (left.collides || entered.collides)
    setColliding(frame, id, entered.collides.value_or(conduct.collidesByDefault));
  world.noteChange();
}

}  // namespace xge
