#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sndfile.h>

#include <cmath>
#include <numbers>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "sound/listening.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

constexpr int plainWav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

std::string saved(int format, int rate, int channels, const std::vector<float>& values) {
  const ScratchFolder folder;
  SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
  SNDFILE* const file = sf_open((folder / "sound").string().c_str(), SFM_WRITE, &info);
  if (file == nullptr) throw std::runtime_error(sf_strerror(nullptr));
  sf_write_float(file, values.data(), static_cast<sf_count_t>(values.size()));
  sf_close(file);
  return readFile(folder / "sound");
}

/// A cosine of height 0.5 in each channel, so that it starts and ends far from silence.
std::string savedTones(int format, int rate, const std::vector<double>& hertz, double seconds = 0.5) {
  std::vector<float> values;
  for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
    for (const double each : hertz) {
      values.push_back(0.5 * std::cos(2 * std::numbers::pi * each * frame / rate));
    }
  }
  return saved(format, rate, static_cast<int>(hertz.size()), values);
}

std::string gameOfFile() { return gameWith("<sound name='s'><volume>1</volume><path>s.wav</path></sound>"); }

Sound soundOf(const std::string& bytes) {
  return gameFromText(gameOfFile(), {{"s.wav", bytes}}).sounds().at(0);
}

std::string problemsOf(const Files& files, const std::string& game = gameOfFile()) {
  return textOf(loadGame(game, "game.xml", *memoryAssets(files)).diagnostics);
}

TEST(SoundFiles, KeepTheirPitchVolumeAndLengthInEveryFormat) {
  struct Kind {
    int format, rate, channels;
  };
  constexpr int wav = SF_FORMAT_WAV;
  for (const Kind kind : std::vector<Kind>{{plainWav, 48000, 1},
                                           {plainWav, 44100, 2},
                                           {plainWav, 1000, 1},
                                           {plainWav | SF_ENDIAN_BIG, 32000, 1},
                                           {wav | SF_FORMAT_PCM_U8, 11025, 1},
                                           {wav | SF_FORMAT_PCM_32, 384000, 1},
                                           {wav | SF_FORMAT_FLOAT, 96000, 2},
                                           {wav | SF_FORMAT_DOUBLE, 22050, 1},
                                           {wav | SF_FORMAT_ULAW, 8000, 1},
                                           {wav | SF_FORMAT_ALAW, 8000, 1},
                                           {wav | SF_FORMAT_IMA_ADPCM, 22050, 1},
                                           {wav | SF_FORMAT_MS_ADPCM, 22050, 2},
                                           {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 48000, 6},
                                           {SF_FORMAT_RF64 | SF_FORMAT_PCM_24, 88200, 2},
                                           {vorbis, 44100, 2},
                                           {SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000, 1}}) {
    SCOPED_TRACE(fmt::format("format {:x} at {}", kind.format, kind.rate));
    const Sound sound = soundOf(savedTones(kind.format, kind.rate, std::vector<double>(kind.channels, 300)));
    EXPECT_NEAR(sound.length, 24000, 3000) << "only a last block of ADPCM may add to it";
    const Signal signal = heardAlone(sound, 0.7);
    EXPECT_NEAR(pitchOf(between(signal, 0.05, 0.45)), 300, 0.1);
    EXPECT_NEAR(strengthAt(between(signal, 0.05, 0.45), 300), 0.5, 0.02);
    EXPECT_EQ(peakOf(between(signal, 0.6, 0.7)), 0);
  }
}

TEST(SoundFiles, StereoStaysApartAndWhatIsTooHighDoesNotFoldDown) {
  Listener listener({soundOf(savedTones(plainWav, 96000, {300, 40000}))});
  listener.mixer.play(0);
  listener.wait(0.5);
  EXPECT_NEAR(peakOf(between(listener.left, 0.1, 0.4)), 0.5, 1e-3);
  EXPECT_LT(peakOf(between(listener.right, 0.1, 0.4)), 1e-3);
}

