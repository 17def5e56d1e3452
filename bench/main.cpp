#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "chipmunk_swarm.hpp"
#include "scenes.hpp"
#include "xge/benchmark.hpp"
#include "xge/stepper.hpp"

namespace xge::bench {
namespace {

constexpr std::size_t rounds = 7;

Game loaded(LoadResult result) {
  if (!result.game) throw Error(std::move(result.diagnostics));
  return *result.game;
}

Game fromText(std::string xml) { return loaded(loadGame(std::move(xml), "scene.xml", *memoryAssets())); }

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Seconds for one repeat of each piece of work. They take turns, so that a busy spell slows both.
std::array<double, 2> timeInTurns(const std::array<Work, 2>& works,
                                  const std::array<std::uint64_t, 2>& repeats) {
  std::array<std::vector<double>, 2> seconds;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t which = 0; which < 2; ++which)
      seconds[which].push_back(1 / medianRate(works[which], repeats[which], 1));
  }
  return {median(seconds[0]), median(seconds[1])};
}

double bestCellSize(const World& world, int side, std::uint64_t frames) {
  double best = 0;
  double bestRate = 0;
  for (const double cellSize : {8, 12, 16, 24, 32}) {
    ChipmunkSwarm peer(world, side, cellSize);
    const double rate = medianRate([&](std::uint64_t count) { peer.play(count); }, frames, 3);
    if (rate > bestRate) best = cellSize;
    bestRate = std::max(rate, bestRate);
  }
  return best;
}

void timeSwarms() {
  fmt::print(
      "| circles | XGE, ms a frame | touches a frame | Chipmunk {}, ms | its cell | its contacts | ratio |\n",
      ChipmunkSwarm::version());
  fmt::print("|---|---|---|---|---|---|---|\n");
  for (const int circles : {1'000, 10'000, 100'000}) {
    const Swarm swarm{circles};
    World world = fromText(swarm.xml()).start(1);
    Stepper stepper(world);
    const auto frames = static_cast<std::uint64_t>(600'000 / circles);
    const double cellSize = bestCellSize(world, swarm.side(), frames);
    ChipmunkSwarm peer(world, swarm.side(), cellSize);
    const std::array<Work, 2> works{[&](std::uint64_t count) {
                                      for (; count > 0; --count) stepper.step(world);
                                    },
                                    [&](std::uint64_t count) { peer.play(count); }};
    for (const Work& work : works) work(10);
    const auto [ours, theirs] = timeInTurns(works, {frames, frames});
    fmt::print("| {} | {:.3f} | {} | {:.3f} | {} | {} | {:.1f}x |\n", circles, ours * 1e3,
               stepper.touches() / world.frame(), theirs * 1e3, cellSize, peer.contacts(), theirs / ours);
    std::fflush(stdout);
  }
}

void timeGames() {
  fmt::print(
      "| game | objects | M frames/s | in play | touches in 1,000 frames | M copies/s | world, bytes |\n");
  fmt::print("|---|---|---|---|---|---|---|\n");
  const std::filesystem::directory_iterator folder(XGE_BENCH_GAMES);
  for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
    const BenchmarkResult result = benchmark(loaded(loadGame(file)));
    fmt::print("| {} | {} | {:.1f} | {:.1f}% | {:.1f} | {:.0f} | {} |\n", file.stem().string(),
               result.objects, result.framesPerSecond / 1e6, 100 * result.shareInPlay(),
               1e3 * static_cast<double>(result.timed.touches) / static_cast<double>(result.timed.frames),
               result.copiesPerSecond / 1e6, result.stateBytes);
    std::fflush(stdout);
  }
}

void timeLoads() {
  fmt::print("| loading | 10,000, ms | 100,000, ms | ratio |\n|---|---|---|---|\n");
  const auto row = [](std::string_view name, const auto& sceneOf) {
    const auto loading = [](const std::string& xml) -> Work {
      return [xml](std::uint64_t count) {
        for (; count > 0; --count) fromText(xml).start(1);
      };
    };
    const auto [small, large] = timeInTurns({loading(sceneOf(10'000)), loading(sceneOf(100'000))}, {3, 1});
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f}x |\n", name, small * 1e3, large * 1e3, large / small);
  };
  row("members of one group", [](int count) { return Swarm{count}.xml(); });
  row("objects written out in full", separateObjects);
}

}  // namespace
}  // namespace xge::bench

int main(int argumentCount, char** arguments) try {
  using namespace xge::bench;
  const std::array<std::pair<std::string_view, void (*)()>, 3> tables{
      {{"swarm", timeSwarms}, {"games", timeGames}, {"load", timeLoads}}};
  bool ran = false;
  for (const auto& [name, time] : tables) {
    if (argumentCount > 2 || (argumentCount == 2 && name != arguments[1])) continue;
    if (ran) fmt::print("\n");
    time();
    ran = true;
  }
  if (!ran) fmt::print(stderr, "usage: xge_bench [swarm | games | load]\n");
  return ran ? 0 : 2;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
