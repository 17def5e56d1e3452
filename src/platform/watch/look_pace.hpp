#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "xge/real_time.hpp"

namespace xge {

/// How long a thread rests between looks at a game's files, so that large files cannot keep a core busy.
class LookPace {
public:
  /// Goes by the quicker of the last two looks, so that one stall of the machine does not delay a reload.
  Clock::Time rest() const { return std::max(shortestRest, restPerLook * std::min(lastLook_, lookBefore_)); }

  template <typename Look>
  auto timed(const Look& look) {
    const Clock::Time began = steadyClock().now();
    auto found = look();
    lookBefore_ = std::exchange(lastLook_, steadyClock().now() - began);
    return found;
  }

private:
  static constexpr Clock::Time shortestRest = std::chrono::milliseconds(20);
  static constexpr int restPerLook = 9;

  Clock::Time lastLook_{};
  Clock::Time lookBefore_{};
};

}  // namespace xge
