#include "sim/timers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"

namespace xge {
namespace {

/// Counts one frame, and gives whether that ends the round.
inline bool tick(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  if (left == timerSpent || frame.valueOf(timer.guard.when, acting(self)) == 0) return false;
  if (left == roundNotBegun) {
    const double frames = std::round(frame.reader(self)(timer.seconds) * frame.model.framesPerSecond);
    left = static_cast<std::uint32_t>(std::clamp<double>(frames, 1, timerSpent - 1));
  }
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  return true;
}

/// What starts afresh, or enters a mode, while the timers run is counted from the next frame, wherever it
/// stands in object order.
void runTimersOf(Frame& frame, const Conduct& conduct, ObjectId id) {
  const std::uint32_t lifeIndex = conduct.firstLife + (id - conduct.objects.first);
  const Life& life = frame.world.lives()[lifeIndex];
  const Frame::Stamp& stamp = frame.stamps[lifeIndex];
  std::uint32_t* const counters = frame.world.countersOf(conduct, id);
  for (const Timer& timer : conduct.timers) {
    if (timer.guard.mode != none && (timer.guard.mode != life.mode || stamp.entered == frame.timerRound))
      continue;
    if (stamp.restarted == frame.timerRound || !frame.world.active(id)) return;
    if (tick(frame, timer, counters[timer.counter], id)) {
      runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(id)});
    }
  }
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  for (const std::uint32_t index : frame.model.timed) {
    const Conduct& conduct = frame.model.conducts[index];
    world.forEachActive(conduct.objects, [&](ObjectId id) { runTimersOf(frame, conduct, id); });
  }
  for (const Timer& timer : world.state().timers) {
    if (!tick(frame, timer, world.counters()[timer.counter], none)) continue;
    runCommands(frame, timer.commands, {.kind = Cause::Kind::routine});
    // The game has been reset, and these are no longer its timers.
    if (frame.keysAreStale) return;
  }
}

void rewindAfters(std::span<const Timer> timers, std::uint32_t* counters, std::uint32_t mode) {
  for (const Timer& timer : timers) {
    if (!timer.repeats && timer.guard.mode == mode) counters[timer.counter] = roundNotBegun;
  }
}

}  // namespace xge
