#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <vector>

#include "xge/game.hpp"
#include "xge/input.hpp"

namespace xge::test {

/// The same rolls everywhere, which the standard distributions do not promise.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : bits_(seed) {}

  /// Both ends included.
  int between(int least, int most) {
    return least + static_cast<int>(bits_() % static_cast<std::uint64_t>(most - least + 1));
  }
  double real(double least, double most) {
    return least + (most - least) * static_cast<double>(bits_() >> 11U) * 0x1p-53;
  }
  bool oneIn(int chances) { return between(1, chances) == 1; }

  template <typename Choice>
  Choice among(std::initializer_list<Choice> choices) {
    return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
  }

private:
  std::mt19937_64 bits_;
};

/// Presses and releases, at random, the keys that the current state binds.
class KeyMasher {
public:
  KeyMasher(const Game& game, std::uint64_t seed) : states_(game.states()), dice_(seed) {
    inputs_.reserve(2);
  }

  /// Allocates nothing.
  const std::vector<Input>& next(const World& world) {
    inputs_.clear();
    const std::vector<KeyInfo>& keys = states_[world.state()].keys;
    while (!keys.empty() && inputs_.size() < 2 && dice_.oneIn(3)) {
      const KeyInfo& key =
          keys[static_cast<std::size_t>(dice_.between(0, static_cast<int>(keys.size()) - 1))];
      // Keys that leave a state are rare where there is anything else to do, so that most frames are play.
      if (key.changesState && keys.size() > 3 && !dice_.oneIn(16)) continue;
      inputs_.push_back(dice_.oneIn(2) ? press(key.control) : release(key.control));
    }
    return inputs_;
  }

private:
  std::vector<StateInfo> states_;
  Dice dice_;
  std::vector<Input> inputs_;
};

}  // namespace xge::test
