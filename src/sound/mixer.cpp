#include "sound/mixer.hpp"

#include <algorithm>

namespace xge {

void Mixer::play(std::uint32_t sound) {
  if (!clips_.isReady(sound)) return;
  makeRoomFor(clips_.sound(sound));
  start(sound, false);
}

void Mixer::makeRoomFor(const Sound& sound) {
  const auto stopOldestIfFull = [&](const Sound* only, std::size_t most) {
    Voice* oldest = nullptr;
    std::size_t count = 0;
    for (Voice& voice : voices_) {
      if (!voice.goesOn() || voice.loops() || (only != nullptr && voice.sound() != only)) continue;
      ++count;
      if (oldest == nullptr || voice.age() > oldest->age()) oldest = &voice;
    }
    if (count >= most) oldest->stop();
  };
  stopOldestIfFull(&sound, mostOfOneSound);
  stopOldestIfFull(nullptr, mostVoices);
}

bool Mixer::start(std::uint32_t sound, bool loops) {
  const auto free = std::ranges::find(voices_, nullptr, &Voice::sound);
  if (free == voices_.end()) return false;
  // A sound's noise is the same each time, and differs from other sounds'.
  *free = Voice(clips_.sound(sound), clips_.samples(sound), loops, sound << 16U);
  return true;
}

void Mixer::setMusic(std::optional<std::uint32_t> sound) {
  if (sound == music_) return;
  for (Voice& voice : voices_) {
    if (voice.loops()) voice.stop();
  }
  music_ = sound;
  musicStarted_ = false;
}

void Mixer::stopAll() {
  music_.reset();
  for (Voice& voice : voices_) voice.stop();
}

void Mixer::mix(std::span<Sample> out) {
  if (music_ && !musicStarted_ && clips_.isReady(*music_)) musicStarted_ = start(*music_, true);
  std::ranges::fill(out, Sample{});
  for (std::size_t at = 0; at < out.size(); at += scratch_.size()) {
    const std::span<Sample> piece = out.subspan(at, std::min(scratch_.size(), out.size() - at));
    for (Voice& voice : voices_) voice.addTo(piece, scratch_);
  }
  limiter_.process(out);
}

}  // namespace xge
