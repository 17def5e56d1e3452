#pragma once

#include <deque>

#include "net/messages.hpp"

namespace xge::net {

/// The keys and checks of a match's latest frames.
class FrameLog {
public:
  explicit FrameLog(std::uint64_t framesKept) : framesKept_(framesKept) {}

  /// How many frames have been played.
  std::uint64_t frame() const { return frame_; }
  /// The last on which a key was played, or 0.
  std::uint64_t busyFrame() const { return keys_.empty() ? 0 : keys_.back().key.frame; }

  void addFrame(const std::vector<PlayedKey>& keys);
  /// For the frame that was just added.
  void addCheck(std::uint64_t hash) { checks_.push_back({frame_, hash}); }

  bool reachesBackTo(std::uint64_t frame) const { return frame + framesKept_ >= frame_; }
  /// As many as go in one message. The log must reach back that far.
  Frames framesAfter(std::uint64_t frame) const;

private:
  std::uint64_t framesKept_;
  std::uint64_t frame_ = 0;
  std::deque<PlayedKey> keys_;
  std::deque<Check> checks_;
};

}  // namespace xge::net
