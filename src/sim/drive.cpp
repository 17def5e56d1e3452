#include "sim/drive.hpp"

#include <array>
#include <bit>
#include <utility>

#include "base/portable_math.hpp"
#include "sim/actions.hpp"
#include "sim/keys.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// The latest press on each channel of one object.
class Controls {
public:
  Controls(Frame& frame, ObjectId id) : frame_(frame), id_(id) {  // NOLINT(*-member-init)
    const std::span<Hold> holds = frame.world.holdsOf(id);
    for (const Hold& held : holds) {
      if (held.isGrip) [[unlikely]] {
        takeGrips(holds);
        return;
      }
      take(held);
    }
  }

  bool holds(Channel first, Channel second) const {
    return (channels_ & (maskOf(first) | maskOf(second))) != 0;
  }
  void leaveMoves() { channels_ &= ~(maskOf(Channel::accelerateUp) - 1); }
  bool holdsOnlyMoves() const { return channels_ < maskOf(Channel::accelerateUp); }

  [[gnu::always_inline]] double net(Channel back, Channel forward) {
    if (!holds(back, forward)) return 0;
    const double backwards = use(back);
    return frame_.limited(use(forward) - backwards, id_);
  }

  /// What the channel gives on this frame, burning its fuel.
  double use(Channel channel) {
    if ((channels_ & maskOf(channel)) == 0) return 0;
    const Command& command = frame_.model.commands[commands_[static_cast<std::size_t>(channel)]];
    return command.index == none ? frame_.valueOf(command.amount, acting(id_)) : burn(command);
  }

private:
  void take(const Hold& held) {
    commands_[static_cast<std::size_t>(std::countr_zero(unsigned{held.channels}))] = held.index;
    channels_ |= held.channels;
  }

  [[gnu::noinline]] void takeGrips(std::span<Hold> holds) {
    unsigned dropped = 0;
    for (Hold& held : holds) {
      if (held.isGrip) {
        dropped |= judge(held);
      } else {
        take(held);
      }
    }
    if (dropped != 0) letGo(frame_.world, id_, dropped);
  }

  /// Takes on the held commands of the action that a grip now gives. Gives the channels that it has lost.
  unsigned judge(Hold& grip) {
    const Model& model = frame_.model;
    if (model.actionSets[grip.index].channels == 0) return 0;
    const std::uint32_t chosen = actionOfGrip(frame_.reader(id_), grip);
    const unsigned before = std::exchange(grip.channels, 0);
    if (chosen == none) return before;
    const Action& action = model.actions[chosen];
    grip.channels = static_cast<std::uint16_t>(action.channels);
    channels_ |= action.channels;
    for (std::uint32_t index = action.commands.first; index < action.commands.end; ++index) {
      const Command& command = model.commands[index];
      if (command.verb == Verb::hold) commands_[static_cast<std::size_t>(command.channel)] = index;
    }
    return before & ~action.channels;
  }

  double burn(const Command& command) {
    double& fuel = frame_.world.variables[frame_.model.variablesOf(id_).first + command.index];
    if (fuel <= 0) return 0;
    const double amount = frame_.valueOf(command.amount, acting(id_));
    fuel -= 1;
    frame_.world.noteChange();
    return amount;
  }

  Frame& frame_;
  ObjectId id_;
  unsigned channels_ = 0;
  std::array<std::uint32_t, channelCount> commands_;
};

[[gnu::noinline]] Vec2 thrusted(Controls& controls, Vec2 velocity, Motor& motor) {
  velocity.y += controls.net(Channel::accelerateUp, Channel::accelerateDown);
  velocity.x += controls.net(Channel::accelerateLeft, Channel::accelerateRight);
  motor.heading = normalHeading(motor.heading + controls.net(Channel::turnLeft, Channel::turnRight));
  const double thrust = controls.use(Channel::thrust);
  return thrust == 0 ? velocity : velocity + portable::headingVector(motor.heading) * thrust;
}

[[gnu::noinline]] Vec2 steeredByAll(Frame& frame, ObjectId id, Motor& motor) {
  Controls controls(frame, id);
  const Vec2& old = frame.world.bodies[id].velocity;
  if (frame.model.objects[id].onCells) controls.leaveMoves();
  const double y = controls.holds(Channel::moveUp, Channel::moveDown)
                       ? controls.net(Channel::moveUp, Channel::moveDown)
                       : old.y;
  const double x = controls.holds(Channel::moveLeft, Channel::moveRight)
                       ? controls.net(Channel::moveLeft, Channel::moveRight)
                       : old.x;
  const Vec2 velocity = Vec2{x, y} + motor.acceleration;
  return controls.holdsOnlyMoves() ? velocity : thrusted(controls, velocity, motor);
}

