#pragma once

#include "summary_table.hpp"

namespace xge::bench {

/// Pong and Breakout with their features, beside PufferLib's hand-written ones.
void addHandWrittenGames(SummaryTable& table);
/// Frames and copies a second beside ALE: of every shipped game, and then of those in `bench/genres` and
/// `bench/untuned`.
void addGames(SummaryTable& table);

}  // namespace xge::bench
