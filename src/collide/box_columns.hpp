#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "collide/bounds.hpp"

namespace xge {

/// Boxes with an array for each side, so that the compiler can test several with each instruction. The tests
/// take a fixed time: runs of random lengths would cost more in branches than they save.
class BoxColumns {
public:
  static constexpr std::uint32_t lanes = 8;
  static constexpr std::uint32_t ahead = 6;
  static constexpr std::uint32_t block = 32;
  /// How far past the last box a test may read.
  static constexpr std::uint32_t padding = block + lanes + 1;

  explicit BoxColumns(std::size_t capacity)
      : stride_(capacity + padding), sides_(capacity == 0 ? 0 : 4 * stride_) {}

  Bounds at(std::size_t place) const {
    return {sides_[place], sides_[place + stride_], sides_[place + 2 * stride_], sides_[place + 3 * stride_]};
  }
  void set(std::size_t place, Bounds bounds) {
    sides_[place] = bounds.left;
    sides_[place + stride_] = bounds.top;
    sides_[place + 2 * stride_] = bounds.right;
    sides_[place + 3 * stride_] = bounds.bottom;
  }

  /// A bit for each of the `count` boxes from `first` that meets the area, up to `lanes` of them.
  [[gnu::always_inline]] std::uint32_t meeting(Bounds area, std::size_t first, std::uint32_t count) const {
    static constexpr std::array<std::uint32_t, lanes> bits{1, 2, 4, 8, 16, 32, 64, 128};
    static constexpr std::array<std::uint32_t, lanes + 1> wanted{0, 1, 3, 7, 15, 31, 63, 127, 255};
    std::uint32_t found = 0;
    // Unrolled in full, it would not be vectorised.
#pragma GCC unroll 2
    for (std::size_t lane = 0; lane < lanes; ++lane) found |= bits[lane] & meets(area, first + lane);
    return found & wanted[std::min(count, lanes)];
  }

  /// A bit for each of the `ahead` boxes after this one that meets it or, seldom, lies to its left. It is for
  /// a loop over a `block` of places.
  [[gnu::always_inline]] std::uint32_t meetingNext(std::size_t place) const {
    const Bounds box = at(place);
    std::uint32_t found = 0;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < ahead; ++lane) {
      found |= 1U << lane & mayMeetLater(box, place + 1 + lane);
    }
    return found;
  }

  static constexpr std::uint32_t allIf(bool holds) { return holds ? ~0U : 0U; }

private:
  [[gnu::always_inline]] std::uint32_t mayMeetLater(Bounds area, std::size_t place) const {
    const Bounds box = at(place);
    return allIf(box.left <= area.right) & allIf(box.top <= area.bottom) & allIf(box.bottom >= area.top);
  }
  [[gnu::always_inline]] std::uint32_t meets(Bounds area, std::size_t place) const {
    return mayMeetLater(area, place) & allIf(at(place).right >= area.left);
  }

  std::size_t stride_;
  std::vector<float> sides_;
};

}  // namespace xge
