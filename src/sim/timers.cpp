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
  if (left == timerSpent || (timer.hasWhen && frame.valueOf(timer.guard.when, acting(self)) == 0))
    return false;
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
void runTimersOf(Frame& frame, const Conduct& conduct) {
  const WorldView& world = frame.world;
  const Life* const lives = world.lives() + conduct.firstLife;
  const Frame::Stamp* const stamps = frame.stamps.data() + conduct.firstLife;
  const std::span<const Timer> timers = conduct.timers;
  const std::uint64_t round = frame.timerRound;
  world.forEachActive(conduct.objects, [&](ObjectId id) {
    const std::uint32_t place = id - conduct.objects.first;
    if (stamps[place].restarted == round) return;
    for (const Timer& timer : timers) {
      if (timer.guard.mode != none &&
          (timer.guard.mode != lives[place].mode || stamps[place].entered == round))
        continue;
      if (!tick(frame, timer, world.countersOf(conduct, id)[timer.counter], id)) continue;
      ring(frame, timer, id);
      if (stamps[place].restarted == round || !world.active(id)) return;
    }
  });
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  for (const std::uint32_t index : frame.model.timed) runTimersOf(frame, frame.model.conducts[index]);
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
