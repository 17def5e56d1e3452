#include "sound/clips.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "sound/sound_file.hpp"

namespace xge {

Clips::Clips(std::vector<Sound> sounds) : sounds_(std::move(sounds)), clips_(sounds_.size()) {
  std::unordered_map<const std::string*, std::uint32_t> firstWithFile;
  for (std::uint32_t index = 0; index < sounds_.size(); ++index) {
    clipOf_.push_back(firstWithFile.emplace(sounds_[index].file.get(), index).first->second);
  }
}

std::span<const Sample> Clips::samples(std::uint32_t index) const { return clips_[clipOf_[index]].samples; }

void Clips::decode(std::uint32_t index) {
  if (isReady(index) || cancelled_) return;
  Clip& clip = clips_[clipOf_[index]];
  clip.samples = decodeSoundFile(*sounds_[index].file, cancelled_);
  clip.ready = !clip.samples.empty();
}

void Clips::decodeAll() {
  std::vector<std::uint32_t> order(sounds_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t index) { return sounds_[index].length; });
  for (const std::uint32_t index : order) decode(index);
}

}  // namespace xge
