#include "cli/playing.hpp"

namespace xge::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using Starting = Workspace;

TEST_F(Starting, WithNoDisplayItSaysSoAfterItsChoices) {
  const std::string firstParser(xmlParserNames().front());
  const std::string lastParser(xmlParserNames().back());
  const Outcome outcome = xge({"-wSDL2", "--xml", lastParser, "--seed", "7"});
  EXPECT_TRUE(ended(outcome, 1, "there is no display"));
  EXPECT_THAT(outcome.out,
              ContainsRegex("^game: .*/games/pong.xml\nwindow: sdl2\nxml: " + lastParser + "\nseed: 7\n$"));
  EXPECT_THAT(xge({"-gbreakout"}).out,
              ContainsRegex("/breakout.xml\nwindow: sdl2\nxml: " + firstParser + "\nseed: [0-9]+\n$"));
  EXPECT_NE(xge({}).out, xge({}).out);
}

TEST_F(Starting, WhatIsWrongIsRefusedBeforeAWindowOpens) {
  EXPECT_TRUE(ended(xge({"-w", "allegro"}), 2, "no window library named 'allegro'; it has: sdl2"));
  EXPECT_TRUE(ended(xge({"pnog"}), 1, "did you mean 'pong'?"));
  EXPECT_TRUE(ended(xge({"--record", "no/run.play"}), 1, "cannot write 'no/run.play'"));
  write("run.play", "tap spcae\n");
  EXPECT_TRUE(ended(xge({"--replay", "run.play"}), 1, "run.play:1:5: "));
  EXPECT_TRUE(ended(xge({"--record", "run.play"}), 1, "there is no display"));
  EXPECT_EQ(read("run.play"), "tap spcae\n");
}

TEST_F(Playing, AReplayThatFailsExitsWithOne) {
  write("walk.play", "tap d\nexpect box.x == 0");
  EXPECT_TRUE(ended(run(onScreen({"walk", "--replay", "walk.play"}), folder.path()), 1, "but box.x is 4"));
}

TEST_F(Playing, AnUnknownWayToDrawIsRefused) {
  wayToDraw = "crayons";
  EXPECT_TRUE(ended(run(onScreen({"walk"}), folder.path()), 1, "'pixels' or 'triangles', not 'crayons'"));
}

TEST_F(Playing, AHaltIsRecorded) {
  writeHaltingGame("halt.xml");
  EXPECT_TRUE(ended(run(onScreen({"halt", "--record", "halt.play"}), folder.path()), 1, "the game halted"));
  EXPECT_THAT(read("halt.play"), HasSubstr("\nwait 1\nexpect state walking\n"));
}

}  // namespace
}  // namespace xge::test
