#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "xge/sound.hpp"

namespace xge {

/// Keeps samples within -1 to 1 by turning the level down smoothly before a peak arrives. Sound that stays
/// within that range passes unchanged, only later.
class Limiter {
public:
  /// How many samples late the sound comes out.
  static constexpr std::size_t delay = 128;

  void process(std::span<Sample> samples);

private:
  /// The gain runs in a straight line through each block, between two values that both suit it.
  static constexpr std::size_t block = delay / 2;

  void planBlock();

  std::array<Sample, delay> waiting_{};
  std::size_t place_ = 0;
  float peak_ = 0;  ///< Of the block that is coming in.
  float gainBefore_ = 1;
  float gainAfter_ = 1;
  int blocksToHold_ = 0;
};

}  // namespace xge
