#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "base/vectors.hpp"
#include "xge/draw.hpp"

namespace xge {

/// Sums a picture's pixels into those of another scale, each by how much of one it covers.
class Shrinker {
public:
  /// The opacity, and then each colour times that, or clear pixels would darken the edges.
  using Sums = VectorOf<float, 16>;

  /// Along one axis, so many pixels of that length lie side by side from `start`.
  struct Side {
    int pixels;
    double start, length;
  };

  /// It stays valid until the next call.
  struct Result {
    std::size_t width, height;
    const Sums* sums;
  };

  /// The vectors are `available`.
  explicit Shrinker(Vectors vectors) : vectors_(vectors) {}

  /// The picture's rows are `stride` apart.
  Result shrink(const Color* pixels, std::ptrdiff_t stride, Side across, Side down) {
    const std::size_t width = findShares(across, columns_);
    const std::size_t height = findShares(down, rows_);
    sums_.assign(width * height, Sums{});
    ofRows_.resize(width);
    byColumn_.resize(static_cast<std::size_t>(across.pixels));
    auto row = rows_.begin();
    for (int first = 0; first < down.pixels; first += rowsAtATime) {
      const int count = std::min(rowsAtATime, down.pixels - first);
      for (int each = 0; each < count; ++each) takeRow(pixels + (first + each) * stride, each);
      withVectors(vectors_, [&]<int Bytes>() XGE_INLINED { sumRows<Bytes>(count); });
      for (; row != rows_.end() && row->from < first + count; ++row) {
        addRow(row->from - first, row->weight, &sums_[row->to * width]);
      }
    }
    return {width, height, sums_.data()};
  }

  /// Gives back the memory of the last result, if that was large.
  void trim() {
    constexpr std::size_t mostKept = std::size_t{1} << 16U;
    if (sums_.size() > mostKept) *this = Shrinker(vectors_);
  }

private:
  /// Rows are summed side by side, one in each lane of a vector.
  static constexpr int rowsAtATime = 16;
  static constexpr int sumsOfAPixel = sizeof(Sums) / sizeof(float);

  /// How much of one of the new pixels an old one covers, along one axis.
  struct Share {
    int from, to;
    float weight;
  };

  /// Gives the number of new pixels.
  static std::size_t findShares(Side side, std::vector<Share>& shares) {
    shares.clear();
    for (int from = 0; from < side.pixels; ++from) {
      const double start = side.start + from * side.length;
      const double end = start + side.length;
      for (int to = static_cast<int>(start); to < end; ++to) {
        shares.push_back(
            {from, to, static_cast<float>(std::min(end, to + 1.0) - std::max<double>(start, to))});
      }
    }
    return static_cast<std::size_t>(shares.back().to) + 1;
  }

  void takeRow(const Color* pixel, int lane) {
#pragma GCC unroll 4
    for (auto& column : byColumn_) std::memcpy(&column[lane], pixel++, sizeof(Color));
  }

  template <int Bytes>
  [[gnu::always_inline]] void sumRows(int count) {
    using Floats = VectorOf<float, Bytes>;
    for (int first = 0; first < count; first += Bytes / sizeof(float)) {
      auto column = columns_.begin();
      for (int to = 0; to < std::ssize(ofRows_); ++to) {
        Floats sums[sumsOfAPixel]{};
        for (; column != columns_.end() && column->to <= to; ++column) {
          VectorOf<std::int32_t, Bytes> pixels;
          std::memcpy(&pixels, &byColumn_[column->from][first], sizeof pixels);
          const Floats weight = column->weight * __builtin_convertvector(pixels >> 24 & 255, Floats);
          sums[0] += weight;
          for (int each = 1; each < sumsOfAPixel; ++each, pixels >>= 8) {
            sums[each] += __builtin_convertvector(pixels & 255, Floats) * weight;
          }
        }
        for (int each = 0; each < sumsOfAPixel; ++each) {
          std::memcpy(&ofRows_[to][each][first], &sums[each], Bytes);
        }
      }
    }
  }

  void addRow(int lane, float weight, Sums* to) const {
    for (const auto& own : ofRows_) {
      *to++ += Sums{own[0][lane], own[1][lane], own[2][lane], own[3][lane]} * weight;
    }
  }

  Vectors vectors_;
  std::vector<Share> columns_, rows_;
  std::vector<std::array<std::int32_t, rowsAtATime>> byColumn_;  ///< The old pixels of the rows in hand.
  std::vector<std::array<std::array<float, rowsAtATime>, sumsOfAPixel>> ofRows_;  ///< By new column.
  std::vector<Sums> sums_;
};

}  // namespace xge
