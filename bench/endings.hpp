#pragma once

namespace xge::bench {

/// How long the solver takes to reach each ending of the frozen games.
void timeSolver();
/// What the solver earns in each shipped game as its first agent, beside random actions.
void printBaselines();

}  // namespace xge::bench
