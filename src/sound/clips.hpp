#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "xge/sound.hpp"

namespace xge {

/// A game's sounds with their files decoded. One thread may decode while another plays what is ready.
class Clips {
public:
  explicit Clips(std::vector<Sound> sounds);

  const Sound& sound(std::uint32_t index) const { return sounds_[index]; }
  /// A sound of notes always is.
  bool isReady(std::uint32_t index) const { return !sounds_[index].file || clips_[clipOf_[index]].ready; }
  /// Of a sound that is ready. Empty for notes.
  std::span<const Sample> samples(std::uint32_t index) const;

  /// Makes a sound ready.
  void decode(std::uint32_t index);
  /// Makes every sound ready, the shortest first.
  void decodeAll();
  /// Makes decoding on another thread return soon.
  void cancel() { cancelled_ = true; }

private:
  struct Clip {
    std::vector<Sample> samples;
    std::atomic<bool> ready = false;
  };

  std::vector<Sound> sounds_;
  std::vector<Clip> clips_;
  std::vector<std::uint32_t> clipOf_;  ///< Sounds with one file share the first one's clip.
  std::atomic<bool> cancelled_ = false;
};

}  // namespace xge
