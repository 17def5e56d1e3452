#pragma once

namespace xge::cli {

/// From now on, the first signal only sets `isInterrupted`, so that everything can be saved. A second kills.
void catchSignals();
bool isInterrupted();

}  // namespace xge::cli
