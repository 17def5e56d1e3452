#pragma once

#include <vector>

#include "language/cast.hpp"
#include "xge/agent.hpp"

namespace xge {

struct Model;

/// What is wrong if the action both holds and taps a key; otherwise empty.
std::string clashIn(const Agent::Action& action);

/// The game's `<agent>`s. `model` is null if other errors have left the game without one.
std::vector<Agent> readAgents(const Cast& cast, const Model* model, Reporter& reporter);

}  // namespace xge
