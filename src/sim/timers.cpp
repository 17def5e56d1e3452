#include "sim/timers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/commands.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// Counts one frame of a timer that is not spent, and gives whether it ran.
[[gnu::noinline]] bool tickAndRing(Frame& frame, const Timer& timer, std::uint32_t& left, ObjectId self) {
  const Reader reader = frame.reader(self);
  if (timer.hasWhen && !reader.holds(timer.guard.when)) return false;
  if (left == roundNotBegun) {
    left = timer.frames != 0 ? timer.frames : framesOf(frame.model, reader(timer.seconds));
  }
  if (--left > 0) return false;
  left = timer.repeats ? roundNotBegun : timerSpent;
  runCommands(frame, timer.commands, {.kind = Cause::Kind::routine, .actors = acting(self)});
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
                                         std::uint32_t* counters, unsigned& rung) {
  const auto isFresh = [&] {
    return frame.lastStamped == frame.timerRound && frame.stamps[life].*Since == frame.timerRound;
  };
  if (isFresh()) return false;
  for (const Dial& dial : dials.of(frame.clockworks.dials)) {
    if (!tick(frame, *dial.timer, dial.hasWhen, counters[dial.counter], id)) continue;
    ++rung;
    if (isFresh() || !frame.world.active(id)) return false;
  }
  return true;
}

}  // namespace

void runTimers(Frame& frame) {
  const WorldView& world = frame.world;
  ++frame.timerRound;
  const Life* const lives = world.lives();
  std::uint32_t* const counters = world.counters();
  for (const RollEntry& entry : occupied(frame.world, frame.model.timed)) {
    const Flags& flags = world.flags[entry.word];
    const auto dueAmong = [&](Bits bits) {
      return bits & flags.active() & ~(flags.idle & entry.skippedIfIdle);
    };
    for (Bits left = dueAmong(entry.bits); left != 0;) {
      const ObjectId id = firstIn(entry.word, left);
      const std::uint32_t life = frame.model.objects[id].life;
      const Clockworks::Clock clock = frame.clockworks.clocks[life];
      const Clockworks::Face& face = frame.clockworks.faces[clock.firstFace + lives[life].mode];
      unsigned rung = 0;
      if (count<&Frame::Stamp::restarted>(frame, id, life, face.own, counters + clock.firstCounter, rung) &&
          !face.ofMode.empty()) {
        count<&Frame::Stamp::entered>(frame, id, life, face.ofMode, counters + clock.firstCounter, rung);
      }
      left = rung == 0 ? left & (left - 1) : dueAmong(entry.bits & ~(left ^ (left - 1)));
    }
  }
  for (const Timer& timer : world.state().timers) {
    if (!tick(frame, timer, timer.hasWhen, counters[timer.counter], none)) continue;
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
