#pragma once

#include <array>

#include "sim/reader.hpp"

/// What the window shows follows from the world, and so is not part of it.
namespace xge {

/// A part of the window, and the place in the world that its top left shows. All are whole pixels.
struct Pane {
  Vec2 place, size, corner;
};

struct Panes {
  std::array<Pane, limits::seats> all;
  std::size_t count = 0;
};

/// What is added to a place in the window to give the place in the world, in a seat's pane or, if it has
/// none, in the first.
Vec2 viewCorner(const Reader& outer, std::uint32_t seat = none);

// These two are for between frames. A corner is 0, 0 if working it out passes a limit.
Vec2 viewOf(const WorldView& world);
/// One for each seat that shows and has a camera, or else the whole window.
Panes panesOf(const WorldView& world);

}  // namespace xge
