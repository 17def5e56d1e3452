#include "sim/timers.hpp"

#include <algorithm>

#include "base/portable_math.hpp"
#include "sim/commands.hpp"
#include "sim/rolls.hpp"

namespace xge {
namespace {

using Dial = Routines::Dial;

/// Counts one frame, if the round has begun and goes on.
[[gnu::always_inline]] inline bool countsDown(std::uint32_t& left) {
  if (left - 2 >= timerSpent - 2) return false;
  --left;
  return true;
}

/// The first frame of a round, or its last, or both.
[[gnu::noinline]] bool beginOrRing(Frame& frame, const Reader& reader, const Timer& timer,
                                   std::uint32_t& left) {
  if (left == roundNotBegun) {
    left = timer.frames != 0 ? timer.frames : framesOf(frame.model, reader(timer.seconds));
  }
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(reader.self())});
  return true;
}

/// Counts one frame, and gives whether the timer ran.
[[gnu::always_inline]] inline bool tick(Frame& frame, const Reader& reader, const Dial& dial,
                                        std::uint32_t* counters) {
  std::uint32_t& left = counters[dial.counter];
  if (dial.hasWhen && (left == timerSpent || !reader.holds(dial.timer->guard.when))) return false;
  return !countsDown(left) && left != timerSpent && beginOrRing(frame, reader, *dial.timer, left);
}

/// Gives whether any ran. What starts afresh, or enters a mode, while the timers run is counted from the next
/// frame, wherever it stands in object order.
[[gnu::noinline]] bool runTimersOf(Frame& frame, const Reader& reader, const Routines::Routine& routine,
                                   std::uint32_t life, std::uint32_t* counters) {
  bool anyRan = false;
  // Gives whether the rest are to be counted too.
  const auto count = [&](std::span<const Dial> dials, std::uint64_t Frame::Stamp::*since) {
    const auto isFresh = [&] {
      return frame.lastStamped == frame.timerRound && frame.stamps[life].*since == frame.timerRound;
    };
    if (isFresh()) return false;
    for (const Dial& dial : dials) {
      if (!tick(frame, reader, dial, counters)) continue;
      anyRan = true;
      if (isFresh() || !frame.world.active(reader.self())) return false;
    }
    return true;
  };
  if (count(routine.ownDials, &Frame::Stamp::restarted) && !routine.modeDials.empty()) {
    count(routine.modeDials, &Frame::Stamp::entered);
  }
  return anyRan;
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  Reader reader = frame.reader(none);
  std::uint32_t* const counters = world.counters();
  const Life* const lives = world.lives();
  const Routines& routines = frame.plans.routines;
  callRoll(world, frame.model.timed, busyAmong, [&](ObjectId id) {
    const Routines::Station& station = routines.stationOf(id);
    // One that has started afresh has not begun its round.
    if (station.soleCounter != none && countsDown(counters[station.soleCounter])) return false;
    const Routines::Routine& routine = routines.routineAt(station, lives);
    reader.actors = acting(id);
    return routine.sole.timer != nullptr && frame.lastStamped != frame.timerRound
               ? tick(frame, reader, routine.sole, counters + station.firstCounter)
               : runTimersOf(frame, reader, routine, station.life, counters + station.firstCounter);
  });
  if (world.state().timers.empty()) return;
  reader.actors = acting(none);
  for (const Timer& timer : world.state().timers) {
    // After a reset of the game, these are no longer its timers.
    if (tick(frame, reader, {&timer, timer.counter, timer.hasWhen}, counters) && frame.keysAreStale) return;
  }
}

std::uint32_t framesOf(const Model& model, double seconds) {
  return static_cast<std::uint32_t>(
      std::clamp<double>(portable::round(seconds * model.framesPerSecond), 1, timerSpent - 1));
}

void rewindAfters(std::span<const Timer> timers, std::uint32_t* counters, std::uint32_t mode) {
  for (const Timer& timer : timers) {
    if (!timer.repeats && timer.guard.mode == mode) counters[timer.counter] = roundNotBegun;
  }
}

}  // namespace xge
