#pragma once

#include "sim/commands.hpp"

namespace xge {

/// Holds those of a body's actions that move it along the way to a goal, and lets go of its other moves.
void seek(Frame& frame, ObjectId body, const Command& command, const Cause& cause);

}  // namespace xge
