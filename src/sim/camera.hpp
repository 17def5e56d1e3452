#pragma once

#include "sim/reader.hpp"

namespace xge {

/// The top left of what the window shows, in whole pixels. It follows from the world, and so is not part of
/// it.
Vec2 viewCorner(const Reader& outer);
/// The same between frames. It is 0, 0 if working it out passes a limit.
Vec2 viewOf(const WorldView& world);

}  // namespace xge
