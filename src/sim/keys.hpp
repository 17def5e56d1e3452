#pragma once

#include <cstdint>
#include <span>

#include "sim/frame.hpp"
#include "xge/input.hpp"

namespace xge {

void applyInputs(Frame& frame, std::span<const Input> inputs);

/// Lets a key drive the object until it is let go.
void hold(Frame& frame, ObjectId id, const Hold& fresh);

/// Zeroes each axis that has just lost its last move. `dropped` are the channels that lost a key.
void letGo(const WorldView& world, ObjectId id, unsigned dropped);

/// If the state has changed, gives the keys that are down the meaning that the new state gives them.
void rebindKeys(Frame& frame);

}  // namespace xge
