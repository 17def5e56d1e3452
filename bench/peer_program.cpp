#include "peer_program.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <sstream>

namespace xge::bench {
namespace {

struct Answer {
  double seconds = 0;
  std::optional<std::string> version;  ///< Only if it succeeded.
  std::string lastLine = "it printed nothing";
};

Answer ask(const std::string& command, std::string_view work, std::uint64_t count) {
  std::FILE* const pipe = popen(fmt::format("{} {} {} 2>&1", command, work, count).c_str(), "r");
  if (pipe == nullptr) throw Error("cannot start " + command);
  std::stringstream output;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output.put(static_cast<char>(byte));
  const bool succeeded = pclose(pipe) == 0;

  Answer answer;
  for (std::string line; std::getline(output, line);) {
    if (!line.empty()) answer.lastLine = line;
    std::istringstream words(line);
    double seconds = 0;
    if (std::string version;
        succeeded && words >> seconds && words.get() == ' ' && std::getline(words, version)) {
      answer.seconds = seconds;
      answer.version = version;
    }
  }
  return answer;
}

}  // namespace

PeerProgram::PeerProgram(std::string name, std::string command, std::string_view work)
    : name_(std::move(name)), command_(std::move(command)) {
  Answer answer = ask(command_, work, 1);
  version_ = std::move(answer.version);
  if (!version_) complaint_ = std::move(answer.lastLine);
}

std::string PeerProgram::title() const { return version_ ? name_ + " " + *version_ : ""; }

Trial PeerProgram::trial(std::string work, std::uint64_t count) const {
  return [this, work = std::move(work), count] {
    if (!isInstalled()) return 0.0;
    const Answer answer = ask(command_, work, count);
    if (answer.seconds <= 0) {
      throw Error(fmt::format("{} gave no time for {}: {}", name_, work, answer.lastLine));
    }
    return answer.seconds / static_cast<double>(count);
  };
}

PeerProgram findAle() {
  // Through the environment, so that the shell takes any path as it is.
  setenv("XGE_ALE_SCRIPT", inBenchFolder("time_ale.py").c_str(), 1);
  return {"ALE", R"("${XGE_ALE_PYTHON:-python3}" "$XGE_ALE_SCRIPT")", "step"};
}

PeerProgram findPufferLib() { return {"PufferLib", "xge-peer-pufferlib", "pong"}; }

}  // namespace xge::bench
