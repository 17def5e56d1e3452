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

#ifdef XGE_HAS_CHIPMUNK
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

SwarmRace race(const Work& ours, const World& world, int side, std::uint64_t frames) {
  const double cellSize = bestCellSize(world, side, frames);
  ChipmunkSwarm peer(world, side, cellSize);
  const std::array<Work, 2> works{ours, [&](std::uint64_t count) { peer.play(count); }};
  for (const Work& work : works) work(10);
  const auto [ourSeconds, theirSeconds] = timeInTurns(works, {frames, frames});
  return {.ours = ourSeconds,
          .theirs = theirSeconds,
          .theirCellSize = cellSize,
          .theirContacts = peer.contacts()};
}
#else
SwarmRace race(const Work& ours, const World& /*world*/, int /*side*/, std::uint64_t frames) {
  ours(10);
  return {.ours = 1 / medianRate(ours, frames * rounds, rounds)};
}
#endif

}  // namespace

SwarmRace raceSwarm(int circles) {
  const Swarm swarm{circles};
  World world = fromText(swarm.xml()).start(1);
  Stepper stepper(world);
  const Work stepping = [&](std::uint64_t count) {
    for (; count > 0; --count) stepper.step(world);
  };
  SwarmRace result = race(stepping, world, swarm.side(), static_cast<std::uint64_t>(600'000 / circles));
  result.touchesAFrame = static_cast<double>(stepper.touches()) / static_cast<double>(world.frame());
  return result;
}

std::string chipmunkTitle() {
#ifdef XGE_HAS_CHIPMUNK
  ChipmunkSwarm::greet();
  return "Chipmunk " + ChipmunkSwarm::version();
#else
  return "";
#endif
}

void timeSwarms() {
  const std::string peer = chipmunkTitle();
  fmt::print("| circles | XGE, ms a frame | touches a frame | {}, ms | its cell | its contacts | ratio |\n",
             peer.empty() ? "Chipmunk" : peer);
  fmt::print("|---|---|---|---|---|---|---|\n");
  for (const int circles : swarmSizes) {
    const SwarmRace result = raceSwarm(circles);
    fmt::print("| {} | {:.3f} | {:.0f} | {} |\n", circles, result.ours * 1e3, result.touchesAFrame,
               peer.empty()
                   ? "| | |"
                   : fmt::format("{:.3f} | {} | {} | {:.1f}x", result.theirs * 1e3, result.theirCellSize,
                                 result.theirContacts, result.theirs / result.ours));
    std::fflush(stdout);
  }
  if (peer.empty()) fmt::print("\n{}\n", howToGetChipmunk);
}

}  // namespace xge::bench
