#include "sound/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace xge {
namespace {

/// Where a peak that was too high ends up, clear of full scale.
constexpr float target = 0.95F;
/// About 30 ms, so that the gain does not follow the cycles of a low note.
constexpr int holdBlocks = 24;
/// For each block; the gain doubles in about a tenth of a second.
constexpr float recovery = 1.01F;

}  // namespace

void Limiter::process(std::span<Sample> samples) {
  for (Sample& sample : samples) {
    peak_ = std::max({peak_, std::abs(sample.left), std::abs(sample.right)});
    const float gain = gainBefore_ + (gainAfter_ - gainBefore_) * static_cast<float>(place_ % block) / block;
    const Sample due = std::exchange(waiting_[place_], sample);
    sample = {due.left * gain, due.right * gain};
    place_ = (place_ + 1) % delay;
    if (place_ % block == 0) planBlock();
  }
}

void Limiter::planBlock() {
  gainBefore_ = gainAfter_;
  const float allowed = peak_ > 1 ? target / peak_ : 1;
  const float recovered = blocksToHold_ > 0 ? gainAfter_ : std::min(gainAfter_ * recovery, 1.0F);
  gainAfter_ = std::min(allowed, recovered);
  // The hold also keeps the gain down until the block that has just come in has gone out.
  const bool pressed = peak_ > 1 && allowed < gainAfter_ * recovery * recovery;
  blocksToHold_ = pressed ? holdBlocks : std::max(blocksToHold_ - 1, 0);
  peak_ = 0;
}

}  // namespace xge
