#include "program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <utility>

#include "base/files.hpp"
#include "timing.hpp"

namespace xge::bench {

Program::Program(Words arguments) {
  std::string program = XGE_PROGRAM;
  std::vector<char*> words{program.data()};
  for (std::string& argument : arguments) {
    words.push_back(argument.data());
    command_ += " " + argument;
  }
  words.push_back(nullptr);
  setenv("XDG_DATA_HOME", scratchFile("data").c_str(), 1);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {1, 2}) {
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_WRONLY, 0);
  }
  launched_ = std::chrono::steady_clock::now();
  const int error = posix_spawn(&id_, program.c_str(), &streams, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw Error("cannot start " + program);
}

Program::~Program() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

double Program::secondsSinceLaunch() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - launched_).count();
}

double Program::finish(int status) {
  int outcome = 0;
  rusage usage{};
  if (wait4(std::exchange(id_, 0), &outcome, 0, &usage) < 0 || !WIFEXITED(outcome) ||
      WEXITSTATUS(outcome) != status) {
    throw Error("this did not end as it should: " + command_);
  }
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

double secondsToRun(const Words& arguments, std::size_t runs) {
  std::vector<double> seconds(runs);
  for (double& each : seconds) each = Program(arguments).finish();
  return median(seconds);
}

std::filesystem::path scratchFile(std::string_view name) {
  std::filesystem::create_directories(XGE_SCRATCH_DIR);
  return std::filesystem::path(XGE_SCRATCH_DIR) / name;
}

std::filesystem::path scratchFile(std::string_view name, std::string_view content) {
  std::filesystem::path file = scratchFile(name);
  writeFile(file, content);
  return file;
}

}  // namespace xge::bench
