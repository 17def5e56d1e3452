#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace xge {

/// A starting value that depends on the seed: a `<random>`, or with equal ends an expression that reads one.
///
/// A draw is a hash of the seed, the key, the member and the cell, not the next number of a stream. So it
/// does not matter in what order values are worked out, and editing one object leaves the others' draws
/// alone.
struct Draw {
  double low = 0;
  double high = 0;
  std::uint64_t key = 0;
  std::vector<double> cells;  ///< Each cell's value, if an expression gives each its own.

  /// Uniform in [low, high).
  double at(std::uint64_t seed, std::uint32_t member, std::uint32_t cell) const;
};

/// That share of the way from `low` to `high`, which it never reaches.
double between(double low, double high, double share);

/// Draw number `number` of a game in play, in [0, 1).
double shareInPlay(std::uint64_t seed, std::uint64_t number);

/// The key of a child element, from its parent's key and what tells it from its siblings.
std::uint64_t childKey(std::uint64_t parent, std::string_view label);

}  // namespace xge
