#pragma once

#include <span>
#include <vector>

#include "learn/referee.hpp"

/// From agents' actions to a frame's input. Which keys are down is read from the world, so nothing else has
/// to be kept with it.
namespace xge {

/// An action that is in force on a frame.
struct Grip {
  const Agent::Action* action = nullptr;
  /// Only on the frame on which the action is taken, which is when it taps and points.
  const Referee::Point* fresh = nullptr;
  std::uint8_t seat = 0;  ///< Whose pointer it moves.
};

/// Adds the pointer's move, in whole pixels as a mouse gives them.
void point(const WorldView& view, const Grip& grip, std::vector<Input>& inputs);

/// For a list of one or two, where `std::find` would be slower.
template <typename List, typename Item>
bool has(const List& list, const Item& item) {
  for (const auto& each : list) {
    if (each == item) return true;
  }
  return false;
}

/// Replaces `inputs` with what brings the world's keys into line.
template <std::size_t Count>
[[gnu::always_inline]] inline void workKeys(const WorldView& view, std::span<const Grip, Count> grips,
                                            std::vector<Input>& inputs) {
  const Model& model = *view.model;
  const auto down = view.keysDown();
  inputs.clear();
  for (const std::uint8_t key : down) {
    const Control control = model.keys[key];
    bool isHeld = false;
    bool isTapped = false;
    for (const Grip& grip : grips) {
      isHeld |= has(grip.action->held, control);
      isTapped |= grip.fresh != nullptr && has(grip.action->tapped, control);
    }
    if (isTapped || !isHeld) inputs.push_back(release(control));
  }
  for (const Grip& grip : grips) {
    if (grip.fresh != nullptr && grip.fresh->x && grip.fresh->y) point(view, grip, inputs);
    for (const Control control : grip.action->held) {
      if (!has(down, model.keyOf[static_cast<std::size_t>(control)])) inputs.push_back(press(control));
    }
    if (grip.fresh == nullptr) continue;
    for (const Control control : grip.action->tapped) inputs.push_back(press(control));
  }
}

/// Calls `play(inputs, frames)` for each stretch of an agent's start.
template <typename Play>
void playStart(const Agent& agent, Play&& play) {
  std::vector<Input> inputs;
  for (const Agent::Move& move : agent.start) {
    for (const double value : {1, 0}) {
      inputs.clear();
      for (const Control key : move.tapped) inputs.push_back({key, value});
      if (!inputs.empty()) play(std::span<const Input>(inputs), 1);
    }
    if (move.frames > 0) play(std::span<const Input>(), move.frames);
  }
}

}  // namespace xge
