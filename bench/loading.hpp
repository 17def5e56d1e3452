#pragma once

namespace xge::bench {

/// How the time to load a file grows with its size.
void timeLoads();

}  // namespace xge::bench
