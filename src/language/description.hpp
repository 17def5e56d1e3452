#pragma once

#include <string>
#include <vector>

#include "language/cast.hpp"
#include "xge/game.hpp"
#include "xge/world.hpp"

/// A loaded game in words.
namespace xge {

std::vector<StateInfo> describeStates(const Cast& cast);

std::string describeGame(const World& start);

}  // namespace xge
