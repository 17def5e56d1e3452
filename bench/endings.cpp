#include "endings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <random>

#include "timing.hpp"
#include "xge/environments.hpp"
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

/// Over the first episodes of 50 seeds, with an action drawn on every fourth frame.
double meanRandomReward(const Game& game, const Agent& agent) {
  constexpr std::size_t count = 50;
  Environments all(game, {agent}, count,
                   {.frameSkip = 4, .mostFrames = usualEpisodeFrames, .restartsItself = true});
  std::vector<float> seen(count * all.shape(0).front());
  const std::array room{std::as_writable_bytes(std::span(seen))};
  std::array<std::int64_t, count> actions{};
  std::array<double, count> rewards{};
  std::array<Result, count> results{};
  std::bitset<count> hasEnded;
  std::mt19937 draws(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same actions on every run
  double total = 0;
  for (all.reset({}, room); !hasEnded.all();) {
    for (std::int64_t& action : actions) action = static_cast<std::int64_t>(draws() % agent.actions.size());
    all.step(actions, room, rewards, results);
    for (std::size_t index = 0; index < count; ++index) {
      if (!hasEnded[index]) total += rewards[index];
      if (results[index] != Result::playing) hasEnded.set(index);
    }
  }
  return total / count;
}

}  // namespace

void printBaselines() {
  constexpr std::uint64_t budget = 10'000'000;
  fmt::print(
      "| game | actions | random | solver | won | its episode, frames | M frames tried "
      "|\n|---|---|---|---|---|---|---|\n");
  for (const std::string folder : {"", "base/"}) {
    for (const std::filesystem::path& file : gamesIn("../games/" + folder)) {
      const Game game = loaded(loadGame(file));
      const Agent agent = agentsOf(game).front();
      const BestEpisode best = solveAs(game, agent, {.seconds = 1e6, .mostFrames = budget});
      const bool canBeWon = std::ranges::count(agent.endings, Result::won, &Agent::Ending::result) != 0;
      fmt::print("| `{}{}` | {} | {:.1f} | {:.0f} | {} | {} | {:.1f} |\n", folder, file.stem().string(),
                 agent.actions.size(), meanRandomReward(game, agent), best.reward,
                 best.isWon ? "yes"
                 : canBeWon ? "no"
                            : "it has no win",
                 best.script.frames(), static_cast<double>(best.work.frames) / 1e6);
      std::fflush(stdout);
    }
  }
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

}  // namespace xge::bench
