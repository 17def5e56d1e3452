#include "sim/commands.hpp"

#include <cmath>

#include "sim/keys.hpp"
#include "sim/lifecycle.hpp"
#include "sim/solids.hpp"

namespace xge {
namespace {

Range lockstepOf(const Frame& frame, ObjectId id) {
  return frame.model.objects[id].lockstep ? frame.model.familyOf(id).objects : Range{id, id + 1};
}

void shift(Frame& frame, ObjectId id, Axis axis, double distance) {
  frame.paths.place(id, axis, frame.limited(frame.paths.position(id)[axis] + distance, id));
}

void turnAwayFrom(Frame& frame, ObjectId id, Side side) {
  Vec2 velocity = frame.world.bodies[id].velocity;
  velocity[axisOf(side)] = -signOf(side) * std::abs(velocity[axisOf(side)]);
  frame.paths.setVelocity(id, velocity);
}

void bounce(Frame& frame, const Command& command, const Cause& cause) {
  const bool asBlock = cause.kind == Cause::Kind::edge && axisOf(cause.side) == xAxis &&
                       frame.model.objects[cause.self].lockstep;
  if (!asBlock) return turnAwayFrom(frame, cause.self, cause.side);
  const Range block = lockstepOf(frame, cause.self);
  frame.countCommands(block.size() - 1, command);
  for (ObjectId id = block.first; id < block.end; ++id) {
    turnAwayFrom(frame, id, cause.side);
    shift(frame, id, xAxis, frame.world.bodies[id].velocity.x);
  }
}

void wrap(Frame& frame, ObjectId id, Side edge) {
  const Axis axis = axisOf(edge);
  const Body& body = frame.world.bodies[id];
  const double span = frame.model.window[axis];
  const bool outside =
      signOf(edge) > 0 ? body.position[axis] >= span : body.position[axis] + body.size[axis] <= 0;
  if (outside && frame.world.pace(id)[axis] * signOf(edge) > 0) {
    shift(frame, id, axis, -signOf(edge) * (span + body.size[axis]));
  }
}

void stop(Frame& frame, ObjectId id) {
  frame.paths.setVelocity(id, {});
  if (Motor* motor = frame.world.motorOf(id)) {
    motor->acceleration = {};
    motor->holdCount = 0;
  }
}

/// The commands that change how their own object moves.
void runMotion(Frame& frame, const Command& command, const Cause& cause) {
  const ObjectId self = cause.self;
  switch (command.verb) {
    case Verb::resetPlace: return resetPlace(frame, self);
    case Verb::stop: return stop(frame, self);
    case Verb::bounce: return bounce(frame, command, cause);
    case Verb::wrap: return wrap(frame, self, cause.side);
    case Verb::carry: return frame.paths.setCarry(self, frame.world.body(cause.other).velocity);
    case Verb::hold: return hold(frame, self, cause.key, command);
    case Verb::stick:
      return cause.contact == nullptr
                 ? stickAtEdge(frame, self, cause.side)
                 : stickTo(frame, self, cause.other, *cause.contact, *cause.surroundings);
    case Verb::hop: {
      Motor& motor = *frame.world.motorOf(self);
      motor.hop = outward(command.direction) * frame.reader(self)(command.amount);
      motor.hopQueued = frame.world.header->carriesOrHops = true;
      return;
    }
    default: {
      const double distance = signOf(command.direction) * frame.reader(self)(command.amount);
      if (distance == 0) return;
      const Range block = lockstepOf(frame, self);
      frame.countCommands(block.size() - 1, command);
      for (ObjectId id = block.first; id < block.end; ++id) {
        shift(frame, id, axisOf(command.direction), distance);
      }
    }
  }
}

void add(Frame& frame, const Command& command, ObjectId self) {
  const Reader reader = frame.reader(self);
  const double amount = reader(command.amount);
  double& variable = frame.world.variables[command.index];
  variable = reader.finite(command.verb == Verb::inc ? variable + amount : variable - amount, command.site);
  frame.world.noteChange();
}

void runCommand(Frame& frame, const Command& command, const Cause& cause) {
  switch (command.verb) {
    case Verb::inc:
    case Verb::dec: return add(frame, command, cause.self);
    case Verb::play:
      if (std::ranges::find(frame.sounds, command.index) == frame.sounds.end())
        frame.sounds.push_back(command.index);
      return;
    case Verb::push:
    case Verb::pop:
      if (cause.kind < Cause::Kind::edge) return changeState(frame, command);
      frame.stateChange = &command;
      return;
    case Verb::resetGame: return resetGame(frame);
    case Verb::resetObjects:
      frame.countCommands(command.objects.size() - 1, command);
      for (ObjectId id = command.objects.first; id < command.objects.end; ++id) resetObject(frame, id);
      return;
    case Verb::die: return die(frame, cause.self);
    case Verb::fire: return fire(frame, cause.self, command.objects);
    case Verb::release:
      return releaseFrom(frame, cause.self, command.objects, frame.reader(cause.self)(command.amount));
    case Verb::trigger:
      return runCommands(frame, command.action,
                         {.kind = cause.kind, .key = cause.key, .self = command.objects.first});
    default:
      if (frame.world.movable(cause.self)) runMotion(frame, command, cause);
  }
}

}  // namespace

void runCommands(Frame& frame, const CommandList& commands, const Cause& cause) {
  frame.listsRun[commands.number] = 1;
  for (const Command& command : commands.of(frame.model.commands)) {
    frame.countCommands(1, command);
    runCommand(frame, command, cause);
  }
}

void changeState(Frame& frame, const Command& command) {
  if (command.verb == Verb::push) {
    frame.world.pushState(command.index);
  } else if (!frame.world.popState()) {
    return;
  }
  frame.keysAreStale = true;
}

}  // namespace xge
