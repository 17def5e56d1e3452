#pragma once

#include <cstdint>
#include <random>
#include <span>

#include "xge/sound.hpp"

namespace xge {

/// Makes the wave of one note, from -1 to 1, with the corners that would alias rounded off.
class Oscillator {
public:
  Oscillator() = default;
  /// `seed` picks the noise.
  Oscillator(const Note& note, std::uint32_t seed);

  /// Writes the next samples.
  void fill(std::span<Sample> out);

private:
  template <typename Shape>
  void trace(std::span<Sample> out, Shape shape);
  void fillWithNoise(std::span<Sample> out);
  double nextLevel();

  Wave wave_ = Wave::silence;
  double phase_ = 0;  ///< In cycles, from 0 up to 1.
  double step_ = 0;   ///< Cycles in a sample.
  double glide_ = 1;  ///< What each sample multiplies the step by.
  std::minstd_rand chance_;
  double level_ = 0;  ///< Noise runs from this level to the next in a straight line.
  double coming_ = 0;
};

}  // namespace xge
