#pragma once

#include "sim/reader.hpp"

namespace xge {

/// The top left of what the window shows, in whole pixels. It follows from the world, and so is not part of
/// it.
Vec2 viewCorner(const Reader& reader);

}  // namespace xge
