#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "picture/marks.hpp"
#include "picture/stamps.hpp"
#include "picture/strips.hpp"

namespace xge {

/// A bit for each band of a scaled frame's rows, from the top.
using RowBands = std::uint64_t;

/// A part of a scaled frame.
struct Reach {
  RowBands bands = 0;
  int firstStrip = 0, lastStrip = 0;
};

/// Where a window's pixels go in a scaled frame.
struct ScaledLayout {
  static constexpr int phases = Stamps::phases;
  static_assert(phases == 4, "shifts by 2 go from phases to pixels");

  ScaledLayout(const Marks& frame, int itsWidth, int itsHeight)
      : width(itsWidth),
        height(itsHeight),
        windowWidth(frame.width),
        windowHeight(frame.height),
        lastStrip((width - 1) / strips::width),
        lastLeft(std::max(width - strips::width, 0)),
        bandShift(static_cast<int>(std::bit_width(static_cast<unsigned>(height - 1) / 64))),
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

  // These two are sure to hold the mark's stamp.
  RowBands bandsOf(const Mark& mark) const {
    const int top = std::min(std::max(yOf(mark.y), 0) >> 2, height - 1);
    const int bottom = std::min((yOf(mark.y + mark.face.height) + 1) >> 2, height - 1);
    return (RowBands{2} << (bottom >> bandShift)) - (RowBands{1} << (top >> bandShift));
  }

  Reach reachOf(const Mark& mark, RowBands bands) const {
    const int right = (xOf(mark.x + mark.face.width) + 1) >> 2;
    return {bands, std::max(xOf(mark.x), 0) / (phases * strips::width),
            right >= lastLeft ? lastStrip : right / strips::width};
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
