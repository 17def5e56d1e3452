#pragma once

#include <string_view>

#include "xge/draw.hpp"
#include "xge/real_time.hpp"

namespace xge {

/// A few words over a corner of the game, for a moment.
class Banner {
public:
  void show(std::string_view words, const WindowSettings& window, Clock::Time now);

  /// The frame itself, or a copy with the banner on top that lasts until the next call.
  const DrawList& over(const DrawList& frame, Clock::Time now);

private:
  std::shared_ptr<const Picture> words_;
  Clock::Time until_{};
  DrawList covered_;
};

}  // namespace xge
