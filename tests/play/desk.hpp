#pragma once

#include <map>

#include "play/small_games.hpp"
#include "xge/real_time.hpp"

namespace xge::test {

using namespace std::chrono_literals;
using Kind = WindowEvent::Kind;

inline WindowEvent down(std::string_view key) { return {Kind::keyDown, findControl(key).value()}; }
inline WindowEvent up(std::string_view key) { return {Kind::keyUp, findControl(key).value()}; }
inline WindowEvent moveTo(int x, int y) { return {.kind = Kind::pointerMoved, .place = {x, y}}; }

/// A window and a clock in which time passes only by sleeping and drawing.
struct Desk : Window, Clock {
  Time time{};
  Time timeToDraw{};
  std::map<Time, std::vector<WindowEvent>> events;
  std::map<Time, std::size_t> quadsDrawn;
  DrawList lastFrame;
  WindowSettings settings;
  int polls = 0;
  int drawings = 0;

  Time now() override { return time; }
  void sleepFor(Time span) override { time += span; }

  std::vector<WindowEvent> poll() override {
    ++polls;
    if (events.empty() || events.begin()->first > time) return {};
    return events.extract(events.begin()).mapped();
  }

  void draw(const DrawList& frame) override {
    quadsDrawn[time] = frame.quads.size();
    lastFrame = frame;
    if (drawings++ > 0) time += timeToDraw;
  }

  void follow(const WindowSettings& edited) override { settings = edited; }

  Playthrough playUntil(Time end, int framerate = 60, const std::string& script = "") {
    return playUntil(end, walkingGame(framerate), script);
  }

  Playthrough playUntil(Time end, const Game& game, const std::string& script = "") {
    Playthrough playthrough(game, parseScript(script, ""), {.record = true});
    playInRealTime(playthrough, *this, *this, [&] { return time < end; });
    return playthrough;
  }
};

}  // namespace xge::test
