#include "sound/voice.hpp"

#include <algorithm>

namespace xge {

Voice::Voice(const Sound& sound, std::span<const Sample> clip, bool loops, std::uint32_t noiseSeed)
    : sound_(&sound), clip_(clip), noiseSeed_(noiseSeed), loops_(loops) {
  startPart(0);
}

void Voice::stop() {
  if (age_ == 0) sound_ = nullptr;
  if (!fading_) fadeLeft_ = fadeLength;
  fading_ = true;
}

std::uint32_t Voice::partLength() const {
  return clip_.empty() ? sound_->notes[part_].length : sound_->length;
}

void Voice::startPart(std::size_t part) {
  const bool pastEnd = part == std::max<std::size_t>(sound_->notes.size(), 1);
  part_ = pastEnd ? 0 : part;
  place_ = 0;
  if (pastEnd && !loops_) {
    sound_ = nullptr;
  } else if (clip_.empty()) {
    oscillator_ = Oscillator(sound_->notes[part_], noiseSeed_++);
  }
}

void Voice::addTo(std::span<Sample> out, std::span<Sample> scratch) {
  while (sound_ != nullptr && !out.empty()) {
    auto count = static_cast<std::uint32_t>(std::min<std::size_t>(out.size(), partLength() - place_));
    if (fading_) count = std::min(count, fadeLeft_);
    if (clip_.empty()) oscillator_.fill(scratch.first(count));
    addPiece(clip_.empty() ? scratch.first(count) : clip_.subspan(place_, count), out);
    out = out.subspan(count);
    age_ += count;
    place_ += count;
    if (fading_) fadeLeft_ -= count;
    if (fading_ && fadeLeft_ == 0) {
      sound_ = nullptr;
    } else if (place_ == partLength()) {
      startPart(part_ + 1);
    }
  }
}

void Voice::addPiece(std::span<const Sample> piece, std::span<Sample> out) const {
  // A file that loops has no ramp at its seam, which would be heard as a gap.
  const bool seamless = loops_ && !clip_.empty();
  const std::uint64_t played = seamless ? age_ : place_;
  const std::uint64_t left = seamless ? piece.size() + rampLength : partLength() - place_;
  const auto volume = static_cast<float>(sound_->volume);
  for (std::size_t i = 0; i < piece.size(); ++i) {
    const std::uint64_t fromEdge = std::min(played + i + 1, left - i);
    float gain = fromEdge < rampLength ? volume * static_cast<float>(fromEdge) / rampLength : volume;
    if (fading_) gain *= static_cast<float>(fadeLeft_ - i) / fadeLength;
    out[i].left += piece[i].left * gain;
    out[i].right += piece[i].right * gain;
  }
}

}  // namespace xge
