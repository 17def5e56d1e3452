#include "picture/stamps.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace xge {
namespace {

constexpr std::size_t mostBytes = std::size_t{128} << 20U;

/// How much of one of a stamp's pixels a source pixel covers, along one axis.
struct Share {
  int from, to;
  float weight;
};

/// A plain rectangle counts as one long pixel.
std::vector<Share> sharesOf(int pixels, double length, int phase) {
  std::vector<Share> shares;
  for (int from = 0; from < pixels; ++from) {
    const double start = static_cast<double>(phase) / Stamps::phases + from * length;
    const double end = start + length;
    for (int to = static_cast<int>(start); to < end; ++to) {
      shares.push_back({from, to, static_cast<float>(std::min(end, to + 1.0) - std::max<double>(start, to))});
    }
  }
  return shares;
}

}  // namespace

void Stamps::setScale(double across, double down) {
  if (across == across_ && down == down_) return;
  *this = Stamps(channels_);
  across_ = across;
  down_ = down;
}

Stamp Stamps::make(const Key& key) const {
  const bool isPlain = key.picture == nullptr;
  const auto columns = sharesOf(isPlain ? 1 : key.width, across_ * (isPlain ? key.width : 1), key.phaseX);
  const auto rows = sharesOf(isPlain ? 1 : key.height, down_ * (isPlain ? key.height : 1), key.phaseY);
  Stamp stamp{.width = columns.back().to + 1, .height = rows.back().to + 1};
  stamp.stride = stamp.width + Stamp::lanes - 1;
  const std::size_t plane = static_cast<std::size_t>(stamp.stride) * stamp.height;

  // Colours count by their opacity, or clear pixels would darken the edges.
  using Sums = std::array<float, 4>;
  const auto add = [](Sums& to, const Sums& more, float weight) {
    for (std::size_t each = 0; each < to.size(); ++each) to[each] += more[each] * weight;
  };
  const auto plain = std::bit_cast<Color>(key.color);
  std::vector<Sums> sums(plane);
  std::vector<Sums> ofRow(stamp.width);
  int summedRow = -1;
  for (const Share& row : rows) {
    if (std::exchange(summedRow, row.from) != row.from) {
      const Color* const pixels = isPlain ? &plain : rowOf(*key.picture, key.y + row.from) + key.x;
      std::ranges::fill(ofRow, Sums{});
      for (const Share& column : columns) {
        const auto [r, g, b, a] = pixels[column.from];
        if (a != 0) {
          add(ofRow[column.to], {1, 1.0F * r, 1.0F * g, 1.0F * b}, column.weight * static_cast<float>(a));
        }
      }
    }
    for (int x = 0; x < stamp.width; ++x) {
      add(sums[static_cast<std::size_t>(row.to) * stamp.stride + x], ofRow[x], row.weight);
    }
  }
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): none is negative
  const auto nearest = [](float value) { return static_cast<std::uint16_t>(value + 0.5F); };
  stamp.planes.resize(plane * (channels_ + 1));
  for (std::size_t pixel = 0; pixel < plane; ++pixel) {
    if (sums[pixel][0] == 0) continue;
    stamp.planes[pixel] = std::min<std::uint16_t>(nearest(sums[pixel][0] * 256 / 255), 256);
    const auto mean = [&](std::size_t channel) {
      return static_cast<std::uint8_t>(nearest(sums[pixel][channel] / sums[pixel][0]));
    };
    const Color color{mean(1), mean(2), mean(3)};
    for (int channel = 0; channel < channels_; ++channel) {
      stamp.planes[(channel + 1) * plane + pixel] = static_cast<std::uint16_t>(levelOf(color, channel));
    }
  }
  return stamp;
}

const Stamp& Stamps::add(const Key& key, const std::shared_ptr<const Picture>& picture) {
  if (bytes_ > mostBytes) {
    stamps_.clear();
    sources_.clear();
    bytes_ = 0;
  }
  Stamp stamp = make(key);
  bytes_ += sizeof(Key) + sizeof(Stamp) + stamp.planes.size() * sizeof(std::uint16_t);
  // A picture that was turned for one frame may live on only here. A large one is surely the game's own.
  constexpr std::size_t largestCounted = std::size_t{1} << 20U;
  if (picture && sources_.insert(picture).second) {
    bytes_ += std::min(picture->pixels.size() * sizeof(Color), largestCounted);
  }
  return stamps_.emplace(key, std::move(stamp)).first->second;
}

}  // namespace xge
