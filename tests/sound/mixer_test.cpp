#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "sound/listening.hpp"
#include "xge/audio.hpp"

namespace xge::test {
namespace {

Sound tone(double hertz, double volume, double seconds = 2, Wave wave = Wave::sine) {
  const auto length = static_cast<std::uint32_t>(seconds * sampleRate);
  return {"tone", volume, length, {{wave, hertz, hertz, length}}};
}

TEST(Mixer, QuietSoundsAddUpUnchanged) {
  Listener listener({tone(200, 0.3), tone(500, 0.6)});
  listener.mixer.play(0);
  listener.mixer.play(1);
  listener.wait(1);
  EXPECT_NEAR(strengthAt(between(listener.left, 0.1, 0.9), 200), 0.3, 1e-5);
  EXPECT_NEAR(strengthAt(between(listener.left, 0.1, 0.9), 500), 0.6, 1e-5);
  EXPECT_EQ(listener.left, listener.right);
}

TEST(Mixer, LoudSoundsAreTurnedDownAndNotFlattened) {
  std::vector<Sound> sounds(20, tone(100, 1, 0.5));
  sounds.push_back(tone(1000, 0.3));
  Listener listener(sounds);
  for (std::uint32_t sound = 0; sound < sounds.size(); ++sound) listener.mixer.play(sound);
  listener.wait(2);
  EXPECT_LT(peakOf(listener.left), 1);
  EXPECT_GT(strengthAt(between(listener.left, 0.1, 0.4), 100), 0.9);
  EXPECT_LT(strengthAt(between(listener.left, 0.1, 0.4), 300), 0.001);
  EXPECT_NEAR(peakOf(between(listener.left, 1.5, 1.9)), 0.3, 1e-5) << "the level does not come back";
}

TEST(Mixer, NoPileOfSoundsPassesFullScale) {
  std::vector<Sound> sounds;
  sounds.reserve(100);
  for (int i = 0; i < 100; ++i) {
    sounds.push_back(tone(30 + 37 * i, 1, 0.002 * (i + 1), static_cast<Wave>(i % 5)));
  }
  Listener listener(sounds);
  std::minstd_rand chance(1);
  for (int burst = 0; burst < 400; ++burst) {
    for (auto count = chance() % 10 == 0 ? chance() % 150 : chance() % 2; count > 0; --count) {
      listener.mixer.play(chance() % 100);
    }
    listener.mixer.setMusic(chance() % 3);
    listener.wait(static_cast<double>(chance() % 1500) / sampleRate);
  }
  EXPECT_LE(peakOf(listener.left), 1);
  EXPECT_GT(peakOf(listener.left), 0.9);
}

TEST(Mixer, OneSoundTooManyStopsTheOldestButNeverTheMusic) {
  std::vector<Sound> sounds;
  for (std::size_t i = 0; i <= Mixer::mostVoices + 1; ++i) sounds.push_back(tone(100.0 * (i + 1), 0.02));
  Listener listener(sounds);
  listener.mixer.setMusic(0);
  for (std::uint32_t sound = 1; sound < sounds.size(); ++sound) {
    listener.wait(0.01);
    listener.mixer.play(sound);
  }
  listener.wait(1);
  for (std::size_t i = 0; i < sounds.size(); ++i) {
    EXPECT_NEAR(strengthAt(between(listener.left, 0.5, 1), 100.0 * (i + 1)), i == 1 ? 0 : 0.02, 1e-4) << i;
  }
}

TEST(Mixer, AStolenVoiceFadesOut) {
  Listener listener({tone(50, 0.2)});
  // A whole cycle apart, and at first a quarter, so that the oldest is stopped at the top of its wave.
  for (int copy = 0; copy < 12; ++copy) {
    listener.mixer.play(0);
    listener.wait(copy == 0 ? 0.025 : 0.02);
  }
  EXPECT_NEAR(peakOf(between(listener.left, 0.2, 0.24)), 0.2 * Mixer::mostOfOneSound, 0.1);
  EXPECT_LT(steepestStep(listener.left), slopeOfSine(50, 1) + 0.2 / rampLength);
}

TEST(Music, LoopsWithNoGapAndGoesOnWhenAskedForAgain) {
  const Sound tune = tone(440, 0.3, 0.125);
  const Signal once = heardAlone(tune, 0.125);
  Listener listener({tune});
  for (int frame = 0; frame < 60; ++frame) {
    listener.mixer.setMusic(0);
    listener.wait(1.0 / 60);
  }
  for (int lap = 0; lap < 7; ++lap) {
    EXPECT_TRUE(std::ranges::equal(between(listener.left, lap * 0.125, (lap + 1) * 0.125), once)) << lap;
  }
}

TEST(Music, ChangesAndStopsWithoutAClick) {
  Listener listener({tone(50, 0.5), tone(100, 0.5)});
  listener.mixer.setMusic(0);
  listener.wait(0.205);
  listener.mixer.setMusic(1);
  listener.wait(0.2025);
  listener.mixer.setMusic(std::nullopt);
  listener.wait(0.2);
  EXPECT_NEAR(pitchOf(between(listener.left, 0.22, 0.4)), 100, 0.01);
  EXPECT_LT(steepestStep(listener.left), slopeOfSine(150, 0.5) + 0.5 / fadeLength);
  EXPECT_EQ(peakOf(between(listener.left, 0.413, 0.6)), 0);
}

TEST(Mixer, GivesTheSameSamplesHoweverTheyAreAskedFor) {
  const auto inPiecesOf = [](int length) {
    Listener listener({tone(300, 1, 0.05, Wave::noise), tone(70, 1, 0.03, Wave::sawtooth)});
    listener.mixer.play(0);
    listener.mixer.setMusic(1);
    for (int at = 0; at < 7000; at += length) listener.wait(static_cast<double>(length) / sampleRate);
    return listener.left;
  };
  EXPECT_EQ(inPiecesOf(7), inPiecesOf(7000));
}

AudioDevice::Source deviceSource;

TEST(Speaker, PlaysEachRequestOnceAndOpensNoDeviceWithoutSounds) {
  const AudioBackend backend{"test", [](AudioDevice::Source source) {
                               deviceSource = std::move(source);
                               return std::make_unique<AudioDevice>();
                             }};
  Speaker({}, backend).play({}, std::nullopt);
  EXPECT_FALSE(deviceSource);

  Speaker speaker({tone(200, 0.3, 0.1), tone(500, 0.2)}, backend);
  speaker.play(std::array{0U}, 1);
  speaker.play({}, 1);
  Signal heard;
  std::array<Sample, 480> buffer{};
  for (int turn = 0; turn < 30; ++turn) {
    deviceSource(buffer);
    for (const Sample sample : buffer) heard.push_back(sample.left);
  }
  deviceSource = nullptr;
  EXPECT_NEAR(strengthAt(between(heard, 0.01, 0.09), 200), 0.3, 1e-4);
  EXPECT_NEAR(strengthAt(between(heard, 0.11, 0.3), 200), 0, 1e-4);
  EXPECT_NEAR(strengthAt(between(heard, 0.11, 0.3), 500), 0.2, 1e-4);
}

}  // namespace
}  // namespace xge::test
