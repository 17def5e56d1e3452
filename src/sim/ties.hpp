#pragma once

#include "sim/commands.hpp"

/// Objects that are attached to others.
namespace xge {

/// Attaches `id` to the object that runs the command, unless it is dead or holds that object itself.
void attach(Frame& frame, ObjectId id, const Command& command, const Cause& cause);
void detach(Frame& frame, ObjectId id);

/// Gives every attached object its place and its holder's pace, and lets go of those whose holder is gone.
void followHolders(Frame& frame);

bool isAttached(const WorldView& world, ObjectId id);
/// Whether one of the two holds the other.
bool areTied(const WorldView& world, ObjectId a, ObjectId b);

}  // namespace xge
