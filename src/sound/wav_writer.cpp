#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/files.hpp"
#include "sound/mixer.hpp"
#include "xge/diagnostic.hpp"
#include "xge/sound.hpp"

namespace xge {
namespace {

constexpr std::uint32_t sampleBytes = 4;
constexpr std::uint32_t headerBytesCounted = 36;
constexpr std::uint64_t mostSamples = (0xffff'ffffU - headerBytesCounted) / sampleBytes;

/// Appends a number with its low byte first.
void append(std::string& bytes, std::uint32_t number, int size) {
  for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> (8 * byte));
}

/// It is complete from the start, so the file may be a pipe; libsndfile has to seek back to write one.
std::string headerFor(std::uint32_t samples) {
  std::string bytes = "RIFF";
  append(bytes, headerBytesCounted + samples * sampleBytes, 4);
  bytes += "WAVEfmt ";
  append(bytes, 16, 4);  // The size of this chunk.
  append(bytes, 1, 2);   // PCM.
  append(bytes, 2, 2);   // Channels.
  append(bytes, sampleRate, 4);
  append(bytes, sampleRate * sampleBytes, 4);
  append(bytes, sampleBytes, 2);
  append(bytes, 16, 2);  // Bits.
  bytes += "data";
  append(bytes, samples * sampleBytes, 4);
  return bytes;
}

}  // namespace

struct WavWriter::Parts {
  Parts(const std::filesystem::path& path, const std::vector<Sound>& sounds, int itsRate,
        std::uint64_t frames)
      : file(path), clips(sounds), framesPerSecond(itsRate), length(endOf(frames)) {}

  /// Each frame is timed from the start, so rounding never adds up to a drift.
  std::uint64_t endOf(std::uint64_t frames) const {
    return (frames * sampleRate + framesPerSecond / 2) / framesPerSecond;
  }

  void mixUpTo(std::uint64_t end) {
    while (mixed < end) {
      const auto piece = std::span(samples).first(std::min<std::uint64_t>(samples.size(), end - mixed));
      mixer.mix(piece);
      const std::size_t early =
          std::min<std::uint64_t>(piece.size(), Mixer::delay - std::min<std::uint64_t>(mixed, Mixer::delay));
      write(piece.subspan(early), length + Mixer::delay - mixed - early);
      mixed += piece.size();
    }
  }

  /// The last of the file's samples fade out.
  void write(std::span<const Sample> piece, std::uint64_t samplesLeft) {
    bytes.resize(piece.size() * sampleBytes);
    char* next = bytes.data();
    for (const Sample sample : piece) {
      --samplesLeft;
      const float scale =
          samplesLeft >= fadeLength ? 32767 : 32767 * (static_cast<float>(samplesLeft) / fadeLength);
      for (const float value : {sample.left, sample.right}) {
        const auto level = static_cast<std::uint32_t>(std::lrint(value * scale));
        *next++ = static_cast<char>(level);
        *next++ = static_cast<char>(level >> 8U);
      }
    }
    file.write(bytes);
  }

  /// A write that fails leaves a gap, so nothing after it may put the file in place of an earlier one.
  template <typename Task>
  void whileOpen(Task task) {
    if (!std::exchange(isOpen, false)) throw Error("the WAV file is already finished, or has failed");
    task();
    isOpen = true;
  }

  FileWriter file;
  Clips clips;
  Mixer mixer{clips};
  std::uint64_t framesPerSecond;
  std::uint64_t length;
  std::uint64_t framesAdded = 0;
  std::uint64_t mixed = 0;
  std::array<Sample, 1024> samples{};
  std::string bytes;
  bool isOpen = true;
};

WavWriter::WavWriter(const std::filesystem::path& file, const std::vector<Sound>& sounds, int framesPerSecond,
                     std::uint64_t frames) {
  if (framesPerSecond < 1) {
    throw Error(fmt::format("cannot write '{}': it needs a frame rate", file.string()));
  }
  const std::uint64_t mostFrames = mostSamples * static_cast<std::uint64_t>(framesPerSecond) / sampleRate;
  if (frames > mostFrames) {
    throw Error(
        fmt::format("cannot write '{}': a WAV file holds at most 4 GiB, which is {} frames of this game, "
                    "and the run has {}",
                    file.string(), mostFrames, frames));
  }
  parts_ = std::make_unique<Parts>(file, sounds, framesPerSecond, frames);
  parts_->file.write(headerFor(static_cast<std::uint32_t>(parts_->length)));
}

WavWriter::~WavWriter() = default;

void WavWriter::add(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music) {
  Parts& parts = *parts_;
  if (music) parts.clips.decode(*music);
  parts.mixer.setMusic(music);
  for (const std::uint32_t sound : started) {
    parts.clips.decode(sound);
    parts.mixer.play(sound);
  }
  parts.whileOpen([&] { parts.mixUpTo(std::min(parts.endOf(++parts.framesAdded), parts.length)); });
}

void WavWriter::finish() {
  if (parts_->mixed < parts_->length) parts_->mixer.setMusic(std::nullopt);
  parts_->whileOpen([&] {
    parts_->mixUpTo(parts_->length + Mixer::delay);
    parts_->file.finish();
  });
  parts_->isOpen = false;
}

}  // namespace xge
