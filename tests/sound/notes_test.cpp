#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "sound/listening.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

Signal heard(std::string_view wave, std::string_view content, double seconds = 1) {
  const Game game =
      gameFromText(gameWith(fmt::format("<sound name='s' wave='{}'>{}</sound>", wave, content)));
  return heardAlone(game.sounds().at(0), seconds);
}

TEST(Notes, HaveThePitchThatIsWritten) {
  const std::vector<std::pair<std::string, double>> pitches{
      {"A4", 440},      {"a4", 440},      {" A5 ", 880},    {"C4", 261.626},      {"c#4", 277.183},
      {"Db4", 277.183}, {"bb3", 233.082}, {"BB3", 233.082}, {"b3", 246.942},      {"Cb4", 246.942},
      {"B#3", 261.626}, {"C0", 16.352},   {"B9", 15804.27}, {"F\u266f2", 92.499}, {"1234.5", 1234.5}};
  for (const auto& [name, hertz] : pitches) {
    const Signal signal = heard("sine", fmt::format("<note pitch='{}'>1</note>", name));
    EXPECT_NEAR(pitchOf(between(signal, 0.01, 0.99)), hertz, hertz * 1e-4) << name;
  }
}

TEST(Notes, EachWaveHasItsHarmonicsAndItsVolume) {
  using std::numbers::pi;
  const std::map<std::string, std::array<double, 3>> harmonics{
      {"sine", {1, 0, 0}},
      {"square", {4 / pi, 0, 4 / pi / 3}},
      {"sawtooth", {2 / pi, 1 / pi, 2 / pi / 3}},
      {"triangle", {8 / pi / pi, 0, 8 / pi / pi / 9}}};
  for (const auto& [wave, strengths] : harmonics) {
    SCOPED_TRACE(wave);
    const Signal signal = heard(wave, "<volume>0.5</volume><note pitch='100'>1</note>");
    EXPECT_NEAR(peakOf(signal), 0.5, 0.003);
    for (int n = 1; n <= 3; ++n) {
      EXPECT_NEAR(strengthAt(between(signal, 0.1, 0.9), 100 * n), 0.5 * strengths[n - 1], 1e-3);
    }
  }
}

TEST(Notes, AreSquareAtThreeTenthsByDefaultAndMayNameTheirOwnWave) {
  const Game game = gameFromText(
      gameWith("<sound name='s'><note pitch='100'>1</note><note pitch='100' wave='sine'>1</note></sound>"));
  const Signal signal = heardAlone(game.sounds().at(0), 2);
  EXPECT_NEAR(peakOf(signal), 0.3, 1e-6);
  EXPECT_NEAR(strengthAt(between(signal, 0.1, 0.9), 300), 0.4 / std::numbers::pi, 1e-3);
  EXPECT_NEAR(strengthAt(between(signal, 1.1, 1.9), 300), 0, 1e-4);
}

TEST(Notes, AtFullVolumeAreNotTurnedDown) {
  EXPECT_EQ(peakOf(between(heard("square", "<volume>1</volume><note pitch='A4'>1</note>"), 0.5, 0.6)), 1);
}

TEST(Notes, HighOnesDoNotAlias) {
  // The 15th harmonic of 3,100 Hz folds down to 1,500 Hz. These are its heights in waves with sharp corners.
  for (const auto& [wave, sharp] : {std::pair("square", 0.085), {"sawtooth", 0.042}, {"triangle", 0.0036}}) {
    const Signal signal = heard(wave, "<volume>1</volume><note pitch='3100'>1</note>");
    EXPECT_LT(strengthAt(between(signal, 0.1, 0.9), 1500), sharp / 100) << wave;
  }
}

TEST(Notes, GlideByEvenSemitones) {
  const Signal signal = heard("sine", "<note pitch='A3' to='A5'>2</note>", 2);
  for (const double time : {0.1, 0.5, 1.0, 1.9}) {
    const double hertz = 220 * std::exp2(time);
    EXPECT_NEAR(pitchOf(between(signal, time - 0.02, time + 0.02)), hertz, hertz * 0.003);
  }
}

TEST(Notes, AndRestsLastAsLongAsTheirExpressionsSay) {
  const Signal signal = heard("square",
                              "<rest>beat / 2</rest><note pitch='A4'>beat</note><note pitch='A5'>0</note>"
                              "<rest>0.1</rest><note pitch='A4'>beat</note>");
  EXPECT_THAT(onsetsOf(signal), testing::ElementsAre(6000, 22800));
  EXPECT_GT(peakOf(between(signal, 0.724, 0.725)), 0);
  EXPECT_EQ(peakOf(between(signal, 0.725, 1)), 0);
}

TEST(Notes, ATuneKeepsItsTempo) {
  std::string tune;
  for (int note = 0; note < 700; ++note) tune += "<note pitch='A4'>1 / 70</note>";
  EXPECT_EQ(gameFromText(gameWith("<sound name='s'>" + tune + "</sound>")).sounds().at(0).length,
            10 * sampleRate);
}

TEST(Notes, StartAndEndWithoutClicks) {
  // Each is cut off at the top of its wave.
  const Signal signal = heard("sine",
                              "<volume>1</volume><note pitch='50'>0.105</note><note pitch='50'>0.015</note>"
                              "<rest>0.1</rest><note pitch='50'>0.005</note>");
  EXPECT_LT(steepestStep(signal), slopeOfSine(50, 1) + 1.0 / rampLength);
}

TEST(Noise, IsWhiteUnlessAPitchColoursIt) {
  const auto brightness = [](const Signal& signal) {
    double low = 0;
    double high = 0;
    for (int band = 0; band < 40; ++band) {
      low += strengthAt(signal, 100 + 5 * band);
      high += strengthAt(signal, 5000 + 5 * band);
    }
    return high / low;
  };
  const Signal white = heard("noise", "<note>0.25</note>", 0.25);
  EXPECT_NEAR(peakOf(white), 0.3, 0.003);
  EXPECT_NEAR(brightness(white), 1, 0.4);
  EXPECT_LT(brightness(heard("noise", "<note pitch='C3'>0.25</note>", 0.25)), 0.02);
  EXPECT_GT(brightness(heard("noise", "<note pitch='C7'>0.25</note>", 0.25)), 0.4);
}

}  // namespace
}  // namespace xge::test
