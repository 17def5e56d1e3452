#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace xge::cli {

/// A line on standard error that tells how far the work is, if that is a terminal and the work has lasted a
/// while.
class Progress {
public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// Cheap enough to call on every frame.
  void update(std::uint64_t done, std::uint64_t total) {
    if (onTerminal_ && done >= nextLook_) look(done, total);
  }

  /// For work that has no total.
  void show(const std::string& line);

  /// Makes way for other output.
  void clear();

private:
  using Clock = std::chrono::steady_clock;

  void look(std::uint64_t done, std::uint64_t total);

  bool onTerminal_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point nextShowing_ = start_ + std::chrono::milliseconds(500);
  std::uint64_t nextLook_ = 0;
  std::size_t shownWidth_ = 0;
};

}  // namespace xge::cli
