#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "picture/marks.hpp"
#include "picture/stamp.hpp"
#include "picture/strips.hpp"

namespace xge {

/// A bit for each band of a scaled frame's rows, from the top.
using RowBands = std::uint64_t;

/// A part of a scaled frame.
struct Reach {
  RowBands bands = 0;
  std::uint16_t firstStrip = 0, lastStrip = 0;
  /// Numbers that run of strips: first come those of one strip, then those of two, and so on.
  std::uint32_t stretch = 0;
};

/// Where a window's pixels go in a scaled frame.
struct ScaledLayout {
  static constexpr int phases = Stamp::phases;
  static_assert(phases == 4, "shifts by 2 go from phases to pixels");

  ScaledLayout(const Marks& frame, int itsWidth, int itsHeight)
      : width(itsWidth),
        height(itsHeight),
        windowWidth(frame.width),
        windowHeight(frame.height),
        lastStrip((width - 1) / strips::width),
        lastLeft(std::max(width - strips::width, 0)),
        bandShift(static_cast<int>(std::bit_width(std::max((height - 1U) / 64, strips::cellHeight - 1U)))),
        across(scaleOf(width, frame.width)),
        down(scaleOf(height, frame.height)) {}

  static std::int64_t scaleOf(std::int64_t side, std::int64_t ofWindow) {
    return ((side * phases << 21) / ofWindow + 1) / 2;
  }

  // In phases of a pixel.
  int xOf(std::int64_t x) const { return static_cast<int>((x * across + (1 << 19)) >> 20); }
  int yOf(std::int64_t y) const { return static_cast<int>((y * down + (1 << 19)) >> 20); }

  /// The last strip ends where the picture does, and so lies over the one before it.
  int leftOf(int strip) const { return std::min(strip * strips::width, lastLeft); }

  [[gnu::always_inline]] Reach reachOf(RowBands bands, std::uint16_t first, std::uint16_t last) const {
    return {bands, first, last, static_cast<std::uint32_t>((last - first) * (lastStrip + 1) + first)};
  }

  /// Of the pixels between those sides and on them, which may lie outside.
  [[gnu::always_inline]] Reach reachOf(int left, int top, int right, int bottom) const {
    left = std::max(left, 0);
    top = std::max(top, 0);
    right = std::min(right, width - 1);
    bottom = std::min(bottom, height - 1);
    if (left > right || top > bottom) [[unlikely]] {
      return {};
    }
    const auto stripOf = [](unsigned x) { return static_cast<std::uint16_t>(x / strips::width); };
    return reachOf((RowBands{2} << (bottom >> bandShift)) - (RowBands{1} << (top >> bandShift)),
                   stripOf(left), stripOf(right >= lastLeft ? width - 1 : right));
  }

  [[gnu::always_inline]] Reach reachOf(const Print& print) const {
    return reachOf(print.left, print.top, print.left + print.stamp.width - 1,
                   print.top + print.stamp.height - 1);
  }

  /// Whether a band is more than one cell.
  bool isTall() const { return 1 << bandShift > strips::cellHeight; }

  /// Calls `visit(cell)` for the bands' cells that have a row from `top` up to `end`. Each band has some.
  template <bool IsTall, typename Visit>
  [[gnu::always_inline]] void forEachCell(RowBands bands, int top, int end, Visit visit) const {
    while (bands != 0) {
      if constexpr (IsTall) {
        const auto [from, to] = takeRows(bands);
        const int last = (std::min(to, end) - 1) / strips::cellHeight;
        for (int cell = std::max(from, top) / strips::cellHeight; cell <= last; ++cell) visit(cell);
      } else {
        visit(std::countr_zero(std::exchange(bands, bands & (bands - 1))));
      }
    }
  }

  /// Takes the first run of bands away, and gives its first row and the one after its last.
  std::pair<int, int> takeRows(RowBands& bands) const {
    const RowBands filled = bands | (bands - 1);
    const int top = std::countr_zero(std::exchange(bands, bands & (filled + 1))) << bandShift;
    return {top, std::min(std::countr_one(filled) << bandShift, height)};
  }

  /// One stamp serves a picture wherever it is, unless most of it could never show.
  bool isTooLarge(const Mark::Face& face) const {
    return std::int64_t{face.width} * face.height > std::int64_t{16} * windowWidth * windowHeight ||
           std::max(face.width * across, face.height * down) >> 22 >= Stamp::longestSide - 2;
  }

  Mark cutToWindow(Mark mark) const {
    const auto cut = [](std::int16_t& place, std::uint16_t& crop, std::uint16_t& length, int side) {
      const int start = std::max<int>(place, 0);
      length = static_cast<std::uint16_t>(std::min(place + length, side) - start);
      crop = static_cast<std::uint16_t>(crop + start - place);
      place = static_cast<std::int16_t>(start);
    };
    cut(mark.x, mark.face.cropX, mark.face.width, windowWidth);
    cut(mark.y, mark.face.cropY, mark.face.height, windowHeight);
    return mark;
  }

  int width, height;
  int windowWidth, windowHeight;
  int lastStrip, lastLeft;
  int bandShift;              ///< From a row to its band.
  std::int64_t across, down;  ///< Phases to a pixel of the window, times 2^20.
};

}  // namespace xge
