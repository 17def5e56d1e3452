#pragma once

#include <cstddef>
#include <cstdint>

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

  std::ptrdiff_t planeStep() const { return std::ptrdiff_t{width} * (height + clearRows); }

  /// In planes: the coverage, from 0 to 256, and then each channel, from 0 to 255.
  const std::uint16_t* values = nullptr;
  std::uint16_t width = 0, height = 0;
  std::uint32_t edition = 0;  ///< See `Stamps::holds`.
};

/// A mark as it lies in a scaled frame.
struct Print {
  /// It takes no branch, since whether a slow thing has moved cannot be predicted.
  bool looksLike(const Print& other) const {
    const auto ofPlace =
        static_cast<std::uint32_t>((left ^ other.left) | (top ^ other.top) | (opacity ^ other.opacity));
    return (static_cast<std::uint32_t>(stamp.values != other.stamp.values) |
            (stamp.edition ^ other.stamp.edition) | ofPlace) == 0;
  }

  Stamp stamp;
  int left = 0, top = 0;
  int opacity = 0;  ///< In 128ths.
};

}  // namespace xge
