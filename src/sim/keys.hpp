#pragma once

#include <cstdint>
#include <span>

#include "sim/frame.hpp"
#include "xge/input.hpp"

namespace xge {

void applyInputs(Frame& frame, std::span<const Input> inputs);

/// Lets `key` drive the object by a move, accelerate, turn or thrust until it is let go.
void hold(Frame& frame, ObjectId id, std::uint8_t key, const Command& command);

/// If the state has changed, gives the keys that are down the meaning that the new state gives them.
void rebindKeys(Frame& frame);

}  // namespace xge
