#pragma once

#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// Keeps walkers on ground that falls away from them.
namespace xge {

/// Call before `grounded` is cleared.
void noteWalkers(Frame& frame);
/// As the move begins, presses those that were on the ground downwards, so that they touch a slope going
/// down it.
void pressWalkersDown(Frame& frame, Surroundings& surroundings);
/// Just after it, puts down those that have overshot a crest.
void putWalkersDown(Frame& frame, Surroundings& surroundings);

}  // namespace xge
