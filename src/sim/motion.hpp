#pragma once

#include "sim/commands.hpp"

namespace xge {

/// The commands that change how their own object moves. It must be movable.
void runMotion(Frame& frame, const Command& command, const Cause& cause);

void stop(Frame& frame, ObjectId id);
void reverse(Frame& frame, ObjectId id);

}  // namespace xge
