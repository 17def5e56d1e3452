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
  while (!samples.empty()) {
    const std::size_t start = place_ % block;
    const std::size_t count = std::min(samples.size(), block - start);
    // In locals, since a write of a sample might change a member for all that the compiler knows.
    const float first = gainBefore_;
    const float change = gainAfter_ - gainBefore_;
    float peak = peak_;
    Sample* const waiting = &waiting_[place_];
    for (std::size_t i = 0; i < count; ++i) {
      const Sample sample = samples[i];
      peak = std::max(peak, std::max(std::abs(sample.left), std::abs(sample.right)));
      const float gain = first + change * static_cast<float>(static_cast<int>(start + i)) / block;
      const Sample due = std::exchange(waiting[i], sample);
      samples[i] = {due.left * gain, due.right * gain};
    }
    peak_ = peak;
    samples = samples.subspan(count);
    place_ = (place_ + count) % delay;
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
