#pragma once

#include <deque>

#include "net/limits.hpp"
#include "net/messages.hpp"

namespace xge::net {

/// How many of a seat's waiting keys, from `first` on, are played on this frame. A client guesses by the same
/// rule. Late keys catch up, but only as far as the first frame with a press, or a tap would move nothing.
inline std::size_t countDue(const std::deque<Key>& waiting, std::size_t first, std::uint64_t frame) {
  std::size_t count = 0;
  for (; first + count < waiting.size() && count < limits::keysPerFrame; ++count) {
    const Key& key = waiting[first + count];
    if (key.frame > frame) break;
    if (!isPointer(key.control) && key.value != 0) frame = key.frame;
  }
  return count;
}

inline Input inputOf(const PlayedKey& played) {
  return {played.key.control, static_cast<double>(played.key.value), played.seat};
}

}  // namespace xge::net
