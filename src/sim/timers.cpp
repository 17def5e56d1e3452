#include "sim/timers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"

namespace xge {
namespace {

[[gnu::noinline]] std::uint32_t framesOfRound(Frame& frame, const Timer& timer, ObjectId self) {
  return framesOf(frame.model, frame.reader(self)(timer.seconds));
}

/// Counts one frame, and gives whether that ends the round.
inline bool tick(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  // Most ticks are of a plain round with some way to go.
  if (left - 2 < timerSpent - 2 && !timer.hasWhen) {
    --left;
    return false;
  }
  if (left == timerSpent || (timer.hasWhen && frame.valueOf(timer.guard.when, acting(self)) == 0)) {
    return false;
  }
  if (left == roundNotBegun) left = timer.frames != 0 ? timer.frames : framesOfRound(frame, timer, self);
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  return true;
}

[[gnu::noinline]] void ring(Frame& frame, const Timer& timer, ObjectId self) {
  runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(self)});
}

/// What starts afresh, or enters a mode, while the timers run is counted from the next frame, wherever it
/// stands in object order.
[[gnu::noinline]] void runTimersOf(Frame& frame, const Conduct& conduct) {
  const WorldView& world = frame.world;
  const Life* const lives = world.lives() + conduct.firstLife;
  const Frame::Stamp* const stamps = frame.stamps.data() + conduct.firstLife;
  const std::span<const Timer> timers = conduct.timers;
  const std::uint64_t round = frame.timerRound;
  world.forEachActive(conduct.objects, conduct.ownTimers == 0, [&](ObjectId id) {
    const std::uint32_t place = id - conduct.objects.first;
    const Frame::Stamp& stamp = stamps[place];
    if (stamp.restarted == round) return;
    std::uint32_t* const counters = world.countersOf(conduct, id);
    for (const Timer& timer : timers.first(conduct.ownTimers)) {
      if (!tick(frame, timer, counters[timer.counter], id)) continue;
      ring(frame, timer, id);
      if (stamp.restarted == round || !world.active(id)) return;
    }
    if (timers.size() == conduct.ownTimers || stamp.entered == round) return;
    for (const Timer& timer : conduct.modes[lives[place].mode].timers.of(conduct.timers)) {
      if (!tick(frame, timer, counters[timer.counter], id)) continue;
      ring(frame, timer, id);
      if (stamp.entered == round || !world.active(id)) return;
    }
  });
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  world.callRoll(frame.model.timed, [&](const Conduct& conduct) { runTimersOf(frame, conduct); });
  for (const Timer& timer : world.state().timers) {
    if (!tick(frame, timer, world.counters()[timer.counter], none)) continue;
    ring(frame, timer, none);
    // The game has been reset, and these are no longer its timers.
    if (frame.keysAreStale) return;
  }
}

std::uint32_t framesOf(const Model& model, double seconds) {
  return static_cast<std::uint32_t>(
      std::clamp<double>(std::round(seconds * model.framesPerSecond), 1, timerSpent - 1));
}

void rewindAfters(std::span<const Timer> timers, std::uint32_t* counters, std::uint32_t mode) {
  for (const Timer& timer : timers) {
    if (!timer.repeats && timer.guard.mode == mode) counters[timer.counter] = roundNotBegun;
  }
}

}  // namespace xge
