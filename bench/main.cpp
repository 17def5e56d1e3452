#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <string_view>
#include <vector>

#include "awkward.hpp"
#include "base/files.hpp"
#include "batches.hpp"
#include "chart.hpp"
#include "endings.hpp"
#include "games.hpp"
#include "gui.hpp"
#include "large_worlds.hpp"
#include "loading.hpp"
#include "network.hpp"
#include "summary.hpp"
#include "swarms.hpp"
#include "waits.hpp"
#include "window.hpp"

namespace xge::bench {
namespace {

struct Table {
  std::string_view name;
  void (*print)();
};

// clang-format off
const std::vector<Table> tables{
    {"launch", timeFirstFrames},
    {"commands", timeCommands},
    {"load", timeLoads},
    {"parsers", timeParsers},
    {"calls", timeWorldCalls},
    {"drawing", timeDrawing},
    {"window", timeWindow},
    {"swarm", timeSwarms},
    {"awkward", timeAwkwardScenes},
    {"games", timeGames},
    {"live", timeLiveGames},
    {"worlds", timeWorlds},
    {"additions", timeAdditions},
    {"chasers", timeChasers},
    {"batches", timeBatches},
    {"solver", timeSolver},
    {"baselines", printBaselines},
    {"network", timeNetwork},
    {"studio", timeStudio},
#ifdef XGE_HAS_GUI
    {"gui", timeGui},
#endif
};
// clang-format on

/// False if no table has that name.
bool printTables(std::string_view wanted) {
  bool ran = false;
  for (const auto& [name, print] : tables) {
    if (wanted != name && wanted != "all") continue;
    if (ran) fmt::print("\n");
    print();
    ran = true;
  }
  return ran;
}

void printUsage(std::FILE* stream) {
  fmt::print(stream,
             "usage: xge_bench [--chart FILE.svg]   one table beside the peers, and perhaps a chart of it\n"
             "       xge_bench TABLE                in detail: all");
  for (const Table& table : tables) fmt::print(stream, ", {}", table.name);
  fmt::print(stream, "\n");
}

int run(const std::vector<std::string_view>& words) {
  if (words.empty()) {
    timeSummary();
  } else if (words.size() == 2 && words[0] == "--chart") {
    // Opened first, so that a wrong path does not waste the run.
    FileWriter chart(words[1]);
    chart.write(chartOf(timeSummary()));
    chart.finish();
  } else if (words[0] == "--help" || words[0] == "-h") {
    printUsage(stdout);
  } else if (words.size() > 1 || !printTables(words[0])) {
    printUsage(stderr);
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace xge::bench

int main(int argumentCount, char** arguments) try {
  return xge::bench::run({arguments + 1, arguments + argumentCount});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
