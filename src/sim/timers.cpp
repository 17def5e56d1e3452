#include "sim/timers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

inline void ring(Frame& frame, const Timer& timer, ObjectId self) {
  runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(self)});
}

/// Counts one frame of a timer that is not spent, and gives whether it ran.
[[gnu::always_inline]] inline bool tickAndRing(Frame& frame, const Timer& timer, std::uint32_t& left,
                                               ObjectId self) {
  if (timer.hasWhen && !frame.reader(self).holds(timer.guard.when)) return false;
  if (left == roundNotBegun) {
    left = timer.frames != 0 ? timer.frames : framesOf(frame.model, frame.reader(self)(timer.seconds));
  }
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  ring(frame, timer, self);
  return true;
}

/// Counts one frame, if the round has begun and there is no more to it than that.
[[gnu::always_inline]] inline bool countsDown(std::uint32_t& left, bool hasWhen) {
  if (hasWhen || left - 2 >= timerSpent - 2) return false;
  --left;
  return true;
}

/// Counts one frame, and gives whether the timer ran.
[[gnu::always_inline]] inline bool tick(Frame& frame, const Timer& timer, bool hasWhen, std::uint32_t& left,
                                        ObjectId self) {
  return !countsDown(left, hasWhen) && left != timerSpent && tickAndRing(frame, timer, left, self);
}

using Dial = Clockworks::Dial;

/// Counts some of an object's timers, and gives whether the rest are to be counted too. What starts afresh,
/// or enters a mode, while the timers run is counted from the next frame, wherever it stands in object order.
template <std::uint64_t Frame::Stamp::*Since>
[[gnu::always_inline]] inline bool count(Frame& frame, ObjectId id, std::uint32_t life, Range dials,
                                         std::uint32_t* counters) {
  const auto isFresh = [&] {
    return frame.lastStamped == frame.timerRound && frame.stamps[life].*Since == frame.timerRound;
  };
  if (isFresh()) return false;
  for (const Dial& dial : dials.of(frame.clockworks.dials)) {
    if (!tick(frame, *dial.timer, dial.hasWhen, counters[dial.counter], id)) continue;

    if (isFresh() || !frame.world.active(id)) return false;
  }
  return true;
}

/// Gives whether any commands may have run.
[[gnu::noinline]] bool runTimersOf(Frame& frame, ObjectId id, const Clockworks::Clock& clock,
                                   const Clockworks::Face& face) {
  const std::size_t commandsBefore = frame.commandsRun;
  std::uint32_t* const counters = frame.world.counters() + clock.firstCounter;
  if (count<&Frame::Stamp::restarted>(frame, id, clock.life, face.own, counters) && !face.ofMode.empty()) {
    count<&Frame::Stamp::entered>(frame, id, clock.life, face.ofMode, counters);
  }
  return frame.commandsRun != commandsBefore;
}

[[gnu::noinline]] bool runSoleTimer(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId id) {
  return left != timerSpent && tickAndRing(frame, timer, left, id);
}

[[gnu::noinline]] void runStateTimers(Frame& frame) {
  const WorldView& world = frame.world;
  for (const Timer& timer : world.state().timers) {
    if (!tick(frame, timer, timer.hasWhen, world.counters()[timer.counter], none)) continue;
    // The game has been reset, and these are no longer its timers.
    if (frame.keysAreStale) return;
  }
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  const Clockworks::Clock* const clocks = frame.clockworks.clocks.data();
  const Clockworks::Face* const faces = frame.clockworks.faces.data();
  const Life* const lives = world.lives();
  std::uint32_t* const counters = world.counters();
  // Gives whether any commands may have run.
  const auto advance = [&](ObjectId id) {
    const Clockworks::Clock& clock = clocks[id];
    const Clockworks::Face& face = faces[clock.firstFace + lives[clock.life].mode];
    const Frame::Stamp& stamp = frame.stamps[clock.life];
    if (face.sole.timer == nullptr || (frame.lastStamped == frame.timerRound &&
                                       std::max(stamp.restarted, stamp.entered) == frame.timerRound)) {
      return runTimersOf(frame, id, clock, face);
    }
    std::uint32_t& left = counters[clock.firstCounter + face.sole.counter];
    return !countsDown(left, face.sole.hasWhen) && runSoleTimer(frame, *face.sole.timer, left, id);
  };
  for (const RollEntry& entry : occupied(world, frame.model.timed)) {
    const Flags& flags = world.flags[entry.word];
    const auto dueAmong = [&](Bits bits) {
      return bits & flags.active() & ~(flags.idle & entry.skippedIfIdle);
    };
    for (Bits left = dueAmong(entry.bits); left != 0;) {
      left = advance(firstIn(entry.word, left)) ? dueAmong(entry.bits & ~(left ^ (left - 1)))
                                                : left & (left - 1);
    }
  }
  if (!world.state().timers.empty()) runStateTimers(frame);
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
