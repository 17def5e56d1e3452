#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

/// A scaled frame is drawn in upright strips. These work on one row of one, in loops that compilers turn into
/// a vector instruction or two. A row holds how much of each pixel is covered so far, and then each channel's
/// sums.
namespace xge::strips {

constexpr int width = 16;
constexpr std::uint16_t whole = 256;

struct alignas(2 * width) Lanes : std::array<std::uint16_t, width> {};

/// The opacity, in 128ths, in the lanes from `first` up to `end`, and otherwise 0. Both are within an
/// `int16_t`.
[[gnu::always_inline]] inline Lanes opacityBetween(int first, int end, std::uint16_t opacity) {
  static constexpr std::array<std::int16_t, width> places{0, 1, 2,  3,  4,  5,  6,  7,
                                                          8, 9, 10, 11, 12, 13, 14, 15};
  const auto low = static_cast<std::int16_t>(first);
  const auto high = static_cast<std::int16_t>(end);
  Lanes lanes;
#pragma GCC unroll 1
  for (int lane = 0; lane < width; ++lane) {
    lanes[lane] = (places[lane] >= low ? opacity : 0) & (places[lane] < high ? opacity : 0);
  }
  return lanes;
}

/// Gives a row of a stamp its share of what is left. Each of its channels lies `step` after the last.
template <int Channels>
[[gnu::always_inline]] inline void addBehind(Lanes* __restrict row, const std::uint16_t* __restrict from,
                                             std::ptrdiff_t step, const Lanes& opacity) {
#pragma GCC unroll 1
  for (int lane = 0; lane < width; ++lane) {
    // Signed, since SSE2 has a minimum only of those.
    const auto wanted =
        static_cast<std::int16_t>(static_cast<std::uint16_t>(from[lane] * opacity[lane]) >> 7U);
    const auto share =
        static_cast<std::uint16_t>(std::min(wanted, static_cast<std::int16_t>(whole - row[0][lane])));
    row[0][lane] += share;
    for (int channel = 1; channel <= Channels; ++channel) {
      row[channel][lane] += share * from[channel * step + lane];
    }
  }
}

/// Fills what is left of each pixel with the background, and leaves the row empty.
template <int Channels>
[[gnu::always_inline]] inline void finish(Lanes* __restrict row,
                                          const std::array<std::uint16_t, Channels>& background,
                                          std::uint8_t* __restrict out) {
  // Two loops, or the sums would be worked on in vectors as narrow as the bytes.
  std::array<Lanes, Channels> levels;
#pragma GCC unroll 1
  for (int lane = 0; lane < width; ++lane) {
    const auto left = static_cast<std::uint16_t>(whole - std::exchange(row[0][lane], 0));
    for (int channel = 0; channel < Channels; ++channel) {
      const std::uint16_t sum = std::exchange(row[channel + 1][lane], 0);
      levels[channel][lane] = static_cast<std::uint16_t>(sum + left * background[channel] + whole / 2) >> 8U;
    }
  }
#pragma GCC unroll 1
  for (int lane = 0; lane < width; ++lane) {
    for (int channel = 0; channel < Channels; ++channel) {
      out[lane * Channels + channel] = static_cast<std::uint8_t>(levels[channel][lane]);
    }
  }
}

}  // namespace xge::strips
