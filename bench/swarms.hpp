#pragma once

namespace xge::bench {

/// The swarm at three sizes, beside Chipmunk.
void timeSwarms();

}  // namespace xge::bench
