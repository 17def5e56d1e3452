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

/// The round has begun, and does not end on this frame.
constexpr bool hasFarToGo(std::uint32_t left) { return left - 2 < timerSpent - 2; }

/// Counts one frame, and gives whether the timer ran.
[[gnu::always_inline]] inline bool tick(Frame& frame, const Timer& timer, bool hasWhen, std::uint32_t& left,
                                        ObjectId self) {
  if (hasFarToGo(left) && !hasWhen) [[likely]] {
    --left;
    return false;
  }
  return left != timerSpent && tickAndRing(frame, timer, left, self);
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

inline const Clockworks::Face& faceOf(const Frame& frame, const Clockworks::Clock& clock) {
  return frame.clockworks.faces[clock.firstFace + frame.world.lives()[clock.life].mode];
}

[[gnu::noinline]] void runTimersOf(Frame& frame, ObjectId id) {
  const Clockworks::Clock& clock = frame.clockworks.clocks[id];
  const Clockworks::Face& face = faceOf(frame, clock);
  std::uint32_t* const counters = frame.world.counters() + clock.firstCounter;
  if (count<&Frame::Stamp::restarted>(frame, id, clock.life, face.own, counters) && !face.ofMode.empty()) {
    count<&Frame::Stamp::entered>(frame, id, clock.life, face.ofMode, counters);
  }
}

/// Counts an object's timers down, if that is all there is to do.
inline bool countDown(const Clockworks::Face& face, std::uint32_t* counters) {
  std::uint32_t& first = counters[face.firstSimple];
  std::uint32_t& last = counters[face.lastSimple];
  if (std::min(first, last) < 2) return false;
  const auto lessOne = [](std::uint32_t counter) { return counter - (counter != timerSpent ? 1 : 0); };
  const std::uint32_t lastLeft = lessOne(last);
  first = lessOne(first);
  last = lastLeft;
  return true;
}

/// Gives whether any commands may have run.
inline bool advance(Frame& frame, ObjectId id) {
  const Clockworks::Clock& clock = frame.clockworks.clocks[id];
  const Clockworks::Face& face = faceOf(frame, clock);
  const auto isFresh = [&](const Frame::Stamp& stamp) {
    return std::max(stamp.restarted, stamp.entered) == frame.timerRound;
  };
  const bool isSimple = face.firstSimple != none &&
                        (frame.lastStamped != frame.timerRound || !isFresh(frame.stamps[clock.life]));
  std::uint32_t* const counters = frame.world.counters() + clock.firstCounter;
  if (isSimple && countDown(face, counters)) [[likely]] {
    return false;
  }
  if (isSimple && face.everyFrame != nullptr && counters[face.firstSimple] == roundNotBegun) {
    ring(frame, *face.everyFrame, id);
  } else {
    runTimersOf(frame, id);
  }
  return true;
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
  for (const RollEntry& entry : occupied(world, frame.model.timed)) {
    const Flags& flags = world.flags[entry.word];
    const auto dueAmong = [&](Bits bits) {
      return bits & flags.active() & ~(flags.idle & entry.skippedIfIdle);
    };
    for (Bits left = dueAmong(entry.bits); left != 0;) {
      left = advance(frame, firstIn(entry.word, left)) ? dueAmong(entry.bits & ~(left ^ (left - 1)))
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
