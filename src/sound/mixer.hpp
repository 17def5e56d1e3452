#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "sound/clips.hpp"
#include "sound/limiter.hpp"
#include "sound/voice.hpp"

namespace xge {

/// Turns requests for sounds into samples. It never allocates or waits, so an audio callback can run it.
class Mixer {
public:
  /// How many sounds play at once, beside the music. One more stops the oldest.
  static constexpr std::size_t mostVoices = 32;
  /// The same for one sound, so that one which is asked for on every frame leaves room for the rest.
  static constexpr std::size_t mostOfOneSound = 4;
  /// How many samples after a request its sound comes out.
  static constexpr std::size_t delay = Limiter::delay;

  explicit Mixer(const Clips& clips) : clips_(clips) {}

  /// Does nothing if the sound is not ready.
  void play(std::uint32_t sound);
  /// Loops it from when it is ready, in place of any other. Music that is already playing goes on.
  void setMusic(std::optional<std::uint32_t> sound);
  /// Fades out the sounds and the music.
  void stopAll();

  /// Writes the next samples.
  void mix(std::span<Sample> out);

private:
  void makeRoomFor(const Sound& sound);
  bool start(std::uint32_t sound, bool loops);

  const Clips& clips_;
  /// With room for as many again that are fading out.
  std::array<Voice, 2 * (mostVoices + 1)> voices_{};
  std::array<Sample, 256> scratch_{};
  Limiter limiter_;
  std::optional<std::uint32_t> music_;
  bool musicStarted_ = false;
};

}  // namespace xge
