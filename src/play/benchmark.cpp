#include "xge/benchmark.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

#include "play/random_batch.hpp"

namespace xge {
namespace {

double secondsOf(const Work& work, std::uint64_t count, Timing timing) {
  if (timing == Timing::elapsed) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    work(count);
    return std::chrono::duration<double>(std::max(Clock::now() - start, Clock::duration(1))).count();
  }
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

template <typename Player>
BenchmarkResult measure(const Game& game, Player& player, const BenchmarkOptions& options) {
  const BatchShape shape = options.batch.value_or(BatchShape{});
  const Timing timing = options.batch ? Timing::elapsed : Timing::cpu;
  const std::uint64_t frames =
      options.frames ? *options.frames
                     : repeatsFor([&](std::uint64_t count) { player.play(count); }, options.seconds, timing);

  const RandomPlayer::Tally before = player.tally();
  const std::uint64_t slice = std::max<std::uint64_t>(
      std::min<std::uint64_t>(frames / 100, 100'000 / shape.worlds), shape.framesPerTurn);
  std::uint64_t done = 0;
  const Work work = [&](std::uint64_t count) {
    if (!options.onProgress) return player.play(count);
    for (; count > 0; count -= std::min(count, slice)) {
      player.play(std::min(count, slice));
      options.onProgress(done += std::min(count, slice), frames);
    }
  };
  const double rate = medianRate(work, frames, 5, timing);
  const RandomPlayer::Tally after = player.tally();

  return {.playState = game.states()[player.playState()].name,
          .timed = {.frames = after.frames - before.frames,
                    .framesInPlay = after.framesInPlay - before.framesInPlay,
                    .touches = after.touches - before.touches,
                    .episodes = after.episodes - before.episodes + shape.worlds},
          .framesPerSecond = rate * static_cast<double>(shape.worlds),
          .copiesPerSecond = copyRate(player.world(), options.seconds / 5),
          .stateBytes = player.world().sizeInBytes(),
          .objects = player.world().objectCount()};
}

}  // namespace

std::uint64_t repeatsFor(const Work& work, double seconds, Timing timing) {
  constexpr std::uint64_t mostRepeats = std::uint64_t{1} << 62U;
  for (std::uint64_t count = 1;; count *= 2) {
    const double taken = secondsOf(work, count, timing);
    if (taken < seconds / 16 && count < mostRepeats) continue;
    const double repeats = static_cast<double>(count) * seconds / taken;
    return repeats >= 1 ? static_cast<std::uint64_t>(std::min(repeats, static_cast<double>(mostRepeats))) : 1;
  }
}

double medianRate(const Work& work, std::uint64_t total, std::uint64_t runs, Timing timing) {
  runs = std::min(runs, total);
  if (runs == 0) return 0;
  std::vector<double> rates;
  for (std::uint64_t run = 0; run < runs; ++run) {
    const std::uint64_t count = total / runs + (run < total % runs ? 1 : 0);
    rates.push_back(static_cast<double>(count) / secondsOf(work, count, timing));
  }
  std::sort(rates.begin(), rates.end());
  return rates[rates.size() / 2];
}

double BenchmarkResult::shareInPlay() const {
  return static_cast<double>(timed.framesInPlay) /
         static_cast<double>(std::max<std::uint64_t>(timed.frames, 1));
}

BenchmarkResult benchmark(const Game& game, const BenchmarkOptions& options) {
  if (!options.batch) {
    RandomPlayer player(game, options.seed);
    return measure(game, player, options);
  }
  RandomBatch players(game, *options.batch, options.seed);
  BenchmarkResult result = measure(game, players, options);
  result.batch = players.shape();
  return result;
}

}  // namespace xge
