#include "xge/real_time.hpp"

#include <gmock/gmock.h>

#include <map>

#include "platform/letterbox.hpp"
#include "play/small_games.hpp"

namespace xge::test {
namespace {

using namespace std::chrono_literals;
using Kind = WindowEvent::Kind;
using testing::HasSubstr;

WindowEvent down(std::string_view key) { return {Kind::keyDown, findControl(key).value()}; }
WindowEvent up(std::string_view key) { return {Kind::keyUp, findControl(key).value()}; }

/// A window and a clock in which time passes only by sleeping and drawing.
struct Desk : Window, Clock {
  Time time{};
  Time timeToDraw{};
  std::map<Time, std::vector<WindowEvent>> events;
  int polls = 0;
  int drawings = 0;

  Time now() override { return time; }
  void sleepFor(Time span) override { time += span; }

  std::vector<WindowEvent> poll() override {
    ++polls;
    if (events.empty() || events.begin()->first > time) return {};
    return events.extract(events.begin()).mapped();
  }

  void draw(const DrawList&) override {
    if (drawings++ > 0) time += timeToDraw;
  }

  Playthrough playUntil(Time end, int framerate = 60, const std::string& script = "") {
    Playthrough playthrough(walkingGame(framerate), parseScript(script, ""), {.record = true});
    playInRealTime(playthrough, *this, *this, [&] { return time < end; });
    return playthrough;
  }
};

TEST(RealTime, TicksDoNotDriftAndTheLoopSleepsBetweenThem) {
  Desk desk;
  EXPECT_EQ(desk.playUntil(100s).world().frame(), 6000U);
  EXPECT_EQ(desk.polls, 6000);
}

TEST(RealTime, TheScreensRateDoesNotChangeTheGamesRate) {
  for (const Clock::Time refresh : {4ms, 8ms, 40ms}) {
    Desk desk;
    desk.timeToDraw = refresh;
    EXPECT_NEAR(static_cast<double>(desk.playUntil(10s).world().frame()), 600, 2);
  }
}

TEST(RealTime, OnlyATenthOfASecondIsMadeUpAfterAStall) {
  Desk desk;
  desk.timeToDraw = 60s;
  EXPECT_EQ(desk.playUntil(61s, 50).world().frame(), 1U + 6U);
}

TEST(RealTime, FramerateZeroNeverSleeps) {
  Desk desk;
  desk.timeToDraw = 1ms;
  EXPECT_EQ(desk.playUntil(1s, 0).world().frame(), 1000U);
}

TEST(RealTime, ASlowGameStillRedrawsAndClosesPromptly) {
  Desk desk;
  desk.events = {{100ms, {{Kind::needsDrawing}}}, {200ms, {{Kind::closed}}}};
  EXPECT_EQ(desk.playUntil(10s, 1).world().frame(), 1U);
  EXPECT_EQ(desk.drawings, 3);
  EXPECT_EQ(desk.time, 200ms);
}

TEST(RealTime, TheShortestTapsEachMoveForOneFrame) {
  Desk desk;
  desk.events = {{0s, {down("d"), up("d"), down("d"), up("d")}}};
  const Playthrough playthrough = desk.playUntil(1s);
  EXPECT_EQ(playthrough.world().object(0).x, 4);
  EXPECT_THAT(toText(playthrough.recording()), HasSubstr("seed 0\ntap d\ntap d\nwait 58\n"));
}

TEST(RealTime, LosingFocusReleasesEveryKeyInTheRecordingToo) {
  Desk desk;
  desk.events = {{0s, {down("d"), down("a"), down("d")}}, {500ms, {{Kind::focusLost}}}, {600ms, {up("d")}}};
  const Playthrough playthrough = desk.playUntil(1s);
  EXPECT_EQ(playthrough.world().object(0).x, 60);
  EXPECT_THAT(toText(playthrough.recording()),
              HasSubstr("seed 0\nhold d\nhold a\nwait 30\nrelease d\nrelease a\nwait 30\n"));
}

TEST(RealTime, TheKeyboardCannotDisturbAReplay) {
  Desk desk;
  desk.events = {{100ms, {down("d")}}};
  EXPECT_EQ(desk.playUntil(1s, 60, "tap d\nwait 59").world().object(0).x, 2);
}

TEST(Letterbox, CentresTheLargestPictureThatFits) {
  EXPECT_EQ(letterbox(200, 100, 400, 400), (ScreenArea{0, 100, 400, 200}));
  EXPECT_EQ(letterbox(200, 100, 300, 50), (ScreenArea{100, 0, 100, 50}));
  EXPECT_EQ(letterbox(16384, 1, 100, 100).height, 1);
  EXPECT_EQ(shrunkToFit(200, 100, 400, 400).width, 200);
  EXPECT_EQ(shrunkToFit(2000, 1000, 400, 400).height, 200);
}

}  // namespace
}  // namespace xge::test
