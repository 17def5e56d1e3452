#include "swarms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "chipmunk_swarm.hpp"
#include "scenes.hpp"
#include "timing.hpp"
#include "xge/stepper.hpp"

namespace xge::bench {
namespace {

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

}  // namespace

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

}  // namespace xge::bench
