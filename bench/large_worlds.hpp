#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace xge::bench {

/// More solid ground below a frozen game's levels, which leaves the play the same.
struct Addition {
  std::string_view game;
  std::string_view solidClass;
  std::string_view name;
  bool isTiles = false;
};

/// Seconds without it, then with it. For the draw list and the copy, 1,000 of its tiles are emptied.
struct AdditionCost {
  std::array<double, 2> frame{}, drawList{}, copy{};
  std::array<std::size_t, 2> worldBytes{};
};

std::vector<Addition> additions();
AdditionCost costOf(const Addition& addition);

/// What a million tiles, or 100,000 objects at rest, add to a scrolling game.
void timeAdditions();
/// A thousand chasers on a map of 256 by 256 cells or a little more.
void timeChasers();

}  // namespace xge::bench
