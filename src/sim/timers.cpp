#include "sim/timers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"

namespace xge {
namespace {

inline bool tickInFull(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  if (timer.hasWhen && frame.valueOf(timer.guard.when, acting(self)) == 0) return false;
  if (left == roundNotBegun) {
    left = timer.frames != 0 ? timer.frames : framesOf(frame.model, frame.reader(self)(timer.seconds));
  }
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  return true;
}

/// The round has begun, and does not end on this frame.
constexpr bool hasFarToGo(std::uint32_t left) { return left - 2 < timerSpent - 2; }

/// Counts one frame, and gives whether that ends the round.
inline bool tick(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  if (hasFarToGo(left) && !timer.hasWhen) [[likely]] {
    --left;
    return false;
  }
  return left != timerSpent && tickInFull(frame, timer, left, self);
}

[[gnu::noinline]] void ring(Frame& frame, const Timer& timer, ObjectId self) {
  runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(self)});
}

/// Those of an object's timers whose counters are `from` or later. What starts afresh, or enters a mode,
/// while the timers run is counted from the next frame, wherever it stands in object order.
[[gnu::noinline]] void runTimersOf(Frame& frame, ObjectId id, std::uint32_t from) {
  const WorldView& world = frame.world;
  const Conduct& conduct = *frame.model.conductOf(id);
  const std::uint32_t life = frame.model.objects[id].life;
  const Frame::Stamp& stamp = frame.stamps[life];
  if (stamp.restarted == frame.timerRound) return;
  // Its own timers have the first counters.
  std::uint32_t* const counters = world.countersOf(conduct, id);
  for (std::uint32_t own = from; own < conduct.ownTimers; ++own) {
    if (!tick(frame, conduct.timers[own], counters[own], id)) continue;
    ring(frame, conduct.timers[own], id);
    if (stamp.restarted == frame.timerRound || !world.active(id)) return;
  }
  if (conduct.modes.empty() || stamp.entered == frame.timerRound) return;
  for (const Timer& timer : conduct.modes[world.lives()[life].mode].timers.of(conduct.timers)) {
    if (timer.counter < from || !tick(frame, timer, counters[timer.counter], id)) continue;
    ring(frame, timer, id);
    if (stamp.entered == frame.timerRound || !world.active(id)) return;
  }
}

/// Counts down for as long as there is nothing else to do.
inline void countDown(Frame& frame, ObjectId id) {
  const Model& model = frame.model;
  const std::uint32_t life = model.objects[id].life;
  const Clockwork clockwork = model.clockworks[life];
  Bits running = model.runningCounters[clockwork.firstMode + frame.world.lives()[life].mode];
  const Frame::Stamp& stamp = frame.stamps[life];
  if (running == Clockwork::intricate || stamp.restarted == frame.timerRound ||
      stamp.entered == frame.timerRound) {
    return runTimersOf(frame, id, 0);
  }
  std::uint32_t* const counters = frame.world.counters() + clockwork.firstCounter;
  for (; running != 0; running &= running - 1) {
    const std::uint32_t counter = firstIn(0, running);
    if (hasFarToGo(counters[counter])) {
      --counters[counter];
    } else if (counters[counter] != timerSpent) {
      return runTimersOf(frame, id, counter);
    }
  }
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  for (const RollEntry& entry : frame.model.timed) {
    world.callEntry(
        entry, [] { return true; }, [&](ObjectId id) { countDown(frame, id); });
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
