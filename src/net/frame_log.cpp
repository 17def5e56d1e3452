#include "net/frame_log.hpp"

#include <algorithm>

#include "net/limits.hpp"

namespace xge::net {
namespace {

/// More than all seats can play on one frame, and few enough for three or four datagrams.
constexpr std::ptrdiff_t mostKeys = 512;

}  // namespace

void FrameLog::addFrame(const std::vector<PlayedKey>& keys) {
  ++frame_;
  keys_.insert(keys_.end(), keys.begin(), keys.end());
  while (!keys_.empty() && !reachesBackTo(keys_.front().key.frame)) keys_.pop_front();
  while (!checks_.empty() && !reachesBackTo(checks_.front().frame)) checks_.pop_front();
}

Frames FrameLog::framesAfter(std::uint64_t frame) const {
  const auto keysAfter = [&](std::uint64_t limit) {
    return std::ranges::upper_bound(keys_, limit, {}, [](const PlayedKey& each) { return each.key.frame; });
  };
  const auto checksAfter = [&](std::uint64_t limit) {
    return std::ranges::upper_bound(checks_, limit, {}, &Check::frame);
  };
  const auto first = keysAfter(frame);
  std::uint64_t last = std::min(frame_, frame + limits::framesPerMessage);
  if (keys_.end() - first > mostKeys) last = std::clamp(first[mostKeys].key.frame - 1, frame + 1, last);
  return {.after = frame,
          .count = static_cast<std::uint32_t>(last - frame),
          .keys = {first, keysAfter(last)},
          .checks = {checksAfter(frame), checksAfter(last)}};
}

}  // namespace xge::net
