#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "xge/game.hpp"

namespace xge::test {

/// One frame's changes of the keys that the state and the seats answer to. It soon leaves a menu, and seldom
/// leaves play.
inline std::vector<Input> randomKeys(const Game& game, const World& world, std::minstd_rand& random) {
  std::vector<Input> inputs;
  const auto oneIn = [&](unsigned times) { return random() % times == 0; };
  const std::vector<KeyInfo>& keys = game.states()[world.state()].keys;
  const bool isMenu = std::ranges::all_of(keys, &KeyInfo::changesState);
  for (const KeyInfo& key : keys) {
    if (key.changesState && oneIn(isMenu || world.frame() < 4 ? 2 : 500)) {
      inputs.insert(inputs.end(), {press(key.control), release(key.control)});
    } else if (!key.changesState && oneIn(12)) {
      inputs.push_back({key.control, oneIn(2) ? 1.0 : 0.0});
    }
  }
  for (const SeatInfo& seat : game.seats()) {
    for (const SeatInfo::Key& key : seat.keys) {
      if (oneIn(12)) inputs.push_back({key.control, oneIn(2) ? 1.0 : 0.0});
    }
  }
  if (world.usesPointer() && oneIn(4)) {
    inputs.push_back({oneIn(2) ? pointerX : pointerY, static_cast<double>(random() % 1000)});
  }
  return inputs;
}

}  // namespace xge::test
