#pragma once

#include <algorithm>

#include "xge/game.hpp"

namespace xge {

/// Whether any state answers to it. The engine's own keys step aside for those that one does.
inline bool isBoundIn(const Game& game, Control key) {
  return std::ranges::any_of(game.states(), [key](const StateInfo& state) {
    return std::ranges::count(state.keys, key, &KeyInfo::control) != 0;
  });
}

}  // namespace xge
