#include "xge/real_time.hpp"

#include <algorithm>
#include <thread>

#include "platform/banner.hpp"
#include "platform/input_queue.hpp"
#include "xge/painter.hpp"

namespace xge {
namespace {

using namespace std::chrono_literals;
using Time = Clock::Time;

/// After a stall the game makes up this much time at most, and the rest is dropped.
constexpr Time mostLag = 100ms;
/// A game of one frame a second must still close and resize promptly.
constexpr Time longestSleep = 20ms;

class SteadyClock : public Clock {
public:
  Time now() override { return std::chrono::steady_clock::now().time_since_epoch(); }
  void sleepFor(Time time) override { std::this_thread::sleep_for(time); }
};

/// When frames are due. Each is timed from the start, so rounding never adds up to a drift.
class Ticks {
public:
  Ticks(int framerate, Time start) : framerate_(framerate), start_(start) {}

  /// How many frames to play now; they then count as played.
  int takeDue(Time now) {
    if (framerate_ == 0) return 1;
    start_ += std::max(now - next() - mostLag, Time{0});
    int due = 0;
    for (; next() <= now; ++played_) ++due;
    return due;
  }

  Time next() const { return framerate_ == 0 ? start_ : start_ + Time{1s} * played_ / framerate_; }

private:
  int framerate_;
  Time start_;
  Time::rep played_ = 0;
};

}  // namespace

Clock& steadyClock() {
  static SteadyClock clock;
  return clock;
}

void playInRealTime(Playthrough& playthrough, Window& window, Clock& clock, const std::function<bool()>& goOn,
                    Speaker speaker, SaveSlot* slot) {
  const auto isOver = [&] { return !goOn() || playthrough.world().halted(); };
  Painter painter;
  InputQueue inputs(playthrough.world().usesPointer());
  if (!playthrough.scriptIsPlaying()) inputs.catchUp(playthrough.keysDown());
  Banner banner;
  const auto isForSlot = [&](const WindowEvent& event) {
    return slot != nullptr && event.kind == WindowEvent::Kind::keyDown &&
           (event.control == slot->saveKey() || event.control == slot->loadKey());
  };
  const auto useSlot = [&](Control key) {
    const bool loads = key == slot->loadKey();
    const SaveSlot::Outcome outcome = loads ? slot->load(playthrough) : slot->save(playthrough);
    if (loads && outcome.succeeded) inputs.catchUp(playthrough.keysDown());
    banner.show(outcome.brief, playthrough.game().window(), clock.now());
  };
  // The first drawing uploads pictures and is slow, so time starts after it.
  window.draw(painter.draw(playthrough.world()));
  Ticks ticks(playthrough.game().window().framerate, clock.now());

  while (!isOver()) {
    bool needsDrawing = false;
    for (const WindowEvent& event : window.poll()) {
      if (event.kind == WindowEvent::Kind::closed) return;
      needsDrawing |= event.kind == WindowEvent::Kind::needsDrawing;
      if (playthrough.scriptIsPlaying()) continue;
      if (isForSlot(event)) {
        useSlot(event.control);
        needsDrawing = true;
      } else {
        inputs.take(event);
      }
    }
    for (int due = ticks.takeDue(clock.now()); due > 0 && !isOver(); --due) {
      playthrough.step(inputs.nextFrame());
      speaker.play(playthrough.sounds(), playthrough.music());
      needsDrawing = true;
    }
    if (needsDrawing) window.draw(banner.over(painter.draw(playthrough.world()), clock.now()));
    if (const Time spare = ticks.next() - clock.now(); spare > Time{0}) {
      clock.sleepFor(std::min(spare, longestSleep));
    }
  }
}

}  // namespace xge
