#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "learn/referee.hpp"
#include "solve/guide.hpp"
#include "solve/logbook.hpp"
#include "solve/trail.hpp"
#include "xge/solver.hpp"

namespace xge {

/// Judged after each frame, on any thread.
using Arrival = std::function<bool(const World&, Stepper&)>;

/// Keeps a search to one episode of an agent, and notes the best that it earns.
struct Role {
  const Agent& agent;
  Referee referee;
  std::uint64_t lastFrame = 0;
  bool heedsReward = false;  ///< There is no win to head for.
  double bestMerit = 0;
  Route best;
};

struct Quest {
  Target target;
  Arrival arrived;
  double share = 1;  ///< Of the whole budget, counted from when the search is set up.
  bool everyKey = false;
  Role* role = nullptr;
};

/// Go-Explore: keeps worlds that are new in some way, returns to those that are near the target or little
/// tried, and plays on from them at random. Rollouts run in rounds and are merged in order, so threads change
/// nothing.
std::optional<Route> search(const Game& game, const World& start, const Quest& quest, Logbook& logbook);

}  // namespace xge
