#pragma once

#include <cstdint>

#include "sim/frame.hpp"

namespace xge {

/// Switches to one of the object's modes, or starts it again. With `none` it does nothing.
void become(Frame& frame, ObjectId id, std::uint32_t mode);

}  // namespace xge
