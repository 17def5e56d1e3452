#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <string_view>
#include <vector>

#include "batches.hpp"
#include "endings.hpp"
#include "games.hpp"
#include "large_worlds.hpp"
#include "loading.hpp"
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
    {"calls", timeWorldCalls},
    {"drawing", timeDrawing},
    {"window", timeWindow},
    {"swarm", timeSwarms},
    {"games", timeGames},
    {"live", timeLiveGames},
    {"worlds", timeWorlds},
    {"additions", timeAdditions},
    {"chasers", timeChasers},
    {"batches", timeBatches},
    {"solver", timeSolver},
};
// clang-format on

}  // namespace
}  // namespace xge::bench

int main(int argumentCount, char** arguments) try {
  using namespace xge::bench;
  const std::string_view wanted = argumentCount == 1 ? "all" : argumentCount == 2 ? arguments[1] : "";
  std::vector<std::string_view> names;
  bool ran = false;
  for (const auto& [name, print] : tables) {
    names.push_back(name);
    if (wanted != name && wanted != "all") continue;
    if (ran) fmt::print("\n");
    print();
    ran = true;
  }
  if (!ran) fmt::print(stderr, "usage: xge_bench [all | {}]\n", fmt::join(names, " | "));
  return ran ? 0 : 2;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
