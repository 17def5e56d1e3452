#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "collide/bounds.hpp"
#include "sim/memory.hpp"

namespace xge {

/// All that a body covers as it goes that way.
[[gnu::always_inline]] inline Body boxAlong(const Body& body, Vec2 way) {
  return {body.position + Vec2{std::min(way.x, 0.0), std::min(way.y, 0.0)},
          {},
          body.size + Vec2{std::abs(way.x), std::abs(way.y)}};
}

/// The rows and columns that a box comes close to.
class BandCover {
public:
  [[gnu::always_inline]] BandCover(const Body& box, Vec2 bandsInAPixel)
      : rows_(spanOf(box, yAxis, bandsInAPixel)), columns_(spanOf(box, xAxis, bandsInAPixel)) {}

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

  [[gnu::always_inline]] static Span spanOf(const Body& box, Axis axis, Vec2 bandsInAPixel) {
    // Whole laps, and enough to make any place positive.
    constexpr double shift = 0x1p42;
    const auto bandOf = [&](double place) {
      return static_cast<std::uint64_t>(static_cast<std::int64_t>(place * bandsInAPixel[axis] + shift));
    };
    const std::uint64_t first = bandOf(box.position[axis] - nearMargin);
    return {first,
            std::min(bandOf(box.position[axis] + box.size[axis] + nearMargin), first + Sheet::bands - 1)};
  }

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
