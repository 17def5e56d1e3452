#include "xge/benchmark.hpp"

#include <algorithm>
#include <ctime>
#include <vector>

namespace xge {
namespace {

double cpuSecondsOf(const Work& work, std::uint64_t count) {
  const std::clock_t start = std::clock();
  work(count);
  const std::clock_t ticks = std::max<std::clock_t>(std::clock() - start, 1);
  return static_cast<double>(ticks) / CLOCKS_PER_SEC;
}

double copyRate(const World& world, double seconds) {
  World copy = world;
  const Work work = [&](std::uint64_t count) {
    // Through a volatile pointer, so that the compiler must make every copy.
    World* volatile const target = &copy;
    for (std::uint64_t done = 0; done < count; ++done) *target = world;
  };
  return medianRate(work, repeatsFor(work, seconds));
}

}  // namespace

std::uint64_t repeatsFor(const Work& work, double seconds) {
  for (std::uint64_t count = 1;; count *= 2) {
    const double taken = cpuSecondsOf(work, count);
    if (taken < seconds / 16) continue;
    return std::max<std::uint64_t>(1,
                                   static_cast<std::uint64_t>(static_cast<double>(count) * seconds / taken));
  }
}

double medianRate(const Work& work, std::uint64_t total, std::uint64_t runs) {
  runs = std::min(runs, total);
  if (runs == 0) return 0;
  std::vector<double> rates;
  for (std::uint64_t run = 0; run < runs; ++run) {
    const std::uint64_t count = total / runs + (run < total % runs ? 1 : 0);
    rates.push_back(static_cast<double>(count) / cpuSecondsOf(work, count));
  }
  std::sort(rates.begin(), rates.end());
  return rates[rates.size() / 2];
}

double BenchmarkResult::shareInPlay() const {
  return static_cast<double>(timed.framesInPlay) /
         static_cast<double>(std::max<std::uint64_t>(timed.frames, 1));
}

BenchmarkResult benchmark(const Game& game, const BenchmarkOptions& options) {
  RandomPlayer player(game, options.seed);
  const std::uint64_t frames =
      options.frames ? *options.frames
                     : repeatsFor([&](std::uint64_t count) { player.play(count); }, options.seconds);

  const RandomPlayer::Tally before = player.tally();
  const std::uint64_t slice = std::clamp<std::uint64_t>(frames / 100, 1, 100'000);
  const Work work = [&](std::uint64_t count) {
    if (!options.onProgress) return player.play(count);
    for (; count > 0; count -= std::min(count, slice)) {
      player.play(std::min(count, slice));
      options.onProgress(player.tally().frames - before.frames, frames);
    }
  };
  const double framesPerSecond = medianRate(work, frames);
  const RandomPlayer::Tally after = player.tally();

  return {.playState = game.states()[player.playState()].name,
          .timed = {.frames = after.frames - before.frames,
                    .framesInPlay = after.framesInPlay - before.framesInPlay,
                    .touches = after.touches - before.touches,
                    .episodes = after.episodes - before.episodes + 1},
          .framesPerSecond = framesPerSecond,
          .copiesPerSecond = copyRate(player.world(), options.seconds / 5),
          .stateBytes = player.world().sizeInBytes(),
          .objects = player.world().objectCount()};
}

}  // namespace xge
