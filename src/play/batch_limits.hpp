#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "xge/batch.hpp"

namespace xge {

/// Throws `Error` for a number of worlds or threads that no batch can have.
void checkBatchCounts(std::size_t worlds, const BatchOptions& options);

/// Whether each world of a batch has a start of its own, or shares one of a few.
enum class Starts : std::uint8_t { own, shared };

/// Throws `Error` if that many worlds like the samples would take too much memory.
void checkBatchMemory(std::span<const World> samples, Starts starts, std::size_t worlds,
                      const BatchOptions& options);

}  // namespace xge
