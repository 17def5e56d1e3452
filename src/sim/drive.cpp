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
  [[gnu::always_inline]] Controls(Frame& frame, ObjectId id, std::span<Hold> holds)  // NOLINT(*-member-init)
      : frame_(frame), id_(id) {
    unsigned dropped = 0;
    for (Hold& held : holds) {
      if (held.isGrip) {
        dropped |= judge(held);
      } else {
        take(held.index, held.channels);
      }
    }
    if (dropped != 0) letGo(frame_.world, id_, dropped);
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
  [[gnu::always_inline]] double use(Channel channel) {
    if ((channels_ & maskOf(channel)) == 0) return 0;
    const Command& command = frame_.model.commands[commands_[static_cast<std::size_t>(channel)]];
    return command.index == none ? frame_.valueOf(command.amount, acting(id_)) : burn(frame_, id_, command);
  }

private:
  void take(std::uint32_t command, unsigned channel) {
    commands_[static_cast<std::size_t>(std::countr_zero(channel))] = command;
    channels_ |= channel;
  }

  /// Takes on the held commands of the action that a grip now gives. Gives the channels that it has lost.
  [[gnu::always_inline]] unsigned judge(Hold& grip) {
    const Model& model = frame_.model;
    const ActionSet& set = model.actionSets[grip.index];
    if (set.channels == 0) return 0;
    const std::uint32_t chosen =
        set.sole != none && grip.keyRule == none ? set.sole : actionOfGrip(frame_.reader(id_), grip);
    const unsigned before = std::exchange(grip.channels, 0);
    if (chosen == none) return before;
    const Action& action = model.actions[chosen];
    grip.channels = static_cast<std::uint16_t>(action.channels);
    if (action.soleHold != none) {
      take(action.soleHold, action.channels);
    } else {
      for (std::uint32_t index = action.commands.first; index < action.commands.end; ++index) {
        if (model.commands[index].verb == Verb::hold) take(index, maskOf(model.commands[index].channel));
      }
    }
    return before & ~action.channels;
  }

  [[gnu::noinline]] static double burn(Frame& frame, ObjectId id, const Command& command) {
    double& fuel = frame.world.variables[frame.model.variablesOf(id).first + command.index];
    if (fuel <= 0) return 0;
    const double amount = frame.valueOf(command.amount, acting(id));
    fuel -= 1;
    frame.world.noteChange();
    return amount;
  }

  Frame& frame_;
  ObjectId id_;
  unsigned channels_ = 0;
  std::array<std::uint32_t, channelCount> commands_;
};

[[gnu::always_inline]] inline Vec2 thrusted(Controls& controls, Vec2 velocity, Motor& motor) {
  velocity.y += controls.net(Channel::accelerateUp, Channel::accelerateDown);
  velocity.x += controls.net(Channel::accelerateLeft, Channel::accelerateRight);
  motor.heading = normalHeading(motor.heading + controls.net(Channel::turnLeft, Channel::turnRight));
  const double thrust = controls.use(Channel::thrust);
  return thrust == 0 ? velocity : velocity + portable::headingVector(motor.heading) * thrust;
}

[[gnu::noinline]] Duo steeredByAll(Frame& frame, ObjectId id, Motor& motor) {
  Controls controls(frame, id, frame.world.holdsOf(id));
  const Vec2& old = frame.world.bodies[id].velocity;
  if (frame.model.objects[id].onCells) controls.leaveMoves();
  const double y = controls.holds(Channel::moveUp, Channel::moveDown)
                       ? controls.net(Channel::moveUp, Channel::moveDown)
                       : old.y;
  const double x = controls.holds(Channel::moveLeft, Channel::moveRight)
                       ? controls.net(Channel::moveLeft, Channel::moveRight)
                       : old.x;
  const Vec2 velocity = Vec2{x, y} + motor.acceleration;
  const Vec2 gained = controls.holdsOnlyMoves() ? velocity : thrusted(controls, velocity, motor);
  return Duo{gained.x, gained.y};
}

/// The one move that a hold gives on every frame, or `none` if it is not so simple.
inline std::uint32_t soleMoveOf(const Model& model, const Hold& held) {
  if (held.channels == 0 || areMoreThan<1>(held.channels) || held.channels > maskOf(Channel::moveRight)) {
    return none;
  }
  if (!held.isGrip) return held.index;
  const std::uint32_t action = model.actionSets[held.index].sole;
  return action == none || held.keyRule != none ? none : model.actions[action].soleHold;
}

[[gnu::noinline]] Duo steered(Frame& frame, ObjectId id, Motor& motor) {
  // Mostly it is one key that holds one move.
  const std::uint32_t move = motor.holdCount > 1 || frame.model.objects[id].onCells
                                 ? none
                                 : soleMoveOf(frame.model, frame.world.holdsOf(id).front());
  if (move == none || !frame.model.commands[move].amount.code.empty()) return steeredByAll(frame, id, motor);
  const Command& command = frame.model.commands[move];
  const double speed = signOf(command.direction) * plainValueOf(frame.world, command.amount);
  if (!isWithinLimits(speed)) return steeredByAll(frame, id, motor);
  const Vec2& old = frame.world.bodies[id].velocity;
  return (axisOf(command.direction) == xAxis ? Duo{speed, old.y} : Duo{old.x, speed}) +
         duoOf(motor.acceleration);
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
  const Routines& routines = world.model->plans->routines;
  const Life* const lives = world.lives();
  std::uint32_t* const ticks = world.ticks();
  for (const auto& word : occupied(world, world.model->animatedApart)) {
    const Flags& flags = world.flags[word.index];
    forEachBit(word.index, word.bits & flags.active() & ~flags.idle, [&](ObjectId id) {
      const Routines::Station& station = routines.stationOf(id);
      const auto [length, restart] =
          routines.cycleOf(station.life == none ? world.model->partOf(id).look : lives[station.life].look);
      if (length != 0 && ++ticks[station.tick] == length) ticks[station.tick] = restart;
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
      const Duo gained =
          motor.holdCount == 0 ? duoOf(velocity) + duoOf(motor.acceleration) : steered(frame, id, motor);
      const Duo kept = gained * (1 - motor.drag);
      if (!onEitherAxis(kept != duoOf(velocity))) return;
      store(velocity, kept);
      if (!isWithinLimits(kept)) velocity = frame.limited(velocity, id);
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
