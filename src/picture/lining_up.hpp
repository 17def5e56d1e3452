#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "picture/marks.hpp"

namespace xge {

/// Moves what is kept for each mark of one frame to the place of its like in the next, where some have come
/// or gone.
class LiningUp {
public:
  /// Calls `gone(place)` for those of the first frame that have no like. Pairs keep their order, so a poor
  /// pairing costs only time.
  template <typename Gone>
  void pairOff(std::span<const Mark> before, std::span<const Mark> now, Gone gone) {
    auto old = before.begin();
    auto fresh = now.begin();
    const auto hasGone = [&] {
      return old->owner != fresh->owner ? old->owner < fresh->owner
                                        : old + 1 != before.end() && old[1] == *fresh;
    };
    const auto hasCome = [&] {
      return old->owner != fresh->owner || (fresh + 1 != now.end() && fresh[1] == *old);
    };
    runs_.clear();
    size_ = now.size();
    while (old != before.end()) {
      const auto first = old;
      while (old != before.end() && fresh != now.end() && (*old == *fresh || !(hasGone() || hasCome()))) {
        ++old;
        ++fresh;
      }
      if (const std::ptrdiff_t count = old - first; count != 0) {
        runs_.push_back({first - before.begin(), fresh - now.begin() - count, count});
      } else if (fresh == now.end() || hasGone()) {
        gone(old++ - before.begin());
      } else {
        ++fresh;
      }
    }
  }

  /// Those of the marks that have come are left blank.
  template <typename Item>
  void rearrange(std::vector<Item>& items) const {
    items.resize(std::max(items.size(), size_));
    const auto first = items.begin();
    // In this order none is overwritten before it has moved.
    for (const auto [from, to, count] : runs_) {
      if (to < from) std::copy(first + from, first + from + count, first + to);
    }
    for (std::size_t run = runs_.size(); run-- > 0;) {
      const auto [from, to, count] = runs_[run];
      if (to > from) std::copy_backward(first + from, first + from + count, first + to + count);
    }
    items.resize(size_);
    auto unpaired = items.begin();
    for (const auto [from, to, count] : runs_) {
      std::fill(unpaired, items.begin() + to, Item{});
      unpaired = items.begin() + to + count;
    }
    std::fill(unpaired, items.end(), Item{});
  }

private:
  /// Of pairs.
  struct Run {
    std::ptrdiff_t from, to, count;
  };

  std::vector<Run> runs_;
  std::size_t size_ = 0;
};

}  // namespace xge