/// The one move that a hold gives on this frame, as it did on the last; or `none` if it is not so simple.
inline std::uint32_t soleMoveOf(const Frame& frame, ObjectId id, const Hold& held) {
  if (!held.isGrip) return held.channels <= maskOf(Channel::moveRight) ? held.index : none;
  if (held.keyRule != none) return none;
  for (const Action& action : frame.model.actionSets[held.index].actions.of(frame.model.actions)) {
    if (action.guard.mode != none && action.guard.mode != frame.world.lifeOf(id)->mode) continue;
    return action.channels == held.channels ? action.soleMove : none;
  }
  return none;
}

[[gnu::noinline]] Vec2 steered(Frame& frame, ObjectId id, Motor& motor) {
  // Mostly it is one key that holds one move.
  const Hold& held = frame.world.holdsOf(id).front();
  const std::uint32_t move =
      motor.holdCount > 1 || frame.model.objects[id].onCells ? none : soleMoveOf(frame, id, held);
  if (move == none) return steeredByAll(frame, id, motor);
  const Command& command = frame.model.commands[move];
  const double speed =
      frame.limited(signOf(command.direction) * frame.valueOf(command.amount, acting(id)), id);
  const Vec2& old = frame.world.bodies[id].velocity;
  return (axisOf(command.direction) == xAxis ? Vec2{speed, old.y} : Vec2{old.x, speed}) + motor.acceleration;
}

/// The table of bits lets the compiler do several at once.
void advance(std::span<std::uint32_t> ticks, std::uint32_t active, std::uint32_t period) {
  static constexpr auto bits = [] {
    std::array<std::uint32_t, 32> all{};
    for (std::uint32_t place = 0; place < all.size(); ++place) all[place] = 1U << place;
    return all;
  }();
  for (std::size_t place = 0; place < ticks.size(); ++place) {
    const std::uint32_t tick = ticks[place] + ((active & bits[place]) != 0 ? 1 : 0);
    ticks[place] = tick == period ? 0 : tick;
  }
}

void hop(Frame& frame, ObjectId id, Vec2 distance) {
  frame.paths.noteHop(id);
  Body& body = frame.world.bodies[id];
  const Vec2 room = frame.model.world - body.size;
  Vec2 landing = body.position + distance;
  for (const Axis axis : {xAxis, yAxis}) {
    if (frame.model.wrap.period[axis] != 0) continue;
    if (landing[axis] < -tolerance || landing[axis] > room[axis] + tolerance) return;
    landing[axis] = std::max(std::min(landing[axis], room[axis]), 0.0);
  }
  body.position = frame.limited(landing, id);
  frame.world.noteStirring(id);
}

}  // namespace

void animate(const WorldView& world) {
  for (const Reel reel : world.model->reels) {
    std::uint32_t* const ticks = world.ticks() + reel.firstTick;
    for (ObjectId id = reel.objects.first; id < reel.objects.end;) {
      const auto active = static_cast<std::uint32_t>(world.flags[wordOf(id)].active() >> (id % 64));
      const std::uint32_t count = std::min(reel.objects.end - id, 32 - id % 32);
      if (active != 0) advance({ticks + (id - reel.objects.first), count}, active, reel.period);
      id = skipVacant(world, id + count, reel.objects.end);
    }
  }
}

void animateApart(const WorldView& world) {
  for (const auto& word : occupied(world, world.model->animatedApart)) {
    const Flags& flags = world.flags[word.index];
    forEachBit(word.index, word.bits & flags.active() & ~flags.idle, [&](ObjectId id) {
      const Look& look = world.lookOf(id);
      if (look.framesPerPicture == 0) return;
      std::uint32_t& tick = *world.tickOf(id);
      if (++tick == look.framesPerPicture * look.arts.size()) tick = look.playsOnce ? tick - 1 : 0;
    });
  }
}

void drive(Frame& frame) {
  const WorldView& world = frame.world;
  for (const auto& word : occupied(frame.world, frame.model.driven)) {
    const Flags& flags = world.flags[word.index];
    forEachBit(word.index, word.bits & flags.active() & ~flags.idle, [&](ObjectId id) {
      Motor& motor = world.motors[frame.model.objects[id].motor];
      Vec2& velocity = world.bodies[id].velocity;

      const Vec2 gained = motor.holdCount == 0 ? velocity + motor.acceleration : steered(frame, id, motor);
      const Vec2 kept = gained * (1 - motor.drag);
      if (kept == velocity) return;
      velocity = frame.limited(kept, id);
      world.noteStirring(id);
    });
  }
}

void makeHops(Frame& frame) {
  const WorldView& world = frame.world;
  const Bits likely = std::exchange(world.header->carriedOrHopping, 0);
  world.header->tiesStale = true;
  for (const auto& word : frame.model.motored) {
    forEachBit(word.index, word.bits & likely, [&](ObjectId id) {
      Lift& lift = *world.liftOf(id);
      if (lift.hopQueued && world.active(id)) hop(frame, id, lift.hop);
      lift = {};
    });
  }
}

}  // namespace xge
