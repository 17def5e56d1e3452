#include "large_worlds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <numeric>
#include <sstream>

#include "scenes.hpp"
#include "timing.hpp"
#include "xge/painter.hpp"
#include "xge/stepper.hpp"

namespace xge::bench {
namespace {

/// A frozen game with more in it, which its state `playing` shows under the name `more`.
Game withAddition(std::string_view game, const std::string& addition) {
  const std::filesystem::path folder = inBenchFolder("worlds");
  std::ostringstream file;
  file << std::ifstream(folder / fmt::format("{}.xml", game)).rdbuf();
  std::string xml = file.str();
  if (!addition.empty()) {
    xml.insert(xml.find("</shows>", xml.find(R"(<state name="playing")")), R"(<show object="more" />)");
    xml.insert(xml.find("</objects>"), addition);
  }
  return loaded(loadGame(std::move(xml), "scene.xml", *folderAssets(folder)));
}

Work drawing(const World& world, Painter& painter) {
  painter.draw(world);
  return [&](std::uint64_t count) {
    for (; count > 0; --count) painter.draw(world);
  };
}

std::array<double, 2> timeBriefly(const std::array<Work, 2>& works) {
  return timeInTurns(works, {repeatsFor(works[0], 0.03), repeatsFor(works[1], 0.03)});
}

}  // namespace

std::vector<Addition> additions() {
  return {{"vaults", "stone", "a million tiles", true},
          {"vaults", "stone", "100,000 objects"},
          {"meadow", "ground", "a million tiles", true},
          {"meadow", "ground", "100,000 objects"}};
}

AdditionCost costOf(const Addition& addition) {
  const auto& [game, solid, name, isTiles] = addition;
  std::array players{
      RandomPlayer(withAddition(game, "")),
      RandomPlayer(withAddition(game, isTiles ? millionTiles(solid) : objectsAtRest(solid, 100'000)))};
  constexpr std::uint64_t frames = 100'000;
  const std::array<double, 2> frame = timeInTurns({[&](std::uint64_t count) { players[0].play(count); },
                                                   [&](std::uint64_t count) { players[1].play(count); }},
                                                  {frames, frames});
  if (players[0].tally().touches != players[1].tally().touches) {
    throw Error("the addition has changed the play");
  }

  std::array worlds{players[0].world(), players[1].world()};
  if (isTiles) emptyAThousandTiles(worlds[1]);
  std::array copies = worlds;
  std::array<Painter, 2> painters;
  return {.frame = frame,
          .drawList = timeBriefly({drawing(worlds[0], painters[0]), drawing(worlds[1], painters[1])}),
          .copy = timeBriefly({copying(worlds[0], copies[0]), copying(worlds[1], copies[1])}),
          .worldBytes = {worlds[0].sizeInBytes(), worlds[1].sizeInBytes()}};
}

void timeAdditions() {
  fmt::print(
      "| game | added | time for a frame | for a draw list | for a copy | world, bytes "
      "|\n|---|---|---|---|---|---|\n");
  for (const Addition& addition : additions()) {
    const auto [frame, drawList, copy, bytes] = costOf(addition);
    fmt::print("| {} | {} | {:.2f}x | {:.2f}x | {:.2f}x | {} to {} |\n", addition.game, addition.name,
               frame[1] / frame[0], drawList[1] / drawList[0], copy[1] / copy[0], bytes[0], bytes[1]);
    std::fflush(stdout);
  }
}

void timeChasers() {
  constexpr std::size_t frames = 1200;
  fmt::print(
      "| map | chasers move | they chase | ms a frame | the slowest frame, ms | touches a frame "
      "|\n|---|---|---|---|---|---|\n");
  for (const bool isMaze : {true, false}) {
    for (const bool onCells : {true, false}) {
      for (const int quarries : {1, 30, 1000}) {
        World world =
            loaded(loadGame(Chase{isMaze, onCells, quarries}.xml(), "scene.xml", *memoryAssets())).start(1);
        Stepper stepper(world);
        std::vector<double> milliseconds;
        for (std::size_t frame = 0; frame < frames; ++frame) {
          const std::clock_t start = std::clock();
          stepper.step(world);
          milliseconds.push_back(1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        if (world.halted()) throw Error(stepper.takeFaults());
        fmt::print("| {} | {} | {} | {:.2f} | {:.1f} | {:.1f} |\n", isMaze ? "a maze" : "pillars",
                   onCells ? "on cells" : "freely", quarries,
                   std::reduce(milliseconds.begin(), milliseconds.end()) / frames,
                   std::ranges::max(milliseconds), static_cast<double>(stepper.touches()) / frames);
        std::fflush(stdout);
      }
    }
  }
}

}  // namespace xge::bench
