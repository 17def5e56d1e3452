#pragma once

#include <cstdint>

#include "sim/frame.hpp"

namespace xge {

/// Switches to one of the object's modes, or starts it again, and leaves its top left corner where it is.
void enterMode(Frame& frame, ObjectId id, std::uint32_t mode);

/// A `<become>`, for one object. It does nothing to one that has no such mode.
void become(Frame& frame, ObjectId id, const Command& command, const Actors& actors);

}  // namespace xge
