#include "net/feed.hpp"

#include <algorithm>

#include "net/parting.hpp"

namespace xge::net {

using namespace std::chrono_literals;

void Feed::startAfter(std::uint64_t frame) { start_ = heard_ = frame; }

void Feed::hear(const Keys& keys, const FrameLog& log) {
  require(keys.framesHeard <= log.frame());
  // It goes back when a fresh world comes later than the frames that follow it.
  heard_ = std::max(keys.framesHeard, start_);
  stamp_ = keys.stamp;
  frameAtStamp_ = log.frame();
}

std::optional<Frames> Feed::takeDue(const FrameLog& log, bool isPlayer, Time now) {
  const bool hasNews = isPlayer && log.busyFrame() > sent_;
  const Time gap = hasNews ? 15ms : heard_ < log.frame() || sent_ < log.frame() ? 48ms : 200ms;
  if (now - sentAt_ < gap || isLeftBehind(log)) return std::nullopt;
  sent_ = log.frame();
  sentAt_ = now;
  Frames frames = log.framesAfter(heard_);
  frames.stamp = stamp_;
  frames.frameAtStamp = frameAtStamp_;
  return frames;
}

}  // namespace xge::net
