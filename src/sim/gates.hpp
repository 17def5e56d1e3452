#pragma once

#include "sim/frame.hpp"

namespace xge {

/// Judges the maps, and then every living object's `<while>`, all before any of them comes into play or
/// leaves it.
void judgeGates(Frame& frame);

}  // namespace xge
