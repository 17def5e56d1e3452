#pragma once

namespace xge::bench {

/// How long the solver takes to reach each ending of the frozen games.
void timeSolver();

}  // namespace xge::bench
