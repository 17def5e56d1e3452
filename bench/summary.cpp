#include "summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "large_worlds.hpp"
#include "loading.hpp"
#include "summary_games.hpp"
#include "swarms.hpp"
#include "timing.hpp"
#include "window.hpp"

namespace xge::bench {
namespace {

/// A row whose score is how many times as long the work takes as a lighter one of our own.
Row growthRow(std::string work, std::string lighter, const std::array<double, 2>& seconds, double most) {
  const auto [before, after] = seconds;
  return {std::move(work), asTime(after),  std::move(lighter),
          asTime(before),  after / before, Target{most, true}};
}

Row deadlineRow(std::string work, double seconds, double mostMilliseconds) {
  return {.work = std::move(work),
          .ours = asTime(seconds),
          .score = seconds * 1e3,
          .target = Target{mostMilliseconds, true, " ms"}};
}

void addSwarms(SummaryTable& table, const std::string& peer) {
  table.beginSection("A frame of the swarm");
  if (peer.empty()) table.addNote(std::string(howToGetChipmunk));
  SwarmRace race;
  for (const int circles : swarmSizes) {
    race = raceSwarm(circles);
    Row row = raceRow(fmt::format("{},000 circles", circles / 1000), race.ours, peer, race.theirs, asTime,
                      Target{6});
    row.touchesAFrame = race.touchesAFrame;
    table.add(std::move(row));
  }
  table.add(deadlineRow("100,000 at 60 frames a second", race.ours, 16.7));
}

void addAdditions(SummaryTable& table) {
  table.beginSection("A scrolling game with more in it");
  for (const Addition& addition : additions()) {
    const AdditionCost cost = costOf(addition);
    const std::string work = fmt::format("{}, {}", addition.game, addition.name);
    table.add(growthRow(work + ": a frame", "XGE without them", cost.frame, 1.1));
    if (addition.isTiles) table.add(growthRow(work + ": a copy", "XGE without them", cost.copy, 5));
  }
}

void addWaits(SummaryTable& table) {
  table.beginSection("Loading");
  for (const LargeFile& shape : largeFiles()) {
    if (shape.name != "members" && shape.name != "objects") continue;
    table.add(growthRow(fmt::format("{},000 {}", shape.count / 100, shape.name), "XGE with a tenth of them",
                        secondsToLoad(shape), 12));
  }
  if (!hasDisplay()) {
    return table.addNote(
        "The first frame and the sprites were not timed, as there is no X display.\n"
        "./dev bench makes one with Xvfb.");
  }
  std::pair<double, std::string> slowest;
  for (const std::filesystem::path& file : gamesIn("../games")) {
    slowest = std::max(slowest, {median(secondsToFirstFrame(file, 3)), file.stem().string()});
  }
  table.add(deadlineRow(fmt::format("slowest first frame: {}", slowest.second), slowest.first, 100));

  table.beginSection("A frame of 20,000 moving sprites in a window, beside one SDL_RenderCopy call a sprite");
  for (const char* const renderer : spriteRenderers) {
    const auto [ours, theirs] = secondsForSprites(renderer, 64);
    table.add(raceRow(fmt::format("64 pictures, {} renderer", renderer), ours, sdlTitle(), theirs, asTime,
                      Target{2}));
  }
}

}  // namespace

std::vector<Section> timeSummary() {
  const std::string chipmunk = chipmunkTitle();
  SummaryTable table;
  addSwarms(table, chipmunk);
  addHandWrittenGames(table);
  addGames(table);
  addAdditions(table);
  addWaits(table);
  table.printNotes();
  return table.sections();
}

}  // namespace xge::bench
