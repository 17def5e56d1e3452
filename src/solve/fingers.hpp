#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learn/referee.hpp"
#include "sim/world_view.hpp"
#include "solve/chance.hpp"
#include "solve/guide.hpp"
#include "xge/game.hpp"

namespace xge {

/// The keys that are worth trying in one state.
struct KeyChoices {
  std::vector<Control> steering;
  std::vector<Control> onward;  ///< They lead to a state nearer the target.
  std::vector<Control> leaving;
};

/// By state. Of keys that do the same, only the first is offered, unless `everyKey` is set.
std::vector<KeyChoices> keyChoicesOf(const Game& game, const Model& model, const Guide& guide, bool everyKey);

/// Works keys and the pointer at random for one rollout, in a style and at a pace of its own: games want
/// anything from a burst of taps to one long hold.
class Fingers {
public:
  Fingers(const std::vector<KeyChoices>& choices, bool hasPointer, Chance& chance);

  /// From now on it only taps, as fast as it can.
  void hurry();

  /// The mean number of frames between changes.
  std::uint32_t pace() const { return pace_; }

  /// Replaces `inputs` with the next frame's.
  void next(const WorldView& world, std::vector<Input>& inputs);
  /// The same, with one of the agent's actions on every frame.
  void act(const Agent& agent, const Referee& referee, const WorldView& world, std::vector<Input>& inputs);

private:
  enum class Style : std::uint8_t { toggle, holdOne, tap, mixed };

  Control anyOf(const std::vector<Control>& keys) { return keys[chance_.below(keys.size())]; }
  void steer(const WorldView& world, const KeyChoices& choices, std::vector<Input>& inputs);
  void point(const WorldView& world, std::vector<Input>& inputs);
  void tap(const WorldView& world, Control key, std::vector<Input>& inputs);

  const std::vector<KeyChoices>& choices_;
  Chance& chance_;
  Style style_;
  std::uint32_t pace_;
  std::uint32_t wait_;
  bool points_;
  std::optional<Control> tapped_;
  std::optional<std::size_t> action_;
  bool isBrief_ = false;  ///< The action is to last for one frame.
};

}  // namespace xge
