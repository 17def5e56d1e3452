#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "batches.hpp"
#include "chipmunk_swarm.hpp"
#include "large_worlds.hpp"
#include "loading.hpp"
#include "scenes.hpp"
#include "timing.hpp"
#include "xge/benchmark.hpp"
#include "xge/solver.hpp"
#include "xge/stepper.hpp"

namespace xge::bench {
namespace {

std::set<std::filesystem::path> gamesIn(std::string_view folder) {
  std::set<std::filesystem::path> games;
  for (const auto& entry : std::filesystem::directory_iterator(inBenchFolder(folder))) {
    if (entry.path().extension() == ".xml") games.insert(entry.path());
  }
  return games;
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
  ChipmunkSwarm::greet();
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

void timeGames() { timeGamesIn("games"); }
void timeWorlds() { timeGamesIn("worlds"); }
void timeLiveGames() { timeGamesIn("live"); }

/// Wall-clock seconds on all cores, for three seeds.
void timeEnding(const std::filesystem::path& file, const Game& game, const std::string& ending) {
  std::vector<std::string> times;
  for (const std::uint64_t seed : {0U, 1U, 2U}) {
    const Solution solution = solve(game, {{ending}}, {.seed = seed});
    times.push_back(solution.script ? fmt::format("{:.1f}", solution.work.seconds) : "none");
  }
  fmt::print("| {} | {} | {} |\n", file.stem().string(), ending, fmt::join(times, ", "));
  std::fflush(stdout);
}

void timeSolver() {
  fmt::print("| game | ending | seconds, for seeds 0, 1 and 2 |\n|---|---|---|\n");
  for (const std::string_view folder : {"games", "live", "solver"}) {
    for (const std::filesystem::path& file : gamesIn(folder)) {
      const Game game = loaded(loadGame(file));
      for (const StateInfo& state : game.states()) {
        if (state.name == "won" || state.name == "lost" || state.name.ends_with("wins")) {
          timeEnding(file, game, state.name);
        }
      }
    }
  }
}

}  // namespace
}  // namespace xge::bench

int main(int argumentCount, char** arguments) try {
  using namespace xge::bench;
  const std::array<std::pair<std::string_view, void (*)()>, 9> tables{{{"load", timeLoads},
                                                                       {"swarm", timeSwarms},
                                                                       {"games", timeGames},
                                                                       {"live", timeLiveGames},
                                                                       {"worlds", timeWorlds},
                                                                       {"additions", timeAdditions},
                                                                       {"chasers", timeChasers},
                                                                       {"batches", timeBatches},
                                                                       {"solver", timeSolver}}};
  bool ran = false;
  for (const auto& [name, time] : tables) {
    // The solver's table takes minutes, so it has to be asked for.
    if (argumentCount == 1 ? name == "solver" : argumentCount > 2 || name != arguments[1]) continue;
    if (ran) fmt::print("\n");
    time();
    ran = true;
  }
  if (!ran) {
    fmt::print(
        stderr,
        "usage: xge_bench [load | swarm | games | live | worlds | additions | chasers | batches | solver]\n");
  }
  return ran ? 0 : 2;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
