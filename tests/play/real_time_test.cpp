#include "xge/real_time.hpp"

#include <gmock/gmock.h>

#include "platform/letterbox.hpp"
#include "play/desk.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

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

TEST(RealTime, ThePointerIsSentOnlyWhenItHasMovedAndOnlyToAGameThatReadsIt) {
  const std::map<Clock::Time, std::vector<WindowEvent>> moves{
      {0s, {moveTo(1, 1), moveTo(0, 0)}}, {100ms, {moveTo(9, 9), moveTo(0, 0)}}, {500ms, {moveTo(0, 7)}}};
  Desk desk;
  desk.events = moves;
  EXPECT_THAT(toText(desk.playUntil(1s, clickingGame()).recording()),
              HasSubstr("seed 0\npoint 0 0\nwait 30\npoint 0 7\nwait 30\n"));
  Desk other;
  other.events = moves;
  EXPECT_THAT(toText(other.playUntil(1s).recording()), HasSubstr("seed 0\nwait 60\n"));
}

TEST(RealTime, EachClickHasAFrameAtItsOwnPlace) {
  Desk desk;
  desk.events = {{0s,
                  {moveTo(1, 2), down("mouse.left"), moveTo(3, 4), up("mouse.left"), moveTo(50, 60),
                   down("mouse.left"), moveTo(50, 60), up("mouse.left"), moveTo(7, 8)}}};
  const Playthrough playthrough = desk.playUntil(1s, clickingGame());
  EXPECT_EQ(playthrough.world().globals().at(0).value, 2 + 1002 + 50060);
  EXPECT_THAT(toText(playthrough.recording()),
              HasSubstr("seed 0\npoint 1 2\nhold mouse.left\nwait 1\npoint 3 4\nrelease mouse.left\n"
                        "point 50 60\ntap mouse.left\npoint 7 8\nwait 58\n"));
}

TEST(Letterbox, MapsAPlaceBackToTheNearestPixelOfThePicture) {
  const ScreenArea area{100, 0, 300, 150};
  EXPECT_EQ(pixelAt(101.4, 1.5, area, 200, 100), (GamePixel{0, 1}));
  EXPECT_EQ(pixelAt(399.5, 75, area, 200, 100), (GamePixel{199, 50}));
  EXPECT_EQ(pixelAt(20, 900, area, 200, 100), (GamePixel{0, 99}));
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
