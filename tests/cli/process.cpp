#include "cli/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "base/files.hpp"

namespace xge::test {

using namespace std::chrono_literals;

Process::Process(const Words& command, const std::filesystem::path& folder) {
  Words words{
      "env", "-C", folder.string(), "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER"};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, 1, (streams_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&streams, 2, (streams_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawnp(&id_, "env", &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category(), "starting a process");
}

Process::~Process() {
  if (status_) return;
  signal(SIGTERM);
  waitpid(id_, nullptr, 0);
}

std::string Process::outSoFar() const { return readFile(streams_ / "out"); }

void Process::signal(int number) const { kill(id_, number); }

Outcome Process::wait() {
  int status = 0;
  if (!status_ && !eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; })) {
    signal(SIGKILL);
    waitpid(id_, &status, 0);
  }
  if (!status_) status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return {*status_, outSoFar(), readFile(streams_ / "err")};
}

bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

}  // namespace xge::test
