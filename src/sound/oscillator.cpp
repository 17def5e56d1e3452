#include "sound/oscillator.hpp"

#include <algorithm>
#include <cmath>

#include "base/portable_math.hpp"

namespace xge {
namespace {

/// Random levels for each cycle of a noise's pitch.
constexpr double levelsInCycle = 8;

double wrapped(double phase) { return phase >= 1 ? phase - 1 : phase; }

/// 1 at phase 0, falling to 0 one sample to either side.
double nearness(double phase, double step) {
  const double distance = std::min(phase, 1 - phase);
  return distance < step ? 1 - distance / step : 0;
}

/// PolyBLEP: what to add to a wave that jumps up by 2 at phase 0.
double jump(double phase, double step) {
  const double closeness = nearness(phase, step);
  return phase < 0.5 ? -closeness * closeness : closeness * closeness;
}

/// PolyBLAMP: what to add to a wave whose slope rises by 1 a cycle at phase 0.
double corner(double phase, double step) {
  const double closeness = nearness(phase, step);
  return closeness * closeness * closeness * step / 6;
}

// Each shape starts at 0, rising.

double square(double phase, double step) {
  return (phase < 0.5 ? 1 : -1) + jump(phase, step) - jump(wrapped(phase + 0.5), step);
}

double sawtooth(double phase, double step) {
  const double sinceDrop = wrapped(phase + 0.5);
  return 2 * sinceDrop - 1 - jump(sinceDrop, step);
}

double sharpTriangle(double phase) { return 1 - 4 * std::abs(wrapped(phase + 0.25) - 0.5); }

double triangle(double phase, double step) {
  return sharpTriangle(phase) +
         8 * (corner(wrapped(phase + 0.25), step) - corner(wrapped(phase + 0.75), step));
}

/// A short series, good to 1e-7. The engine's exact sine takes five times as long.
double sine(double phase, double /*step*/) {
  const double x = sharpTriangle(phase) * (portable::pi / 2);
  double sum = 0;
  for (const double factor : {-1 / 39916800.0, 1 / 362880.0, -1 / 5040.0, 1 / 120.0, -1 / 6.0, 1.0}) {
    sum = sum * x * x + factor;
  }
  return sum * x;
}

Sample centred(double level) { return {static_cast<float>(level), static_cast<float>(level)}; }

}  // namespace

Oscillator::Oscillator(const Note& note, std::uint32_t seed)
    : wave_(note.wave),
      step_(note.from == 0 ? 1 : note.from / sampleRate),
      glide_(note.from == note.to ? 1 : portable::pow(note.to / note.from, 1.0 / note.length)),
      // Seeds that are near each other, or multiples, would give noises that are alike.
      chance_((seed + 1) * 0x9e3779b1U) {}

void Oscillator::fill(std::span<Sample> out) {
  switch (wave_) {
    case Wave::square: return trace(out, square);
    case Wave::triangle: return trace(out, triangle);
    case Wave::sawtooth: return trace(out, sawtooth);
    case Wave::sine: return trace(out, sine);
    case Wave::noise: return fillWithNoise(out);
    case Wave::silence: std::ranges::fill(out, Sample{});
  }
}

template <typename Shape>
void Oscillator::trace(std::span<Sample> out, Shape shape) {
  for (Sample& sample : out) {
    sample = centred(shape(phase_, step_));
    phase_ = wrapped(phase_ + step_);
    step_ *= glide_;
  }
}

double Oscillator::nextLevel() { return 2.0 * static_cast<double>(chance_()) / std::minstd_rand::max() - 1; }

void Oscillator::fillWithNoise(std::span<Sample> out) {
  for (Sample& sample : out) {
    sample = centred(level_ + (coming_ - level_) * phase_);
    phase_ += std::min(step_ * levelsInCycle, 1.0);
    step_ *= glide_;
    if (phase_ < 1) continue;
    phase_ -= 1;
    level_ = coming_;
    coming_ = nextLevel();
  }
}

}  // namespace xge
