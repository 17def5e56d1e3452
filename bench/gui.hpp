#pragma once

namespace xge::bench {

/// The whole of xgegui, with its log on: shipped games, and swarms. It needs a display.
void timeGui();
/// What the history and the log add to a frame, and going back through ten minutes.
void timeStudio();

}  // namespace xge::bench
