#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace xge::net {

/// Remembers the frame of each sound, so that it plays once however often its frame does. A correction often
/// moves a sound by a few frames, and it is then still the same sound.
class SoundLedger {
public:
  explicit SoundLedger(std::uint64_t mostShift) : mostShift_(mostShift) {}

  void hear(std::uint64_t frame, std::span<const std::uint32_t> sounds);
  /// The frames after this one are about to be played again.
  void rewindTo(std::uint64_t frame);
  /// No frame up to this one will be played again.
  void forgetUpTo(std::uint64_t frame);

  /// Each once.
  std::vector<std::uint32_t> takeNew() { return std::exchange(new_, {}); }

private:
  struct Entry {
    std::uint64_t frame = 0;
    std::uint32_t sound = 0;
    bool isTaken = true;  ///< By a frame as it now stands.
  };

  std::uint64_t mostShift_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> new_;
};

}  // namespace xge::net
