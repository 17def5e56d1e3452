#include "batches.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

#include "timing.hpp"

namespace xge::bench {
namespace {

constexpr std::size_t manyWorlds = 4096;

/// A game's first frames can cost more or less than its later ones, so each world plays the same number
/// whatever the size of the batch. The last column has the same play as the one before it.
void timeRow(std::string_view name, const Game& game, std::uint64_t frames, std::size_t threads) {
  std::vector<std::string> rates;
  BenchmarkResult result;
  for (const BatchShape& shape : {BatchShape{1, threads}, BatchShape{64, threads},
                                  BatchShape{manyWorlds, threads}, BatchShape{manyWorlds, threads, frames}}) {
    std::vector<double> runs;
    for (std::uint64_t seed = 0; seed < (shape.worlds == manyWorlds ? 1 : rounds); ++seed) {
      result = benchmark(game, {.frames = frames, .seconds = 0.001, .seed = seed, .batch = shape});
      runs.push_back(result.framesPerSecond);
    }
    rates.push_back(fmt::format("{:#.3g}", median(runs) / 1e6));
  }
  fmt::print("| {} | {} | {} | {:.1f}% | {:.0f} |\n", name, result.batch->threads, fmt::join(rates, " | "),
             100 * result.shareInPlay(),
             1e3 * static_cast<double>(result.timed.touches) / static_cast<double>(result.timed.frames));
  std::fflush(stdout);
}

}  // namespace

void timeBatches() {
  struct Entry {
    std::string_view name, file;
    std::uint64_t frames;
  };
  fmt::print(
      "| M frames/s | threads | 1 world | 64 | 4,096 | 4,096, in long turns | in play | touches in 1,000 "
      "frames |\n"
      "|---|---|---|---|---|---|---|---|\n");
  for (const auto& [name, file, frames] :
       {Entry{"Pong", "live/pong.xml", 2000}, Entry{"Breakout", "live/breakout.xml", 2000},
        Entry{"Meadow", "worlds/meadow.xml", 500}, Entry{"Arena", "worlds/arena.xml", 250}}) {
    const Game game = loaded(loadGame(inBenchFolder(file)));
    for (const std::size_t threads : {1U, 0U}) timeRow(name, game, frames, threads);
  }
}

}  // namespace xge::bench
