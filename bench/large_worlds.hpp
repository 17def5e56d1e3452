#pragma once

namespace xge::bench {

/// What a million tiles, or 100,000 objects at rest, add to a scrolling game.
void timeAdditions();
/// A thousand chasers on a map of 256 by 256 cells or a little more.
void timeChasers();

}  // namespace xge::bench
