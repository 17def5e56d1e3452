#pragma once

namespace xge::bench {

/// Many worlds of a game stepped together, on one thread and on all.
void timeBatches();

}  // namespace xge::bench
