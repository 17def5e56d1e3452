#pragma once

#include <limits>

#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// Objects with a `<cell>`.
namespace xge {

/// What a `<move>` does to one: it asks for that velocity from the first boundary where the way is open.
void wishToMove(Frame& frame, ObjectId id, Vec2 velocity);

constexpr double noTurn = std::numeric_limits<double>::infinity();

/// When in this frame the object next chooses its way: at a boundary, or at rest.
double nextTurn(Frame& frame, ObjectId id);
void takeTurn(Frame& frame, ObjectId id, Surroundings& surroundings);

}  // namespace xge
