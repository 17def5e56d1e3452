#pragma once

#include <vector>

#include "language/query.hpp"
#include "sim/world_view.hpp"
#include "xge/agent.hpp"

namespace xge {

/// The query was compiled for the view's own model.
inline double valueOf(const WorldView& world, const Query& query) { return query->valueIn(world); }

/// An agent's expressions, compiled for the worlds of one model.
class Referee {
public:
  struct Point {
    Query x, y;
  };

  /// Throws `Error` if the agent names what the game lacks.
  Referee(const Game& game, const World& world, const Agent& agent);

  Result resultOf(const WorldView& world) const {
    return mayEndIn_[world.header->state] == 0 ? Result::playing : judge(world);
  }
  /// The value whose change is the reward. It may not be finite.
  double meritOf(const WorldView& world) const { return reward_ ? valueOf(world, reward_) : 0; }

  std::vector<Point> points;  ///< By action; null where the pointer stays.
  std::vector<Query> values;

private:
  struct Ending {
    Result result;
    std::vector<std::uint32_t> states;
    Query test;
  };

  Result judge(const WorldView& world) const;

  Query reward_;
  std::vector<Ending> endings_;
  std::vector<std::uint8_t> mayEndIn_;  ///< By state.
};

}  // namespace xge
