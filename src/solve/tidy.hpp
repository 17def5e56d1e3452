#pragma once

#include <functional>

#include "solve/search.hpp"

namespace xge {

/// Random play is full of keys that do not matter. This leaves out what it can, within a fixed amount of
/// work, and gives a route that arrives no later. `freshStepper` is for an arrival that reads a stepper's
/// faults.
Route tidy(const World& start, Route route, const Arrival& arrived, bool freshStepper);

}  // namespace xge
