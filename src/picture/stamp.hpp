#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace xge {

/// A part of a picture, or a plain rectangle, at another scale. Each of its pixels is the mean of what lies
/// there.
struct Stamp {
  /// It can start at so many places across a pixel.
  static constexpr int phases = 4;
  static constexpr int longestSide = 65'535;
  /// So many rows above it and below it can be read, and cover nothing.
  static constexpr int clearRows = 3;
  /// So many values can be read beyond the ends of any row.
  static constexpr int margin = 16;

  static int phaseOf(int place) { return place & (phases - 1); }

  std::ptrdiff_t planeStep() const { return std::ptrdiff_t{width} * (height + clearRows); }

  /// In planes: the coverage, from 0 to 256, and then each channel, from 0 to 255.
  const std::uint16_t* values = nullptr;
  std::uint16_t width = 0, height = 0;
  std::uint32_t edition = 0;  ///< See `Stamps::holds`.
};

/// A mark as it lies in a scaled frame.
struct Print {
  /// The place is in phases. Gives whether that is a change, with no branch, which could not be predicted.
  [[gnu::always_inline]] bool become(const Stamp& itsStamp, int x, int y, std::uint8_t alpha) {
    const auto replace = [](int& old, int fresh) {
      return static_cast<std::uint32_t>(std::exchange(old, fresh) ^ fresh);
    };
    const std::uint32_t change =
        static_cast<std::uint32_t>(stamp.values != itsStamp.values) | (stamp.edition ^ itsStamp.edition);
    stamp = itsStamp;
    return (change | replace(left, x >> 2) | replace(top, y >> 2) | replace(opacity, (alpha + 1) / 2)) != 0;
  }

  Stamp stamp;
  int left = 0, top = 0;
  int opacity = 0;  ///< In 128ths.
};

}  // namespace xge
