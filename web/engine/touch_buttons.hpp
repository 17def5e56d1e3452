#pragma once

#include "xge/game.hpp"

namespace xge::web {

struct TouchButton {
  Control key{};
  std::string_view direction;  ///< Its place on a cross, such as "up"; or empty.
  std::string label;
};

/// One for each thing that the first player's keys do in a state. A finger on the picture is the mouse.
std::vector<TouchButton> touchButtonsFor(const Game& game, const StateInfo& state);

}  // namespace xge::web
