#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sound/mixer.hpp"

namespace xge::test {

/// One channel at `sampleRate`.
using Signal = std::vector<float>;
using Stretch = std::span<const float>;

/// A game with these sounds, the global `beat` of 0.25, and one state that has these children.
std::string gameWith(std::string_view sounds, std::string_view state = "", int framerate = 60,
                     std::string_view otherStates = "");

/// A mixer, and all that has come out of it with its delay taken off.
class Listener {
public:
  explicit Listener(const std::vector<Sound>& sounds);

  void wait(double seconds);

  Clips clips;
  Mixer mixer{clips};
  Signal left, right;

private:
  std::size_t mixed_ = 0;
};

/// The left channel of a sound that is played once, alone.
Signal heardAlone(const Sound& sound, double seconds);

/// The left channel of a file that must be 16-bit stereo at `sampleRate`, as libsndfile reads it.
Signal readWav(const std::string& file);
/// The left channel of what SDL's `disk` driver has written so far, from the first sound on.
Signal readDeviceFile(const std::filesystem::path& file);

Stretch between(Stretch signal, double fromSeconds, double toSeconds);
double peakOf(Stretch signal);
/// The largest difference between neighbours, which is what a click is.
double steepestStep(Stretch signal);
/// In hertz, from where it rises through zero.
double pitchOf(Stretch signal);
/// The height of the sine wave of this frequency within it.
double strengthAt(Stretch signal, double hertz);
/// Where each sound begins after a silence.
std::vector<std::size_t> onsetsOf(Stretch signal);
/// The steepest step of a sine wave.
double slopeOfSine(double hertz, double height);

}  // namespace xge::test
