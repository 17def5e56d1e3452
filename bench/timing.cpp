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

std::array<double, 2> timeInTurns(const std::array<Work, 2>& works,
                                  const std::array<std::uint64_t, 2>& repeats) {
  std::array<std::vector<double>, 2> seconds;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t which = 0; which < 2; ++which) {
      seconds[which].push_back(1 / medianRate(works[which], repeats[which], 1));
    }
  }
  return {median(seconds[0]), median(seconds[1])};
}

}  // namespace xge::bench
