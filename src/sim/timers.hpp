#pragma once

#include <cstdint>
#include <span>

#include "sim/frame.hpp"

namespace xge {

/// Counts the timers of the active objects and then of the state, and runs those that are due.
void runTimers(Frame& frame);

/// The length of a round.
std::uint32_t framesOf(const Model& model, double seconds);

/// Starts again the `<after>` timers of one mode, or of none.
void rewindAfters(std::span<const Timer> timers, std::uint32_t* counters, std::uint32_t mode);

}  // namespace xge
