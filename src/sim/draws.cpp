#include "sim/draws.hpp"

#include "sim/hasher.hpp"

namespace xge {

namespace {

double shareOf(std::uint64_t bits) { return static_cast<double>(bits >> 11U) * 0x1p-53; }

}  // namespace

double between(double low, double high, double share) {
  const double value = low * (1 - share) + high * share;
  return value < low || value >= high ? low : value;
}

double Draw::at(std::uint64_t seed, std::uint32_t member, std::uint32_t cell) const {
  if (!cells.empty()) return cells[cell];
  return low == high ? low
                     : between(low, high, shareOf(hashWords(seed, key, std::uint64_t{member} << 32U | cell)));
}

double shareInPlay(std::uint64_t seed, std::uint64_t number) { return shareOf(hashWords(seed, 0, number)); }

std::uint64_t childKey(std::uint64_t parent, std::string_view label) {
  return XXH3_64bits_withSeed(label.data(), label.size(), parent);
}

}  // namespace xge
