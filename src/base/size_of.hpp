#pragma once

#include <cstdint>
#include <vector>

namespace xge {

/// As an index into the model's tables, which the limits keep within 32 bits.
template <typename Entry>
std::uint32_t sizeOf(const std::vector<Entry>& table) {
  return static_cast<std::uint32_t>(table.size());
}

}  // namespace xge
