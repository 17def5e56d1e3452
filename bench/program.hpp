#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace xge::bench {

using Words = std::vector<std::string>;

/// One run of the `xge` program, with its output thrown away and a data folder of its own.
class Program {
public:
  explicit Program(Words arguments);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  /// Kills it if it is still running.
  ~Program();

  double secondsSinceLaunch() const;
  /// Waits for its end, and gives the CPU seconds that it took. Throws `Error` on any other exit status.
  double finish(int status = 0);

private:
  std::string command_ = "xge";
  std::chrono::steady_clock::time_point launched_;
  pid_t id_ = 0;
};

/// The median of the CPU seconds of several runs.
double secondsToRun(const Words& arguments, std::size_t runs);

/// A path in the build folder, where the file stays for a profiler.
std::filesystem::path scratchFile(std::string_view name);
std::filesystem::path scratchFile(std::string_view name, std::string_view content);

}  // namespace xge::bench