TEST(SoundFiles, StartEndAndLoopWithoutAClick) {
  for (const auto& [rate, seconds] : {std::pair(48000, 0.1), {44100, 0.02}, {44100, 1.5}, {4000, 3.0}}) {
    SCOPED_TRACE(rate);
    const Sound sound = soundOf(savedTones(plainWav, rate, {100}, seconds));
    EXPECT_LT(steepestStep(heardAlone(sound, seconds + 0.1)), slopeOfSine(100, 0.5) + 0.5 / rampLength);
    Listener listener({sound});
    listener.mixer.setMusic(0);
    listener.wait(3 * seconds);
    double worst = 0;
    for (std::size_t i = rampLength; i < listener.left.size(); ++i) {
      worst = std::max(worst, std::abs(listener.left[i] - 0.5 * std::cos(2 * std::numbers::pi * i / 480)));
    }
    EXPECT_LT(worst, 1e-3);
  }
}

TEST(SoundFiles, OddButPlayableOnesPlay) {
  std::string streamed = savedTones(plainWav, 44100, {300});
  streamed.replace(4, 4, "\xff\xff\xff\xff").replace(40, 4, "\xff\xff\xff\xff");
  EXPECT_EQ(soundOf(streamed).length, 24000);
  EXPECT_EQ(soundOf(savedTones(vorbis, 44100, {300}) + "TAG" + std::string(125, ' ')).length, 24000);
  for (const int rate : {1000, 44100, 384000}) {
    EXPECT_GT(peakOf(heardAlone(soundOf(saved(plainWav, rate, 1, {0.5F})), 0.1)), 0)
        << "of one sample, at " << rate;
  }
  std::vector<float> wild(4000, 1e30F);
  wild[1000] = NAN;
  wild[2000] = -INFINITY;
  EXPECT_LE(peakOf(heardAlone(soundOf(saved(SF_FORMAT_WAV | SF_FORMAT_FLOAT, 44100, 1, wild)), 0.1)), 1);
}

TEST(SoundFiles, BadOnesAreLoadErrors) {
  const std::string wav = savedTones(plainWav, 44100, {300});
  const std::string ogg = savedTones(vorbis, 44100, {300});
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "the file is empty"},
      {"ID3 and some music", "it is not a WAV or Ogg file"},
      {wav.substr(0, 1000), "it is cut short, at 1000 of its 44144 bytes"},
      {std::string(wav).replace(12, 4, "junk"), "it is damaged"},
      {"RIFF", "it is damaged"},
      {ogg.substr(0, ogg.size() - 10), "it is cut short"},
      {std::string(ogg).replace(ogg.size() - 20, 4, "oops"),
       "it is damaged, in the part that starts at byte"},
      {ogg + ogg, "it holds several streams"},
      {saved(plainWav, 44100, 1, {}), "it holds no samples"},
      {saved(plainWav, 10, 1, {0}), "it has 10 samples a second"},
      {saved(plainWav, 8000, 9, std::vector<float>(9)), "it has 9 channels, past the limit of 8"}};
  for (const auto& [bytes, message] : cases) {
    EXPECT_THAT(problemsOf({{"s.wav", bytes}}), HasSubstr("error: cannot use 's.wav': " + message));
  }
}

TEST(SoundFiles, CountOnceEachTowardsTheLimit) {
  const std::string bytes = saved(plainWav, 1000, 1, std::vector<float>(700'000));
  const Files files{{"a.wav", bytes}, {"b.wav", bytes}};
  const std::string twice =
      "<sound name='a'><path>a.wav</path></sound><sound name='b'><path>a.wav</path></sound>";
  EXPECT_EQ(problemsOf(files, gameWith(twice)), "");
  EXPECT_THAT(problemsOf(files, gameWith(twice + "<sound name='c'><path>b.wav</path></sound>")),
              HasSubstr("'b.wav': with it, the game's sound files pass the limit of 1200 seconds in all"));
}

TEST(SoundFiles, MangledOnesAreRefusedOrPlayable) {
  const std::string whole = savedTones(plainWav, 22050, {300, 400}, 0.02);
  std::minstd_rand chance(1);
  int played = 0;
  for (int round = 0; round < 300; ++round) {
    std::string bytes = whole;
    bytes[chance() % 44] = static_cast<char>(chance());
    const auto game = loadGame(gameOfFile(), "game.xml", *memoryAssets({{"s.wav", bytes}})).game;
    if (!game) continue;
    ++played;
    EXPECT_LE(peakOf(heardAlone(game->sounds().at(0), 0.05)), 1);
  }
  EXPECT_GT(played, 20);
}

}  // namespace
}  // namespace xge::test
