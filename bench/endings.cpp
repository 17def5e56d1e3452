#include "endings.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "timing.hpp"
#include "xge/solver.hpp"

namespace xge::bench {
namespace {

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

}  // namespace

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

}  // namespace xge::bench
