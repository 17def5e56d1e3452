#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/workspace.hpp"
#include "sound/listening.hpp"

namespace xge::test {
namespace {

constexpr std::string_view sounds =
    "<sound name='blip'><note pitch='A5'>0.01</note></sound>"
    "<sound name='hum' wave='sine'><volume>0.5</volume><note pitch='105'>10</note></sound>";
constexpr std::string_view keys =
    "<inputs><input button='a'><play sound='blip' /><play sound='blip' /></input>"
    "<input button='h'><play sound='hum' /></input></inputs>";

class SavingSound : public Workspace {
public:
  Signal record(const std::string& game, const std::string& script) const {
    write("game.xml", game);
    write("run.play", script);
    const Outcome outcome = xge({"sim", "game", "--play", "run.play", "--wav", "run.wav"});
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(outcome.err, "");
    return readWav((folder / "run.wav").string());
  }
};

TEST_F(SavingSound, EachSoundStartsAtItsFramesTimeAtAnyFrameRate) {
  for (const int framerate : {60, 7, 59, 144}) {
    SCOPED_TRACE(framerate);
    const Signal signal =
        record(gameWith(sounds, keys, framerate), "tap a\nwait 9\ntap a\nwait 290\ntap a\nwait 9");
    const auto timeOf = [&](int frames) { return std::lround(1.0 * frames * sampleRate / framerate); };
    EXPECT_THAT(onsetsOf(signal), testing::ElementsAre(0, timeOf(10), timeOf(301)));
    EXPECT_EQ(signal.size(), timeOf(311));
    EXPECT_NEAR(peakOf(signal), 0.3, 1e-4);
  }
}

TEST_F(SavingSound, ATailIsFadedOutAtTheEnd) {
  const Signal signal = record(gameWith(sounds, keys), "tap h\nwait 14");
  EXPECT_NEAR(pitchOf(between(signal, 0.01, 0.24)), 105, 0.01);
  EXPECT_NEAR(peakOf(between(signal, 0.235, 0.245)), 0.5, 1e-3);
  EXPECT_LT(steepestStep(signal), slopeOfSine(105, 0.5) + 0.5 / rampLength);
  EXPECT_EQ(signal.back(), 0);
}

TEST_F(SavingSound, MusicFollowsTheStateOnTop) {
  const std::string game = gameWith(
      sounds, "<inputs><input button='n'><push state='same' /></input></inputs><music sound='hum' />", 60,
      "<state name='same'><shows><show object='dot' /></shows>"
      "<inputs><input button='n'><push state='quiet' /></input></inputs><music sound='hum' /></state>"
      "<state name='quiet'><shows><show object='dot' /></shows>"
      "<inputs><input button='n'><pop /></input></inputs></state>");
  const Signal unbroken = record(game, "wait 60");
  const Signal signal = record(game, "wait 7\ntap n\nwait 22\ntap n\nwait 29\ntap n\nwait 29");
  EXPECT_TRUE(std::ranges::equal(between(signal, 0, 0.5), between(unbroken, 0, 0.5)));
  EXPECT_EQ(peakOf(between(signal, 0.505, 1)), 0);
  EXPECT_TRUE(std::ranges::equal(between(signal, 1, 1.4), between(unbroken, 0, 0.4)));
}

TEST_F(SavingSound, ManyLoudSoundsNeitherClipNorWrap) {
  std::string loud;
  std::string plays;
  for (int i = 0; i < 50; ++i) {
    loud +=
        fmt::format("<sound name='s{}' wave='sine'><volume>1</volume><note pitch='100'>1</note></sound>", i);
    plays += fmt::format("<play sound='s{}' />", i);
  }
  const Signal signal =
      record(gameWith(loud, "<inputs><input button='a'>" + plays + "</input></inputs>"), "tap a\nwait 29");
  EXPECT_NEAR(peakOf(signal), 0.95, 0.04);
  EXPECT_LT(steepestStep(signal), 0.1);
}

TEST_F(SavingSound, ASilentOrEmptyOrHaltedRunHasItsLength) {
  EXPECT_EQ(record(gameWith(""), "wait 6"), Signal(4800));
  EXPECT_EQ(record(gameWith(sounds), ""), Signal());
  writeHaltingGame("halt.xml");
  EXPECT_TRUE(
      ended(xge({"sim", "halt", "--frames", "6", "--wav", "halt.wav", "--gif", "halt.gif"}), 1, "halted"));
  EXPECT_EQ(readWav((folder / "halt.wav").string()).size(), 4800);
  EXPECT_THAT(read("halt.gif"), testing::StartsWith("GIF"));
}

TEST_F(SavingSound, WhatCannotBeWrittenIsRefusedAndNothingIsLost) {
  write("game.xml", gameWith(sounds));
  write("old.wav", "earlier");
  for (const char* frames : {"1342178", "18446744073709551615"}) {
    EXPECT_TRUE(ended(xge({"sim", "game", "--frames", frames, "--wav", "old.wav"}), 1,
                      "a WAV file holds at most 4 GiB, which is 1342177 frames of this game"));
  }
  EXPECT_TRUE(ended(xge({"sim", "game", "--wav", "game.xml"}), 1, "would be overwritten"));
  EXPECT_TRUE(ended(xge({"sim", "game", "--wav", "no/run.wav"}), 1, "cannot write 'no/run.wav'"));
  const std::string withLittleRoom = "trap '' XFSZ; ulimit -f 64; \"$0\" sim game --frames 600 --wav old.wav";
  EXPECT_TRUE(
      ended(run({"sh", "-c", withLittleRoom, XGE_PROGRAM}, folder.path()), 1, "cannot write 'old.wav'"));
  EXPECT_EQ(read("old.wav"), "earlier");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

}  // namespace
}  // namespace xge::test
