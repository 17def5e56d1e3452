#pragma once

#include <array>
#include <random>

#include "xge/agent.hpp"
#include "xge/network.hpp"
#include "xge/stepper.hpp"

namespace xge::net {

/// A machine in an empty seat. It keeps a plan of its agent's actions for the next few seconds, tries changes
/// to it on copies of the world, and keeps those that earn more reward.
class StandIn {
public:
  /// `seat` counts from 1. The agent must have a reward.
  StandIn(Agent agent, std::uint8_t seat, const Game& game, const World& world);

  /// Adds its input for the world's next frame. It thinks on some frames only, for about `budget` at most.
  void play(const World& world, Time budget, std::vector<Input>& keys);
  /// Its keys have been let go.
  void rest() { action_ = noAction; }

private:
  static constexpr std::size_t noAction = SIZE_MAX;
  using Plan = std::array<std::size_t, 24>;

  void think(const World& world, Time deadline);
  Plan varied(Plan plan);
  /// Nothing if time runs out.
  std::optional<double> worthOf(const Plan& plan, const World& world, Time deadline);
  void change(std::size_t from, std::size_t to, std::vector<Input>& keys) const;

  Agent agent_;
  std::vector<bool> menus_;
  std::uint8_t seat_;
  std::uint64_t framesPerAction_;
  Query reward_;
  World trial_;
  Stepper stepper_;
  std::vector<Input> trialKeys_;
  Plan plan_{};
  std::size_t action_ = noAction;
  std::minstd_rand random_;
};

/// By seat; none for a seat that has no `<agent>` with a reward.
std::vector<std::optional<StandIn>> standInsFor(const Game& game, const World& world);

}  // namespace xge::net
