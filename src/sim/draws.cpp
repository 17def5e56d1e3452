#include "sim/draws.hpp"

#include "sim/hasher.hpp"

namespace xge {

double Draw::at(std::uint64_t seed, std::uint32_t member, std::uint32_t cell) const {
  if (low == high) return low;
  const std::uint64_t bits = hashWords(seed, key, std::uint64_t{member} << 32U | cell);
  const double share = static_cast<double>(bits >> 11U) * 0x1p-53;
  const double value = low * (1 - share) + high * share;
  return value >= low && value < high ? value : low;
}

std::uint64_t childKey(std::uint64_t parent, std::string_view label) {
  return XXH3_64bits_withSeed(label.data(), label.size(), parent);
}

}  // namespace xge
