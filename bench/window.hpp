#pragma once

namespace xge::bench {

// Both need an X display with no window manager, as `xvfb-run -s '-screen 0 1920x1080x24'` gives.

/// From launching each shipped game until its picture is on the screen.
void timeFirstFrames();
/// 20,000 moving sprites in the window, beside one `SDL_RenderCopy` call a sprite.
void timeWindow();

}  // namespace xge::bench
