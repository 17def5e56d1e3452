#pragma once

#include <algorithm>
#include <chrono>

namespace xge {

/// When frames are due. Each is timed from the start, so rounding never adds up to a drift.
class Ticks {
public:
  using Time = std::chrono::nanoseconds;

  /// So many frames in each period. With none, one is always due.
  Ticks(int frames, Time start, Time period = std::chrono::seconds(1))
      : frames_(frames), start_(start), period_(period) {}

  /// How many frames to play now; they then count as played.
  int takeDue(Time now) {
    if (frames_ == 0) return 1;
    start_ += std::max(now - next() - mostLag, Time{0});
    int due = 0;
    for (; next() <= now; ++played_) ++due;
    return due;
  }

  Time next() const { return frames_ == 0 ? start_ : start_ + period_ * played_ / frames_; }

private:
  /// After a stall the game makes up this much time at most, and the rest is dropped.
  static constexpr Time mostLag = std::chrono::milliseconds(100);

  int frames_;
  Time start_;
  Time period_;
  Time::rep played_ = 0;
};

}  // namespace xge
