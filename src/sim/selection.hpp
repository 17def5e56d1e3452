#pragma once

#include "sim/commands.hpp"

namespace xge {

/// Selects the matches of a `<with>`, and then runs its commands for each.
void runWith(Frame& frame, const Command& command, const Cause& cause);

}  // namespace xge
