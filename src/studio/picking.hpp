#pragma once

#include <cstddef>
#include <vector>

#include "xge/window.hpp"
#include "xge/world.hpp"

namespace xge {

/// The objects that are drawn at a pixel of the window, or within `slack` pixels of it, as indexes for
/// `World::object`. Those that it is in come first, and of those the ones in front.
std::vector<std::size_t> objectsAt(const World& world, GamePixel pixel, double slack);

}  // namespace xge
