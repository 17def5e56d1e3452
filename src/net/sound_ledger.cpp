#include "net/sound_ledger.hpp"

#include <algorithm>

namespace xge::net {

void SoundLedger::hear(std::uint64_t frame, std::span<const std::uint32_t> sounds) {
  const auto shiftOf = [&](const Entry& entry) {
    return std::max(entry.frame, frame) - std::min(entry.frame, frame);
  };
  for (const std::uint32_t sound : sounds) {
    Entry* nearest = nullptr;
    for (Entry& entry : entries_) {
      if (entry.isTaken || entry.sound != sound || shiftOf(entry) > mostShift_) continue;
      if (nearest == nullptr || shiftOf(entry) < shiftOf(*nearest)) nearest = &entry;
    }
    if (nearest != nullptr) {
      *nearest = {frame, sound};
      continue;
    }
    entries_.push_back({frame, sound});
    if (std::ranges::count(new_, sound) == 0) new_.push_back(sound);
  }
}

void SoundLedger::rewindTo(std::uint64_t frame) {
  for (Entry& entry : entries_) entry.isTaken &= entry.frame <= frame;
}

void SoundLedger::forgetUpTo(std::uint64_t frame) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.frame + mostShift_ < frame; });
}

}  // namespace xge::net
