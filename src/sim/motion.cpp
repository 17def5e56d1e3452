#include "sim/motion.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/portable_math.hpp"
#include "sim/cells.hpp"
#include "sim/edges.hpp"
#include "sim/keys.hpp"
#include "sim/lifecycle.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"
#include "sim/touches.hpp"

namespace xge {
namespace {

// At a right angle the ball would run along the paddle for ever.
constexpr double widestDeflection = 89;
constexpr int normalProbes = 72;
constexpr double probeReach = 4;

Range lockstepOf(const Frame& frame, ObjectId id) {
  return frame.model.objects[id].lockstep ? frame.model.familyOf(id).objects : Range{id, id + 1};
}

void shift(Frame& frame, ObjectId id, Axis axis, double distance) {
  frame.paths.place(id, axis, frame.limited(frame.paths.position(id)[axis] + distance, id));
}

void turnAwayFrom(Frame& frame, ObjectId id, Side side) {
  // By table, since the side of a touch cannot be predicted.
  static constexpr std::array<Vec2, 4> aways{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  const Vec2 away = aways[static_cast<std::size_t>(side)];
  const Vec2 velocity = frame.world.bodies[id].velocity;
  const auto along = [&](double speed, double sign) {
    return std::copysign(speed, std::copysign(0.5, speed) + sign);
  };
  frame.paths.setVelocity(id, {along(velocity.x, away.x), along(velocity.y, away.y)});
}

[[gnu::noinline]] void bounce(Frame& frame, const Command& command, const Cause& cause) {
  const bool asBlock = cause.kind == Cause::Kind::edge && axisOf(cause.side) == xAxis &&
                       frame.model.objects[cause.self()].lockstep;
  if (!asBlock) return turnAwayFrom(frame, cause.self(), cause.side);
  const Range block = lockstepOf(frame, cause.self());
  frame.countCommands(block.size() - 1, command);
  for (ObjectId id = block.first; id < block.end; ++id) {
    turnAwayFrom(frame, id, cause.side);
    shift(frame, id, xAxis, frame.world.bodies[id].velocity.x);
  }
}

[[gnu::noinline]] void deflect(Frame& frame, const Command& command, const Cause& cause) {
  const ObjectId self = cause.self();
  const Reader reader = frame.reader(cause.actors);
  const Axis away = axisOf(cause.side);
  const Axis along = otherAxis(away);
  const double reach = (frame.world.body(self).size[along] + frame.world.body(cause.other()).size[along]) / 2;
  const double offset = reader.way(cause.other(), self)[along];
  const double widest = std::clamp(reader(command.amount), -widestDeflection, widestDeflection);
  const Vec2 turned =
      portable::headingVector(reach == 0 ? 0 : std::clamp(offset / reach, -1.0, 1.0) * widest);
  Vec2 direction;
  direction[along] = turned.x;
  direction[away] = turned.y * signOf(cause.side);
  const Vec2 velocity = frame.world.bodies[self].velocity;
  frame.paths.setVelocity(self, frame.limited(direction * lengthOf(velocity), self));
}

/// Pixels have no normal, so it is found by trying: it points away from all the steps that would overlap.
Vec2 normalOfPixels(Frame& frame, const Cause& cause) {
  Vec2 sum;
  for (int probe = 0; probe < normalProbes; ++probe) {
    const Vec2 step = portable::headingVector(360.0 * probe / normalProbes);
    for (const double reach : {probeReach / 2, probeReach}) {
      if (overlapNow(frame, cause.self(), cause.other(), step * reach)) sum = sum - step;
    }
  }
  frame.countTests(std::size_t{2} * normalProbes, {cause.self(), cause.other()});
  const double length = lengthOf(sum);
  return length < 1 ? cause.contact->normal : sum * (1 / length);
}

[[gnu::noinline]] void reflect(Frame& frame, const Cause& cause) {
  const ObjectId self = cause.self();
  if (cause.contact == nullptr) return turnAwayFrom(frame, self, cause.side);
  const bool byPixels = frame.model.isPixelPair(self, cause.other());
  const Vec2 normal = byPixels ? normalOfPixels(frame, cause) : cause.contact->normal;
  const Vec2 velocity = frame.world.bodies[self].velocity;
  frame.paths.setVelocity(
      self, frame.limited(velocity - normal * (2 * std::min(dot(velocity, normal), 0.0)), self));
}

[[gnu::noinline]] void wrap(Frame& frame, ObjectId id, Side edge) {
  const Axis axis = axisOf(edge);
  const Body& body = frame.world.bodies[id];
  const double span = frame.model.world[axis];
  if (hasLeftBy(edge, body, frame.model.world) && frame.world.pace(id)[axis] * signOf(edge) > 0) {
    shift(frame, id, axis, -signOf(edge) * (span + body.size[axis]));
  }
}

void queueHop(Frame& frame, const Command& command, const Cause& cause) {
  Lift& lift = *frame.world.liftOf(cause.self());
  lift.hop = outward(command.direction) * frame.valueOf(command.amount, cause.actors);
  lift.hopQueued = true;
  frame.world.header->carriedOrHopping |= bitOf(cause.self());
}

void carry(Frame& frame, ObjectId id, ObjectId other) {
  const Vec2 velocity = frame.world.body(other).velocity;
  frame.paths.setCarry(id, velocity);
  // So that standing on it as well does not carry the object twice.
  if (frame.model.sidesStuckTo(id, other) != 0) frame.footingOf(id).ride.x = velocity.x;
}

[[gnu::noinline]] void jump(Frame& frame, const Command& command, const Cause& cause) {
  const ObjectId self = cause.self();
  if (!frame.world.grounded(self)) return;
  const double speed = frame.limited(frame.valueOf(command.amount, cause.actors), self);
  frame.paths.setVelocity(self, {frame.world.bodies[self].velocity.x, -speed});
}

inline void move(Frame& frame, const Command& command, const Cause& cause) {
  const double distance = signOf(command.direction) * frame.valueOf(command.amount, cause.actors);
  if (distance == 0) return;
  if (frame.model.objects[cause.self()].onCells) {
    return wishToMove(frame, cause.self(),
                      outward(command.direction) * (distance * signOf(command.direction)));
  }
  const Range block = lockstepOf(frame, cause.self());
  frame.countCommands(block.size() - 1, command);
  for (ObjectId id = block.first; id < block.end; ++id) shift(frame, id, axisOf(command.direction), distance);
}

}  // namespace

void stop(Frame& frame, ObjectId id) {
  if (!frame.world.movable(id)) return;
  frame.paths.setVelocity(id, {});
  if (Motor* motor = frame.world.motorOf(id)) {
    motor->acceleration = {};
    motor->holdCount = 0;
    if (Course* course = frame.world.courseOf(id)) course->wish = {};
  }
}

void reverse(Frame& frame, ObjectId id) {
  if (frame.world.movable(id)) frame.paths.setVelocity(id, -frame.world.bodies[id].velocity);
}

void runMotion(Frame& frame, const Command& command, const Cause& cause) {
  const ObjectId self = cause.self();
  switch (command.verb) {
    case Verb::resetPlace: return resetPlace(frame, self);
    case Verb::bounce: return bounce(frame, command, cause);
    case Verb::deflect: return deflect(frame, command, cause);
    case Verb::reflect: return reflect(frame, cause);

    case Verb::wrap: return wrap(frame, self, cause.side);
    case Verb::carry: return carry(frame, self, cause.other());
    case Verb::jump: return jump(frame, command, cause);
    case Verb::hold:
      if (frame.model.objects[self].onCells && cause.kind != Cause::Kind::resume &&
          command.channel <= Channel::moveRight) {
        move(frame, command, cause);
      }
      if (cause.key == noKey || cause.isGripped) return;
      return hold(frame, self,
                  {.index = static_cast<std::uint32_t>(&command - frame.model.commands.data()),
                   .channels = static_cast<std::uint16_t>(maskOf(command.channel)),
                   .key = cause.key});
    case Verb::stick:
      if (isAttached(frame.world, self)) return;
      return cause.contact == nullptr
                 ? stickAtEdge(frame, self, cause.side)
                 : stickTo(frame, self, cause.other(), *cause.contact, *cause.surroundings);
    case Verb::hop: return queueHop(frame, command, cause);
    default: return move(frame, command, cause);
  }
}

}  // namespace xge
