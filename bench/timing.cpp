#include "timing.hpp"

#include <algorithm>

namespace xge::bench {

Game loaded(LoadResult result) {
  if (!result.game) throw Error(std::move(result.diagnostics));
  return *result.game;
}

Game fromText(std::string xml) { return loaded(loadGame(std::move(xml), "scene.xml", *memoryAssets())); }

std::filesystem::path inBenchFolder(std::string_view name) {
  return std::filesystem::path(XGE_BENCH_DIR) / name;
}

std::set<std::filesystem::path> gamesIn(std::string_view folder) {
  std::set<std::filesystem::path> games;
  for (const auto& entry : std::filesystem::directory_iterator(inBenchFolder(folder))) {
    if (entry.path().extension() == ".xml") games.insert(entry.path());
  }
  return games;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

Work copying(const World& world, World& copy) {
  return [&](std::uint64_t count) {
    // Through a volatile pointer, so that the compiler must make every copy.
    World* volatile const target = &copy;
    for (; count > 0; --count) *target = world;
  };
}

Trial trialOf(Work work, std::uint64_t repeats) {
  return [work = std::move(work), repeats] { return 1 / medianRate(work, repeats, 1); };
}

std::vector<double> mediansInTurns(const std::vector<Trial>& trials) {
  std::vector<std::vector<double>> seconds(trials.size());
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t which = 0; which < trials.size(); ++which) seconds[which].push_back(trials[which]());
  }
  std::vector<double> medians(trials.size());
  std::ranges::transform(seconds, medians.begin(), median);
  return medians;
}

std::array<double, 2> timeInTurns(const std::array<Work, 2>& works,
                                  const std::array<std::uint64_t, 2>& repeats) {
  const std::vector<double> seconds =
      mediansInTurns({trialOf(works[0], repeats[0]), trialOf(works[1], repeats[1])});
  return {seconds[0], seconds[1]};
}

}  // namespace xge::bench
