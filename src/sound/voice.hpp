#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sound/oscillator.hpp"
#include "xge/sound.hpp"

namespace xge {

/// How long a note or a file takes to rise from silence, and to fall back to it: 2 ms.
constexpr std::uint32_t rampLength = sampleRate / 500;
/// How long a voice that is cut short takes to fade: 5 ms.
constexpr std::uint32_t fadeLength = sampleRate / 200;

/// One playing of one sound.
class Voice {
public:
  Voice() = default;
  /// `clip` is the sound's file, decoded; it and the sound must outlive the voice.
  Voice(const Sound& sound, std::span<const Sample> clip, bool loops, std::uint32_t noiseSeed);

  /// Null once it is over.
  const Sound* sound() const { return sound_; }
  bool loops() const { return loops_; }
  /// Whether it is playing and has not been stopped.
  bool goesOn() const { return sound_ != nullptr && !fading_; }
  /// How many samples it has played.
  std::uint64_t age() const { return age_; }

  /// Fades it out.
  void stop();

  /// Adds its next samples to `out`. `scratch` is at least as long.
  void addTo(std::span<Sample> out, std::span<Sample> scratch);

private:
  // A part is a note, or the whole of a file.
  std::uint32_t partLength() const;
  void startPart(std::size_t part);
  void addPiece(std::span<const Sample> piece, std::span<Sample> out) const;

  const Sound* sound_ = nullptr;
  std::span<const Sample> clip_;
  Oscillator oscillator_;
  std::uint64_t age_ = 0;
  std::size_t part_ = 0;
  std::uint32_t place_ = 0;  ///< In the part.
  std::uint32_t fadeLeft_ = 0;
  std::uint32_t noiseSeed_ = 0;
  bool loops_ = false;
  bool fading_ = false;
};

}  // namespace xge
