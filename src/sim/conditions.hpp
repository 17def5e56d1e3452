#pragma once

#include "sim/frame.hpp"

namespace xge {

/// Runs the first of the current state's conditions that holds.
void runConditions(Frame& frame);

}  // namespace xge
