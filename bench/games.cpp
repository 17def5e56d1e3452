#include "games.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "timing.hpp"

namespace xge::bench {
namespace {

void timeGamesIn(std::string_view folder) {
  fmt::print(
      "| game | objects | M frames/s | in play | touches in 1,000 frames | M copies/s | world, bytes |\n");
  fmt::print("|---|---|---|---|---|---|---|\n");
  for (const std::filesystem::path& file : gamesIn(folder)) {
    const BenchmarkResult result = benchmark(loaded(loadGame(file)));
    fmt::print("| {} | {} | {:.2f} | {:.1f}% | {:.1f} | {:.0f} | {} |\n", file.stem().string(),
               result.objects, result.framesPerSecond / 1e6, 100 * result.shareInPlay(),
               1e3 * static_cast<double>(result.timed.touches) / static_cast<double>(result.timed.frames),
               result.copiesPerSecond / 1e6, result.stateBytes);
    std::fflush(stdout);
  }
}

}  // namespace

void timeGames() { timeGamesIn("games"); }
void timeWorlds() { timeGamesIn("worlds"); }
void timeLiveGames() { timeGamesIn("live"); }

}  // namespace xge::bench
