#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "picture/scaled_layout.hpp"

namespace xge {

/// The parts of a frame that must be drawn again.
class Changes {
public:
  /// None, of a frame with that layout.
  void clear(const ScaledLayout& layout) {
    strips_ = static_cast<std::size_t>(layout.lastStrip) + 1;
    bands_.resize(strips_ * strips_);
    std::fill_n(bands_.begin(), strips_, 0);
  }

  /// It takes no branch on whether the reach counts, which could not be predicted.
  [[gnu::always_inline]] void add(const Reach& reach, bool counts = true) {
    const RowBands bands = reach.bands & (RowBands{0} - counts);
    const std::size_t first = reach.firstStrip;
    const std::size_t last = reach.lastStrip;
    RowBands* const all = bands_.data();
    all[first] |= bands;
    all[last] |= bands;
    if (last - first > 1) addBetween(first, last, bands);
  }

  /// After the last `add`, and before any question.
  void settle() {
    RowBands* const bands = bands_.data();
    for (std::size_t first = 0, count = strips_; first < count; ++first) {
      RowBands some = bands[first];
      for (std::size_t more = 1; first + more < count; ++more) {
        bands[more * count + first] = some |= bands[first + more];
      }
    }
  }

  RowBands inStrip(std::ptrdiff_t strip) const { return bands_[strip]; }
  RowBands inAnyStrip() const { return bands_[(strips_ - 1) * strips_]; }
  bool touch(const Reach& reach) const { return (bands_[reach.stretch] & reach.bands) != 0; }

private:
  /// Out of line, since few marks are so wide.
  [[gnu::noinline]] void addBetween(std::size_t first, std::size_t last, RowBands bands) {
    while (++first < last) bands_[first] |= bands;
  }

  std::size_t strips_ = 0;
  std::vector<RowBands> bands_;  ///< By `Reach::stretch`.
};

}  // namespace xge
