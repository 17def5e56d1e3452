#pragma once

#include <string>
#include <vector>

#include "sim/model.hpp"
#include "xge/game.hpp"
#include "xge/world.hpp"

/// A loaded game in words.
namespace xge {

std::vector<StateInfo> describeStates(const Model& model);
std::vector<SeatInfo> describeSeats(const Model& model);

std::string describeGame(const World& start);

}  // namespace xge
