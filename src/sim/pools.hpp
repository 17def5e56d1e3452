#pragma once

#include "sim/commands.hpp"

/// Bringing objects in from a pool.
namespace xge {

void fire(Frame& frame, const Command& command, const Cause& cause);
void releaseFrom(Frame& frame, const Command& command, const Cause& cause);
void spawn(Frame& frame, const Command& command, const Cause& cause);

}  // namespace xge
