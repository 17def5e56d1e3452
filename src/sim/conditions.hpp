#pragma once

#include "sim/frame.hpp"

namespace xge {

/// By how much the condition's threshold is missed; 0 or less when it is met, or there is none.
double shortfallOf(const Reader& reader, const Condition& condition);

/// Runs every condition that holds of each active object, and then the first that holds of the state's.
void runConditions(Frame& frame);

}  // namespace xge
