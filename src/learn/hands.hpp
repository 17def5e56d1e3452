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

/// Replaces `inputs` with what brings the world's keys into line.
void workKeys(const WorldView& view, std::span<const Grip> grips, std::vector<Input>& inputs);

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
