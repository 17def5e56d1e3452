#include "xge/real_time.hpp"

#include <algorithm>
#include <thread>

#include "base/ticks.hpp"
#include "platform/banner.hpp"
#include "platform/input_queue.hpp"
#include "platform/watch/follower.hpp"
#include "xge/painter.hpp"

namespace xge {
namespace {

using namespace std::chrono_literals;
using Time = Clock::Time;

/// A game of one frame a second must still close and resize promptly.
constexpr Time longestSleep = 20ms;

class SteadyClock : public Clock {
public:
  Time now() override { return std::chrono::steady_clock::now().time_since_epoch(); }
  void sleepFor(Time time) override { std::this_thread::sleep_for(time); }
};

/// One run of `playInRealTime`.
class Loop {
public:
  Loop(Playthrough& playthrough, Window& window, Clock& clock, Speaker& speaker, SaveSlot* slot,
       const LiveEditing* editing)
      : playthrough_(playthrough), window_(window), clock_(clock), speaker_(speaker), slot_(slot) {
    if (editing != nullptr) follower_.emplace(*editing, playthrough, window, speaker_, slot);
    if (!playthrough.scriptIsPlaying()) inputs_.catchUp(playthrough.keysDown());
  }

  void run(const std::function<bool()>& goOn) {
    const auto isOver = [&] { return !goOn() || (isHalted() && !follower_); };
    // The first drawing uploads pictures and is slow, so time starts after it.
    draw();
    ticks_ = Ticks(framerate(), clock_.now());
    while (!isOver()) {
      if (follower_) followEdits(*follower_);
      for (const WindowEvent& event : window_.poll()) {
        if (event.kind == WindowEvent::Kind::closed) return;
        handle(event);
      }
      for (int due = ticks_.takeDue(clock_.now()); due > 0 && !isOver(); --due) step();
      if (needsDrawing_) draw();
      const Time spare = isHalted() ? longestSleep : ticks_.next() - clock_.now();
      if (spare > Time{0}) clock_.sleepFor(std::min(spare, longestSleep));
    }
  }

private:
  bool isHalted() const { return playthrough_.world().halted(); }
  int framerate() const { return playthrough_.game().window().framerate; }

  void announce(std::string_view words) {
    banner_.show(words, playthrough_.game().window(), clock_.now());
    needsDrawing_ = true;
  }

  void followEdits(Follower& follower) {
    using enum Follower::Outcome;
    const int earlierRate = framerate();
    const Follower::Outcome outcome = follower.follow();
    if (outcome == nothingNew) return;
    needsDrawing_ = true;
    if (outcome == broken) {
      banner_ = {};
      return;
    }
    inputs_.follow(playthrough_.world().usesPointer());
    if (framerate() != earlierRate) ticks_ = Ticks(framerate(), clock_.now());
    announce(outcome == restarted ? "Reloaded, and started again" : "Reloaded");
  }

  void handle(const WindowEvent& event) {
    needsDrawing_ |= event.kind == WindowEvent::Kind::needsDrawing;
    if (playthrough_.scriptIsPlaying()) return;
    const bool isForSlot = slot_ != nullptr && event.kind == WindowEvent::Kind::keyDown &&
                           (event.control == slot_->saveKey() || event.control == slot_->loadKey());
    if (!isForSlot) return inputs_.take(event);
    const bool loads = event.control == slot_->loadKey();
    const SaveSlot::Outcome outcome = loads ? slot_->load(playthrough_) : slot_->save(playthrough_);
    if (loads && outcome.succeeded) inputs_.catchUp(playthrough_.keysDown());
    announce(outcome.brief);
  }

  void step() {
    needsDrawing_ = true;
    const std::vector<Input> inputs = inputs_.nextFrame();
    if (isHalted()) return;
    playthrough_.step(inputs);
    speaker_.play(playthrough_.sounds(), playthrough_.music());
  }

  void draw() {
    const DrawList& game = painter_.draw(playthrough_.world());
    window_.draw(banner_.over(follower_ ? follower_->over(game) : game, clock_.now()));
    needsDrawing_ = false;
  }

  Playthrough& playthrough_;
  Window& window_;
  Clock& clock_;
  Speaker& speaker_;
  SaveSlot* slot_;
  std::optional<Follower> follower_;
  InputQueue inputs_{playthrough_.world().usesPointer()};
  Ticks ticks_{0, {}};
  Painter painter_;
  Banner banner_;
  bool needsDrawing_ = false;
};

}  // namespace

Clock& steadyClock() {
  static SteadyClock clock;
  return clock;
}

Speaker playInRealTime(Playthrough& playthrough, Window& window, Clock& clock,
                       const std::function<bool()>& goOn, Speaker speaker, SaveSlot* slot,
                       const LiveEditing* editing) {
  Loop(playthrough, window, clock, speaker, slot, editing).run(goOn);
  return speaker;
}

}  // namespace xge
