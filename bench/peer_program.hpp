#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "timing.hpp"

namespace xge::bench {

/// A peer that is timed by a program of its own. `COMMAND WORK COUNT` does that work so many times, and
/// prints a line of the CPU seconds that this took, a space, and the peer's version.
class PeerProgram {
public:
  /// Tries the command once with `work`, to learn whether the peer is installed.
  PeerProgram(std::string name, std::string command, std::string_view work);

  bool isInstalled() const { return version_.has_value(); }
  /// With its version; empty if it is not installed.
  std::string title() const;
  /// The last thing that the command said, if the peer is not installed.
  const std::string& complaint() const { return complaint_; }

  /// Gives 0 if the peer is not installed, and throws `Error` if an installed one fails.
  Trial trial(std::string work, std::uint64_t count) const;

private:
  std::string name_;
  std::string command_;
  std::optional<std::string> version_;
  std::string complaint_;
};

/// `time_ale.py`, run by `$XGE_ALE_PYTHON` or else `python3`. Its works are `step` and `clone`.
PeerProgram findAle();
/// `xge-peer-pufferlib`, on the `PATH`. Its works are `pong` and `breakout`: steps of PufferLib's own games
/// under random actions, with frame skip 1, resets and observations.
PeerProgram findPufferLib();

}  // namespace xge::bench
