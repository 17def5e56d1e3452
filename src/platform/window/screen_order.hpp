#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "xge/draw.hpp"

namespace xge {

/// Swaps red and blue. That is the order of nearly every screen, so a library can go on to copy without
/// converting.
inline void toScreenOrder(std::span<const Color> from, std::uint32_t* to) {
  for (std::size_t at = 0; at < from.size(); ++at) {
    const auto bits = std::bit_cast<std::uint32_t>(from[at]);
    to[at] = (bits & 0xFF00'FF00U) | (bits >> 16U & 0xFFU) | (bits & 0xFFU) << 16U;
  }
}

}  // namespace xge
