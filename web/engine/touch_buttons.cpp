#include "touch_buttons.hpp"

#include <algorithm>
#include <array>

namespace xge::web {
namespace {

/// The keys that may stand for each arm of the cross, the likeliest first.
constexpr std::array<std::array<std::string_view, 3>, 4> crossKeys{{{"pad.up", "up", "w"},
                                                                    {"pad.down", "down", "s"},
                                                                    {"pad.left", "left", "a"},
                                                                    {"pad.right", "right", "d"}}};

const SeatInfo::Key* keyIn(const SeatInfo& seat, Control control) {
  const auto found = std::ranges::find(seat.keys, control, &SeatInfo::Key::control);
  return found == seat.keys.end() ? nullptr : &*found;
}

/// A seat's keys are also the menus', where it is they that do something of their own.
const SeatInfo::Key* seatKeyOf(const SeatInfo& seat, const KeyInfo& key) {
  return key.effect.starts_with(seat.name + ' ') ? keyIn(seat, key.control) : nullptr;
}

std::vector<KeyInfo> firstPlayersKeys(const Game& game, const StateInfo& state) {
  std::vector<KeyInfo> keys = state.keys;
  std::erase_if(keys, [](const KeyInfo& key) { return key.control == findControl("mouse.left"); });
  for (std::size_t seat = 1; seat < game.seats().size(); ++seat) {
    std::erase_if(keys, [&](const KeyInfo& key) { return seatKeyOf(game.seats()[seat], key) != nullptr; });
  }
  return keys;
}

}  // namespace

std::vector<TouchButton> touchButtonsFor(const Game& game, const StateInfo& state) {
  std::vector<KeyInfo> keys = firstPlayersKeys(game, state);
  std::vector<TouchButton> buttons;
  const auto take = [&](const KeyInfo key, std::string_view direction) {
    const SeatInfo::Key* const own = game.seats().empty() ? nullptr : seatKeyOf(game.seats().front(), key);
    buttons.push_back(
        {key.control, direction,
         own != nullptr ? own->action : std::string(direction.empty() ? nameOf(key.control) : direction)});
    std::erase_if(keys, [&](const KeyInfo& other) { return other.effect == key.effect; });
  };
  for (const auto& arm : crossKeys) {
    for (const std::string_view name : arm) {
      const auto key = std::ranges::find(keys, findControl(name).value(), &KeyInfo::control);
      if (key == keys.end()) continue;
      take(*key, arm[1]);
      break;
    }
  }
  while (!keys.empty()) take(keys.front(), "");
  return buttons;
}

}  // namespace xge::web
