#pragma once

#include "sim/reader.hpp"

namespace xge {

/// Brings live texts up to date, and places again whatever depends on the size of one that changed.
void refreshTexts(const WorldView& world, Senses& senses);

}  // namespace xge
