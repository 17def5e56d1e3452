#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "sim/hasher.hpp"

namespace xge {

/// Random choices that are the same everywhere, and free to start: each rollout has its own.
class Chance {
public:
  Chance(std::uint64_t seed, std::uint64_t stream) : seed_(seed), stream_(stream) {}

  std::uint64_t bits() { return hashWords(seed_, stream_, count_++); }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }
  bool oneIn(std::size_t chances) { return below(chances) == 0; }
  /// In (0, 1].
  double share() { return static_cast<double>((bits() >> 11U) + 1) * 0x1p-53; }

private:
  std::uint64_t seed_;
  std::uint64_t stream_;
  std::uint64_t count_ = 0;
};

/// Folds values into a key that tells situations apart. A rare clash only hides one of them.
class Fingerprint {
public:
  explicit Fingerprint(std::uint64_t start = 0) : value_(start) {}

  Fingerprint& word(std::uint64_t next) {
    value_ = (value_ ^ next) * 0x9E3779B97F4A7C15U + 1;
    value_ ^= value_ >> 29U;
    return *this;
  }
  Fingerprint& number(double next) { return word(std::rotl(std::bit_cast<std::uint64_t>(next + 0.0), 32)); }

  std::uint64_t value() const { return value_; }

private:
  std::uint64_t value_;
};

/// Keeps the sign and that many leading bits of a number, so steps grow with its size.
inline double roughly(double value, unsigned bits) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) & (~std::uint64_t{0} << (53U - bits)));
}

}  // namespace xge
