#include "sound/listening.hpp"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <fstream>
#include <numbers>
#include <stdexcept>

namespace xge::test {
namespace {

constexpr double turn = 2 * std::numbers::pi;

std::size_t samplesIn(double seconds) { return static_cast<std::size_t>(std::lround(seconds * sampleRate)); }

}  // namespace

std::string gameWith(std::string_view sounds, std::string_view state, int framerate,
                     std::string_view otherStates) {
  return fmt::format(
      "<game><window name='Sound'><width>64</width><height>64</height><background>color.black</background>"
      "<fullscreen>false</fullscreen><framerate>{}</framerate></window>"
      "<variables><variable name='beat'>0.25</variable></variables><sounds>{}</sounds>"
      "<objects><object name='dot'><sprite><circle><radius>4</radius></circle></sprite>"
      "<position><x>0</x><y>0</y></position></object></objects>"
      "<states><state name='main'><shows><show object='dot' /></shows>{}</state>{}</states></game>",
      framerate, sounds, state, otherStates);
}

Listener::Listener(const std::vector<Sound>& sounds) : clips(sounds) { clips.decodeAll(); }

void Listener::wait(double seconds) {
  std::vector<Sample> samples(samplesIn(seconds));
  mixer.mix(samples);
  for (const Sample sample : samples) {
    if (mixed_++ < Mixer::delay) continue;
    left.push_back(sample.left);
    right.push_back(sample.right);
  }
}

Signal heardAlone(const Sound& sound, double seconds) {
  Listener listener({sound});
  listener.mixer.play(0);
  listener.wait(seconds + static_cast<double>(Mixer::delay) / sampleRate);
  return listener.left;
}

Signal readWav(const std::string& file) {
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, decltype(&sf_close)> wav(sf_open(file.c_str(), SFM_READ, &info), sf_close);
  if (!wav || info.format != (SF_FORMAT_WAV | SF_FORMAT_PCM_16) || info.channels != 2 ||
      info.samplerate != sampleRate) {
    throw std::runtime_error(file + " is not the WAV file that was expected");
  }
  Signal left;
  for (std::array<float, 2> pair{}; sf_readf_float(wav.get(), pair.data(), 1) == 1;) left.push_back(pair[0]);
  return left;
}

Signal readDeviceFile(const std::filesystem::path& file) {
  std::ifstream bytes(file, std::ios::binary);
  Signal left;
  for (Sample sample; bytes.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
    if (sample.left != 0 || !left.empty()) left.push_back(sample.left);
  }
  return left;
}

Stretch between(Stretch signal, double fromSeconds, double toSeconds) {
  if (samplesIn(toSeconds) > signal.size()) throw std::out_of_range("the signal is too short");
  return signal.first(samplesIn(toSeconds)).subspan(samplesIn(fromSeconds));
}

double peakOf(Stretch signal) {
  float peak = 0;
  for (const float value : signal) peak = std::isnan(value) ? INFINITY : std::max(peak, std::abs(value));
  return peak;
}

double steepestStep(Stretch signal) {
  float steepest = 0;
  for (std::size_t i = 1; i < signal.size(); ++i) {
    steepest = std::max(steepest, std::abs(signal[i] - signal[i - 1]));
  }
  return steepest;
}

double pitchOf(Stretch signal) {
  std::vector<double> rises;
  for (std::size_t i = 1; i < signal.size(); ++i) {
    if (signal[i - 1] >= 0 || signal[i] < 0) continue;
    rises.push_back(static_cast<double>(i) - signal[i] / (signal[i] - signal[i - 1]));
  }
  return rises.size() < 2
             ? 0
             : sampleRate * static_cast<double>(rises.size() - 1) / (rises.back() - rises.front());
}

double strengthAt(Stretch signal, double hertz) {
  std::complex<double> sum;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    sum +=
        static_cast<double>(signal[i]) * std::polar(1.0, turn * hertz * static_cast<double>(i) / sampleRate);
  }
  return 2 * std::abs(sum) / static_cast<double>(signal.size());
}

std::vector<std::size_t> onsetsOf(Stretch signal) {
  constexpr std::size_t shortestSilence = 50;
  std::vector<std::size_t> onsets;
  std::size_t silent = shortestSilence;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    // A wave's own first sample is 0.
    if (signal[i] != 0 && silent >= shortestSilence) onsets.push_back(i - 1);
    silent = signal[i] == 0 ? silent + 1 : 0;
  }
  return onsets;
}

double slopeOfSine(double hertz, double height) { return height * turn * hertz / sampleRate; }

}  // namespace xge::test
