#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "gui.hpp"
#include "scenes.hpp"
#include "studio/session.hpp"
#include "timing.hpp"
#include "xge/playthrough.hpp"

namespace xge::bench {
namespace {

/// The script is played, and then nothing is pressed.
void printRow(const std::string& name, const Game& game, const Script& script, std::uint64_t frames) {
  std::vector<std::vector<Input>> inputs;
  for (Playthrough player(game, script, {}); player.scriptIsPlaying(); player.step()) {
    inputs.emplace_back(player.pending().begin(), player.pending().end());
  }
  inputs.resize(std::max<std::size_t>(inputs.size(), 60));
  const World start = game.start(script.seed.value_or(0));
  const auto timed = [&](auto play) { return trialOf([=](std::uint64_t) { play(); }, inputs.size()); };
  const auto bare = [&] {
    World world = start;
    Stepper stepper(world);
    for (const auto& each : inputs) stepper.step(world, each);
  };
  Session session(game, start);
  const auto studied = [&](bool isTraced) {
    return [&, isTraced] {
      session.restart(start.seed());
      session.setTracing(isTraced);
      for (const auto& each : inputs) session.play(each);
    };
  };
  const std::vector<double> seconds =
      mediansInTurns({timed(bare), timed(studied(true)), timed(studied(false))});

  while (session.now().frame() < frames) session.play({});
  std::mt19937 draws(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same frames on every run
  std::vector<double> seeks(15);
  const Work seeking = [&](std::uint64_t) {
    session.seek(session.history().first() +
                 draws() % (session.history().last() - session.history().first()));
    session.arrive();
  };
  std::ranges::generate(seeks, trialOf(seeking, 1));
  fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} | {} | {:.1f} | {:.2f} | {:.2f} |\n", name, 1e6 * seconds[0],
             1e6 * seconds[2], 1e6 * seconds[1], frames,
             static_cast<double>(session.history().bytes()) / (1U << 20U), 1e3 * median(seeks),
             1e3 * std::ranges::max(seeks));
  std::fflush(stdout);
}

}  // namespace

void timeStudio() {
  fmt::print(
      "| game | CPU µs a frame, bare | with the history | and the log | frames played | history, MB | ms to "
      "go to one | worst |\n");
  fmt::print("|---|---|---|---|---|---|---|---|\n");
  for (std::filesystem::path file : gamesIn("../games")) {
    const Game game = loaded(loadGame(file));
    printRow(file.stem().string(), game, readScript(file.replace_extension("play")), 36'000);
  }
  printRow("10000 circles", fromText(Swarm{10'000}.xml()), {}, 36'000);
  printRow("100000 circles", fromText(Swarm{100'000}.xml()), {}, 3600);
}

}  // namespace xge::bench
