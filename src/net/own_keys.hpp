#pragma once

#include <map>
#include <span>

#include "xge/game.hpp"

namespace xge::net {

/// A player alone at a machine has the whole keyboard and the first gamepad, whatever the seat. This turns
/// those keys into the seat's own.
class OwnKeys {
public:
  /// `seat` counts from 1.
  OwnKeys(const Game& game, std::uint8_t seat);

  std::vector<Input> translate(std::span<const Input> inputs, const World& world);

private:
  Control meaningOf(Control control, const World& world) const;

  std::map<Control, Control> padKeys_;   ///< The first pad's, as those of the seat's pad.
  std::map<Control, Control> seatKeys_;  ///< Other seats', as the seat's own for the same action.
  std::map<Control, Control> down_;
};

}  // namespace xge::net
