// A game's sounds, and writing a run's as a WAV file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace xge {

/// Samples a second. Every sound is measured and mixed at this rate.
constexpr int sampleRate = 48'000;

/// One moment of sound, from -1 to 1.
struct Sample {
  float left = 0;
  float right = 0;
};

enum class Wave : std::uint8_t { square, triangle, sawtooth, sine, noise, silence };

/// A `<note>`, or with `Wave::silence` a `<rest>`.
struct Note {
  Wave wave = Wave::square;
  double from = 0;           ///< In hertz; 0 for white noise and for a rest.
  double to = 0;             ///< Where the pitch has glided to by the end.
  std::uint32_t length = 0;  ///< In samples; at least 1.
};

/// Notes or a file. Nothing is synthesised or decoded until it is to be heard.
struct Sound {
  std::string name;
  double volume = 0.3;
  std::uint32_t length = 0;  ///< In samples; at least 1.
  std::vector<Note> notes;
  std::shared_ptr<const std::string> file;  ///< The bytes of a WAV or Ogg file, or null.
};

/// Writes the sound of a run as 16-bit stereo PCM, a frame at a time. Each member throws `Error` on failure,
/// and an earlier file stays as it was until `finish` succeeds.
class WavWriter {
public:
  /// The file lasts exactly `frames` frames. Throws if that is more than a WAV file can hold.
  WavWriter(const std::filesystem::path& file, const std::vector<Sound>& sounds, int framesPerSecond,
            std::uint64_t frames);
  ~WavWriter();

  /// The next frame: the sounds that it asked for, and the music of the state that it ended in.
  void add(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music);

  /// Frames that were never added have no music and start no sound.
  void finish();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
