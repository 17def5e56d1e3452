#pragma once

#include <array>
#include <optional>

#include "xge/network.hpp"

namespace xge::net {

/// Which frame a client should show at each moment. A player keeps just so far ahead of the server that its
/// slowest recent packet would have been in time. A watcher keeps so far behind that it never has to guess.
class Pace {
public:
  Pace(int framesPerSecond, bool isAhead) : rate_(framesPerSecond), sign_(isAhead ? 1 : -1) {}

  /// A player's packet that left at `time` arrived after this frame; or a watcher had it at `time`.
  void note(Time time, std::uint64_t frame, Time now);

  /// It drifts towards what has been noted, so that play stays smooth. Nothing before the first note.
  std::optional<std::uint64_t> frameAt(Time now);
  /// When `frameAt` will reach a frame.
  Time timeOf(std::uint64_t frame) const;

private:
  double framesIn(Time time) const { return std::chrono::duration<double>(time).count() * rate_; }

  double rate_;
  double sign_;
  /// The worst offset of frames from time, times `sign_`, in this stretch and in the last.
  std::array<double, 2> worst_{};
  std::optional<Time> stretchStart_;
  std::optional<double> offset_;
  Time askedAt_{};
};

}  // namespace xge::net
