#pragma once

#include "sim/faults.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Brings each live number up to date, and places again whatever depends on a size that has changed.
void refreshTexts(const WorldView& world, Faults* faults);

}  // namespace xge
