#pragma once

#include "sim/frame.hpp"

namespace xge {

/// By how much the condition fails; 0 or less when it holds.
double shortfallOf(const Reader& reader, const Condition& condition);

/// Runs the first of the current state's conditions that holds.
void runConditions(Frame& frame);

}  // namespace xge
