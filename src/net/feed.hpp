#pragma once

#include "net/frame_log.hpp"

namespace xge::net {

/// Which frames one client is sent, and when.
class Feed {
public:
  /// The client has been sent the world after this frame.
  void startAfter(std::uint64_t frame);

  /// Throws `Breach` if the client claims frames that were never played.
  void hear(const Keys& keys, const FrameLog& log);

  /// Whether it needs frames that the log has forgotten.
  bool isLeftBehind(const FrameLog& log) const { return !log.reachesBackTo(heard_); }

  /// A player is told of keys at once, to keep its wrong guesses short. All else waits for a steady beat.
  std::optional<Frames> takeDue(const FrameLog& log, bool isPlayer, Time now);

private:
  std::uint64_t start_ = 0;
  std::uint64_t heard_ = 0;
  std::uint64_t sent_ = 0;
  Time sentAt_{};
  std::uint64_t stamp_ = 0, frameAtStamp_ = 0;
};

}  // namespace xge::net
