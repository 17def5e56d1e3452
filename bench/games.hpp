#pragma once

namespace xge::bench {

// Frames and copies a second, of the games in `bench/games`, `bench/worlds` and `bench/live`.
void timeGames();
void timeWorlds();
void timeLiveGames();

}  // namespace xge::bench
