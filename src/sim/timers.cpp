#include "sim/timers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"

namespace xge {
namespace {

[[gnu::noinline]] bool tickInFull(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  if (timer.hasWhen && frame.valueOf(timer.guard.when, acting(self)) == 0) return false;
  if (left == roundNotBegun) {
    left = timer.frames != 0 ? timer.frames : framesOf(frame.model, frame.reader(self)(timer.seconds));
  }
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  return true;
}

/// Counts one frame, and gives whether that ends the round.
inline bool tick(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  // Most ticks are of a plain round with some way to go.
  if (left - 2 < timerSpent - 2 && !timer.hasWhen) [[likely]] {
    --left;
    return false;
  }
  return left != timerSpent && tickInFull(frame, timer, left, self);
}

[[gnu::noinline]] void ring(Frame& frame, const Timer& timer, ObjectId self) {
  runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(self)});
}

/// What starts afresh, or enters a mode, while the timers run is counted from the next frame, wherever it
/// stands in object order.
inline void runTimersOf(Frame& frame, const Conduct& conduct, ObjectId id) {
  const WorldView& world = frame.world;
  const std::uint32_t life = conduct.firstLife + (id - conduct.objects.first);
  const Frame::Stamp& stamp = frame.stamps[life];
  if (stamp.restarted == frame.timerRound) return;
  // Its own timers have the first counters.
  std::uint32_t* const counters = world.countersOf(conduct, id);
  const Timer* const timers = conduct.timers.data();
  for (std::uint32_t own = 0; own < conduct.ownTimers; ++own) {
    if (!tick(frame, timers[own], counters[own], id)) continue;
    ring(frame, timers[own], id);
    if (stamp.restarted == frame.timerRound || !world.active(id)) return;
  }
  if (conduct.modes.empty() || stamp.entered == frame.timerRound) return;
  for (const Timer& timer : conduct.modes[world.lives()[life].mode].timers.of(conduct.timers)) {
    if (!tick(frame, timer, counters[timer.counter], id)) continue;
    ring(frame, timer, id);
    if (stamp.entered == frame.timerRound || !world.active(id)) return;
  }
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  const Conduct* conduct = frame.model.conducts.data();
  for (const RollEntry& entry : frame.model.timed) {
    world.callEntry(
        entry, [] { return true; },
        [&](ObjectId id) {
          if (!conduct->objects.contains(id)) {
            conduct = &frame.model.conducts[frame.model.familyOf(id).conduct];
          }
          runTimersOf(frame, *conduct, id);
        });
  }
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
