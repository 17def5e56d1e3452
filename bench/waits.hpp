#pragma once

namespace xge::bench {

/// Whole runs of the program, on a small game and a large one.
void timeCommands();
/// Starting, hashing, saving, loading and dumping a world.
void timeWorldCalls();
/// The draw list and the software renderer.
void timeDrawing();

}  // namespace xge::bench
