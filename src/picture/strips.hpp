#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/vectors.hpp"

/// A scaled frame is drawn in upright strips, which are cut into cells. These work on a whole cell, so that a
/// small thing takes few branches.
namespace xge::strips {

constexpr int width = 16;
constexpr int cellHeight = 4;
constexpr int cellSize = width * cellHeight;
constexpr std::uint16_t whole = 256;

/// A cell is several: how much is left of each pixel, and then each channel's sums.
struct alignas(64) Plane : std::array<std::uint16_t, cellSize> {};

/// Lays what a stamp has in one strip behind what its cells hold, with vectors of so many bytes.
template <int Channels, int Bytes>
class Brush {
public:
  /// The stamp's rows are `step` long, and `skipped` of each lie before the strip. The opacity is in 128ths.
  [[gnu::always_inline]] Brush(int step, std::ptrdiff_t planeStep, int skipped, std::uint16_t opacity)
      : step_(step), planeStep_(planeStep) {
    static constexpr auto columns = [] {
      std::array<std::int16_t, cellSize> all{};
      for (int pixel = 0; pixel < cellSize; ++pixel) all[pixel] = static_cast<std::int16_t>(pixel % width);
      return all;
    }();
    const auto first = static_cast<std::uint16_t>(std::max(-skipped, 0));
    const auto count = static_cast<std::uint16_t>(std::min(step - skipped, width) - first);
    for (int part = 0; part < partsOfARow; ++part) {
      Vector own;
      std::memcpy(&own, &columns[part * lanes], sizeof own);
      opacity_[part] = reinterpret_cast<Vector>(own - first < count) & opacity;
    }
  }

  /// Each pixel gets its share of what is left. `from` lies at the cell's top left.
  [[gnu::always_inline]] void addBehind(Plane* cell, const std::uint16_t* from) const {
#pragma GCC unroll 8
    for (int part = 0; part < cellSize / lanes; ++part) {
      const std::uint16_t* const own = from + part * lanes / width * step_ + part * lanes % width;
      Vector values;
      read(own, values);
      // Signed, since SSE2 has a minimum only of those.
      const auto wanted = reinterpret_cast<Signed>(values * opacity_[part % partsOfARow] >> 7U);
      Signed& left = reinterpret_cast<Signed*>(cell)[part];
      const Signed had = left;
      const Signed share = wanted < had ? wanted : had;
      left = had - share;
#pragma GCC unroll 3
      for (int plane = 1; plane <= Channels; ++plane) {
        read(own + plane * planeStep_, values);
        reinterpret_cast<Vector*>(cell + plane)[part] += reinterpret_cast<Vector>(share) * values;
      }
    }
  }

private:
  static constexpr int lanes = Bytes / 2;
  static constexpr int partsOfARow = std::max(width / lanes, 1);
  using Vector = VectorOf<std::uint16_t, Bytes>;
  using Signed = VectorOf<std::int16_t, Bytes>;

  /// A vector is not returned, since how that is done depends on the instructions.
  [[gnu::always_inline]] void read(const std::uint16_t* from, Vector& values) const {
    if constexpr (lanes <= width) {
      std::memcpy(&values, from, sizeof values);
    } else {
      using Row = VectorOf<std::uint64_t, 2 * width>;
      Row upper;
      Row lower;
      std::memcpy(&upper, from, sizeof upper);
      std::memcpy(&lower, from + step_, sizeof lower);
      values = reinterpret_cast<Vector>(__builtin_shufflevector(upper, lower, 0, 1, 2, 3, 4, 5, 6, 7));
    }
  }

  std::ptrdiff_t step_, planeStep_;
  Vector opacity_[partsOfARow];
};

/// A finished cell, by channel.
template <int Channels>
using Levels = std::array<std::array<std::uint8_t, cellSize>, Channels>;

/// Fills what is left of each pixel with the background, and leaves the cell empty.
template <int Channels>
[[gnu::always_inline]] inline Levels<Channels> finish(Plane* cell,
                                                      const std::array<std::uint16_t, Channels>& background) {
  Levels<Channels> levels;
  for (int pixel = 0; pixel < cellSize; ++pixel) {
    const std::uint16_t left = std::exchange(cell[0][pixel], whole);
    for (int channel = 0; channel < Channels; ++channel) {
      const std::uint16_t sum = std::exchange(cell[channel + 1][pixel], 0);
      levels[channel][pixel] = static_cast<std::uint16_t>(sum + left * background[channel] + whole / 2) >> 8U;
    }
  }
  return levels;
}

/// So many pixels, with the channels of each side by side.
template <int Channels>
[[gnu::always_inline]] inline void writeRow(const Levels<Channels>& levels, int row, int pixels,
                                            std::uint8_t* __restrict out) {
#pragma GCC unroll 1
  for (int pixel = 0; pixel < pixels; ++pixel) {
    for (int channel = 0; channel < Channels; ++channel) {
      out[pixel * Channels + channel] = levels[channel][row * width + pixel];
    }
  }
}

}  // namespace xge::strips
