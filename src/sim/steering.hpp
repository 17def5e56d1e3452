#pragma once

#include <optional>

#include "sim/frame.hpp"

/// What `<steering>` does.
namespace xge {

/// From an object's centre to what a chase heads for. Nothing if it has no match.
std::optional<Vec2> wayToQuarry(const Reader& reader, ObjectId from, const Steer& steer);

/// Sets the velocities of those that steer freely, and adds all attractions.
void steer(Frame& frame);

/// The first chase, wander or follow of the object's that applies now, or null.
const Steer* steerOf(Frame& frame, ObjectId id);

/// The velocity with which an object leaves a cell's boundary by one of the `open` sides. Nothing if it has
/// nowhere to go for.
std::optional<Vec2> steerFromCell(Frame& frame, ObjectId id, const Steer& steer, unsigned open);

}  // namespace xge
