#include "net/own_keys.hpp"

#include <algorithm>

#include "sim/world_view.hpp"

namespace xge::net {
namespace {

bool has(const SeatInfo& seat, Control control) {
  return std::ranges::count(seat.keys, control, &SeatInfo::Key::control) != 0;
}

std::map<Control, Control> padKeysFor(const SeatInfo& seat) {
  for (std::size_t pad = 0; pad < padCount; ++pad) {
    std::map<Control, Control> keys;
    for (std::size_t each = 0; each < padButtonCount; ++each) {
      const auto button = static_cast<PadButton>(each);
      keys[padControl(0, button)] = padControl(pad, button);
    }
    if (std::ranges::any_of(keys, [&](const auto& key) { return has(seat, key.second); })) return keys;
  }
  return {};
}

}  // namespace

OwnKeys::OwnKeys(const Game& game, std::uint8_t seat) {
  if (seat == 0 || game.seats().empty()) return;
  const SeatInfo& own = game.seats()[seat - 1U];
  padKeys_ = padKeysFor(own);
  for (const SeatInfo& other : game.seats()) {
    for (const SeatInfo::Key& key : other.keys) {
      const auto same = std::ranges::find(own.keys, key.action, &SeatInfo::Key::action);
      if (&other != &own && same != own.keys.end()) seatKeys_[key.control] = same->control;
    }
  }
}

Control OwnKeys::meaningOf(Control control, const World& world) const {
  const WorldView view = WorldView::reading(world);
  const Model& model = *view.model;
  const auto keyOf = [&](Control each) { return model.keyOf[static_cast<std::size_t>(each)]; };
  const auto pad = padKeys_.find(control);
  if (pad != padKeys_.end() && keyOf(pad->second) < model.keys.size()) return pad->second;
  const auto own = seatKeys_.find(control);
  if (own == seatKeys_.end()) return control;
  // In a menu, another seat's key may have a meaning of its own.
  const Seat& owner = model.seats[model.seatOfControl[static_cast<std::size_t>(control)] - 1U];
  const bool isForMenu =
      !view.state().shows(owner.object) && !view.state().bindings[keyOf(control)].rules.empty();
  return isForMenu ? control : own->second;
}

std::vector<Input> OwnKeys::translate(std::span<const Input> inputs, const World& world) {
  std::vector<Input> own;
  const auto isHeld = [&](Control meaning) {
    return std::ranges::any_of(down_, [&](const auto& each) { return each.second == meaning; });
  };
  for (const Input& input : inputs) {
    if (isPointer(input.control)) {
      own.push_back(input);
    } else if (input.value != 0) {
      own.push_back(press(down_[input.control] = meaningOf(input.control, world)));
    } else if (const auto key = down_.extract(input.control); key && !isHeld(key.mapped())) {
      own.push_back(release(key.mapped()));
    }
  }
  return own;
}

}  // namespace xge::net
