#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/scratch_folder.hpp"

namespace xge::test {

using Words = std::vector<std::string>;

struct Outcome {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

/// A child process with no display unless it is given one. It is ended when this is destroyed.
class Process {
public:
  /// `command` may begin with settings such as "DISPLAY=:1".
  explicit Process(const Words& command, const std::filesystem::path& folder = ".");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  std::string outSoFar() const;
  void signal(int number) const;
  /// Kills it if it has not ended after a long while.
  Outcome wait();

private:
  ScratchFolder streams_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

inline Outcome run(const Words& command, const std::filesystem::path& folder = ".") {
  return Process(command, folder).wait();
}

/// Asks until the answer is yes. False only after far longer than a busy machine should need.
bool eventually(const std::function<bool()>& holds);

}  // namespace xge::test
