#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "xge/game.hpp"
#include "xge/stepper.hpp"

namespace xge {

/// Tells play from menus, pauses and endings in a game that it knows nothing of, by trying keys on copies.
class Survey {
public:
  /// What a player should do in a state.
  struct Plan {
    bool isPlay = false;
    std::vector<Control> steering;   ///< The keys that leave the state as it is, one for each effect.
    std::optional<Control> wayBack;  ///< Outside play, a key that leads straight into it.
  };

  Survey(const Game& game, const World& start);

  /// The liveliest state that can be reached from the start.
  std::size_t playState() const { return playState_; }

  /// Takes a world at frame 0 to `playState()`. False if the way there does not work for its seed.
  bool enterPlay(World& world);

  /// The plan for the world's state, which is worked out the first time that it is asked for.
  const Plan& planFor(const World& world);
  /// Null until `planFor` has met that state.
  const Plan* knownPlan(std::size_t state) const { return plans_[state] ? &*plans_[state] : nullptr; }

private:
  struct Move {
    std::optional<Control> key;  ///< The key to tap, or nothing for waiting until the state changes.
    std::optional<std::array<Input, 2>> aim;  ///< Where to point first.
  };

  struct Liveliness {
    std::size_t usefulKeys = 0;  ///< Holding them makes a difference to some object.
    std::size_t movers = 0;      ///< Objects that move with no key down.
    bool followsPointer = false;

    bool isSteered() const { return usefulKeys > 0 || followsPointer; }
    int grade() const { return (isSteered() ? 2 : 0) + (movers > 0 ? 1 : 0); }
  };

  void explore(const World& start);
  std::vector<Move> movesFrom(const World& world, const Liveliness& liveliness) const;
  void make(const Move& move, World& world);
  World after(const World& world, std::uint64_t frames, std::span<const Input> inputs = {});
  Liveliness measure(const World& world);
  bool isPlay(const World& world);

  Game game_;
  Stepper stepper_;
  std::uint64_t trialFrames_;
  std::size_t playState_ = 0;
  int playGrade_ = 0;
  std::vector<Move> route_;
  std::vector<std::optional<bool>> isPlay_;
  std::vector<std::optional<Plan>> plans_;
};

}  // namespace xge
