#include "loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

#include "program.hpp"
#include "scenes.hpp"
#include "timing.hpp"

namespace xge::bench {

std::array<double, 2> secondsToLoad(const LargeFile& shape) {
  const auto fileOf = [&](int count) {
    return scratchFile(fmt::format("{}-{}.xml", shape.name, count), shape.xml(count));
  };
  const std::array files{fileOf(shape.count), fileOf(10 * shape.count)};
  std::array<std::vector<double>, 2> seconds;
  for (std::size_t round = 0; round < 3; ++round) {
    // Starting the program would flatter the ratio.
    const double startUp = Program({"--version"}).finish();
    for (std::size_t size = 0; size < 2; ++size) {
      seconds[size].push_back(Program({"check", files[size]}).finish(shape.isWrong ? 1 : 0) - startUp);
    }
  }
  return {median(seconds[0]), median(seconds[1])};
}

void timeLoads() {
  fmt::print("| `xge check` of | how many | ms | ten times as many, ms | ratio | its file, MB |\n");
  fmt::print("|---|---|---|---|---|---|\n");
  for (const LargeFile& shape : largeFiles()) {
    const auto [small, large] = secondsToLoad(shape);
    fmt::print("| {} | {} | {:.0f} | {:.0f} | {:.1f}x | {:.1f} |\n", shape.whatIsCounted, shape.count,
               small * 1e3, large * 1e3, large / small,
               static_cast<double>(shape.xml(10 * shape.count).size()) / 1e6);
    std::fflush(stdout);
  }
}

void timeParsers() {
  const std::array<std::string, 2> files{inBenchFolder("live/pong.xml"),
                                         scratchFile("objects-100000.xml", separateObjects(100'000))};
  const std::vector<std::string_view> parsers = xmlParserNames();
  fmt::print("| `xge check` of | {} |\n|---|", fmt::join(parsers, " | "));
  for (std::size_t column = 0; column < parsers.size(); ++column) fmt::print("---|");
  for (const std::string& file : files) {
    std::vector<Trial> trials;
    trials.reserve(parsers.size());
    for (const std::string_view parser : parsers) {
      trials.emplace_back([&file, parser] {
        return 1e3 * Program({"check", file, "-x", std::string(parser)}).finish();
      });
    }
    fmt::print("\n| {}, ms | {:.1f} |", std::filesystem::path(file).filename().string(),
               fmt::join(mediansInTurns(trials), " | "));
  }
  fmt::print("\n");
}

}  // namespace xge::bench
