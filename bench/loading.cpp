#include "loading.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "scenes.hpp"
#include "timing.hpp"

namespace xge::bench {
namespace {

/// CPU seconds in a fresh process, as a user would load it: memory that an earlier load has warmed would
/// favour the smaller game.
double secondsToLoad(const std::string& xml) {
  const pid_t child = fork();
  if (child == 0) std::_Exit(fromText(xml).start(1).objectCount() == 0 ? 1 : 0);
  int status = 1;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) throw Error("a load failed");
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

}  // namespace

void timeLoads() {
  fmt::print("| loading | 10,000, ms | 100,000, ms | ratio |\n|---|---|---|---|\n");
  const auto row = [](std::string_view name, const std::string& smallGame, const std::string& largeGame) {
    std::vector<double> smallTimes;
    std::vector<double> largeTimes;
    for (std::size_t round = 0; round < rounds; ++round) {
      smallTimes.push_back(secondsToLoad(smallGame));
      largeTimes.push_back(secondsToLoad(largeGame));
    }
    const double small = median(smallTimes);
    const double large = median(largeTimes);
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f}x |\n", name, small * 1e3, large * 1e3, large / small);
  };
  row("members of one group", Swarm{10'000}.xml(), Swarm{100'000}.xml());
  row("objects written out in full", separateObjects(10'000), separateObjects(100'000));
}

}  // namespace xge::bench
