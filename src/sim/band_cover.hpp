#pragma once

#include <array>
#include <cstdint>

#include "sim/closeness.hpp"
#include "sim/memory.hpp"

namespace xge {

/// The rows and columns that a box comes close to.
class BandCover {
public:
  [[gnu::always_inline]] BandCover(const Outline& box, Duo bandsInAPixel) {
    // Whole laps, and enough to make any place positive.
    constexpr double shift = 0x1p42;
    const Duo first = (box.least - nearMargin) * bandsInAPixel + shift;
    const Duo last = leastOf((box.most + nearMargin) * bandsInAPixel + shift, first + (Sheet::bands - 1));
    const auto bandOf = [](double place) {
      return static_cast<std::uint64_t>(static_cast<std::int64_t>(place));
    };
    columns_ = {bandOf(first[xAxis]), bandOf(last[xAxis])};
    rows_ = {bandOf(first[yAxis]), bandOf(last[yAxis])};
  }

  /// Those that have been entered in any of the rows and any of the columns.
  [[gnu::always_inline]] Bits metIn(const Sheet& sheet) const {
    return within(sheet.rows, rows_) & within(sheet.columns, columns_);
  }

  [[gnu::always_inline]] void enter(Sheet& sheet, Bits bit) const {
    mark(sheet.rows, rows_, bit);
    mark(sheet.columns, columns_, bit);
  }

private:
  using Masks = std::array<Bits, Sheet::bands>;
  /// The first band and the last, before they go round.
  struct Span {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
  };

  static Bits within(const Masks& masks, Span span) {
    Bits bits = masks[span.first % Sheet::bands] | masks[span.last % Sheet::bands];
    while (++span.first < span.last) bits |= masks[span.first % Sheet::bands];
    return bits;
  }

  static void mark(Masks& masks, Span span, Bits bit) {
    do {
      masks[span.first % Sheet::bands] |= bit;
    } while (span.first++ != span.last);
  }

  Span rows_, columns_;
};

}  // namespace xge
