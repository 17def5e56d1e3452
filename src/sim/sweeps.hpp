#pragma once

#include <optional>

#include "collide/shapes.hpp"
#include "sim/frame.hpp"

namespace xge {

/// As `sweep`, for a pair with pixels. It knows no wrapping.
std::optional<Contact> sweepByPixels(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                     Vec2 velocity, double duration);

/// As `sweep`, for a pair with pixels or hulls, or in a world that wraps. The second is on the lap nearest
/// the first.
std::optional<Contact> sweepInFull(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                   Vec2 velocity, double duration);

}  // namespace xge
