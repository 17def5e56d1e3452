#include "picture/stamps.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

#include "picture/pixels.hpp"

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
  shares.reserve(static_cast<std::size_t>(pixels * (length + 1)) + 2);
  for (int from = 0; from < pixels; ++from) {
    const double start = static_cast<double>(phase) / Stamp::phases + from * length;
    const double end = start + length;
    for (int to = static_cast<int>(start); to < end; ++to) {
      shares.push_back({from, to, static_cast<float>(std::min(end, to + 1.0) - std::max<double>(start, to))});
    }
  }
  return shares;
}

/// The opacity, and then each colour times that, or clear pixels would darken the edges.
using Sums = std::array<float, 4>;

void addTo(Sums& sums, const Sums& more, float weight) {
  for (std::size_t each = 0; each < sums.size(); ++each) sums[each] += more[each] * weight;
}

/// Gives whether any of the pixels shows.
bool sumRow(const Color* pixels, std::span<const Share> columns, std::span<Sums> sums) {
  constexpr std::size_t stride = 8;
  bool shows = false;
  for (std::size_t first = 0; first < columns.size(); first += stride) {
    const auto some = columns.subspan(first, std::min(stride, columns.size() - first));
    // Most of a picture that turns is clear.
    if (some.front().from + static_cast<int>(stride) <= columns.back().from) {
      std::array<std::uint64_t, stride / 2> pairs{};
      std::memcpy(pairs.data(), pixels + some.front().from, sizeof pairs);
      if ((pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0) continue;
    }
    if (!std::exchange(shows, true)) std::ranges::fill(sums, Sums{});
    for (const Share& column : some) {
      const auto [r, g, b, a] = pixels[column.from];
      if (a != 0) {
        addTo(sums[column.to], {1, 1.0F * r, 1.0F * g, 1.0F * b}, column.weight * static_cast<float>(a));
      }
    }
  }
  return shows;
}

}  // namespace

void Stamps::clear() {
  // Of all threads, since a canvas may go from one to another.
  static std::atomic<std::uint32_t> editions;
  edition_ = ++editions;
  table_ = {};
  blocks_.clear();
  arts_.clear();
  bytes_ = 0;
}

void Stamps::setScale(double across, double down) {
  if (across != across_ || down != down_) clear();
  across_ = across;
  down_ = down;
}

std::uint16_t* Stamps::makeRoom(std::size_t values) {
  constexpr std::size_t usualBlock = std::size_t{1} << 17U;
  if (blocks_.empty() || blocks_.back().size() + values > blocks_.back().capacity()) {
    std::vector<std::uint16_t>& block = blocks_.emplace_back();
    block.reserve(std::max(values + std::size_t{2} * Stamp::margin, usualBlock));
    block.resize(std::size_t{2} * Stamp::margin);
    bytes_ += block.capacity() * sizeof(std::uint16_t);
  }
  std::vector<std::uint16_t>& block = blocks_.back();
  block.resize(block.size() + values);
  return &block[block.size() - Stamp::margin - values];
}

Stamp Stamps::make(const Mark::Face& face, int phaseX, int phaseY) {
  turned_.trim();
  const Picture* const picture = face.art == nullptr ? nullptr : turned_.of(*face.art, face.degrees).get();
  const bool isPlain = picture == nullptr;
  const auto columns = sharesOf(isPlain ? 1 : face.width, across_ * (isPlain ? face.width : 1), phaseX);
  const auto rows = sharesOf(isPlain ? 1 : face.height, down_ * (isPlain ? face.height : 1), phaseY);
  const std::size_t width = static_cast<std::size_t>(columns.back().to) + 1;
  const std::size_t height = static_cast<std::size_t>(rows.back().to) + 1;

  const Color plain = face.art != nullptr ? Color{} : Color{face.color.r, face.color.g, face.color.b, 255};
  std::vector<Sums> sums(width * height);
  std::vector<Sums> ofRow(width);
  int summedRow = -1;
  bool shows = false;
  for (const Share& row : rows) {
    if (std::exchange(summedRow, row.from) != row.from) {
      shows = sumRow(isPlain ? &plain : rowOf(*picture, face.cropY + row.from) + face.cropX, columns, ofRow);
    }
    for (std::size_t x = 0; shows && x < width; ++x) addTo(sums[row.to * width + x], ofRow[x], row.weight);
  }

  // NOLINTNEXTLINE(bugprone-incorrect-roundings): none is negative
  const auto nearest = [](float value) { return static_cast<std::uint16_t>(value + 0.5F); };
  const std::size_t plane = width * (height + Stamp::clearRows);
  std::uint16_t* const values =
      makeRoom(Stamp::clearRows * width + plane * (channels_ + 1)) + Stamp::clearRows * width;
  for (std::size_t y = 0; y < height; ++y) {
    std::uint16_t* const row = values + y * width;
    for (std::size_t x = 0; x < width; ++x) {
      const Sums& sum = sums[y * width + x];
      if (sum[0] == 0) continue;
      row[x] = std::min<std::uint16_t>(nearest(sum[0] * 256 / 255), 256);
      const auto mean = [&](std::size_t each) {
        return static_cast<std::uint8_t>(nearest(sum[each] / sum[0]));
      };
      const Color color{mean(1), mean(2), mean(3)};
      for (int channel = 0; channel < channels_; ++channel) {
        row[(channel + 1) * plane + x] = static_cast<std::uint16_t>(levelOf(color, channel));
      }
    }
  }
  return {values, static_cast<std::uint16_t>(width), static_cast<std::uint16_t>(height), edition_};
}

Stamp Stamps::findOrMake(const Mark::Face& face, int phaseX, int phaseY) {
  if (const Stamp& found = find(face, phaseX, phaseY); found.values != nullptr) return found;
  if (table_.bytes() + bytes_ > mostBytes) clear();
  // An art of a seed that has gone may live on only here. A large one is surely the game's own.
  constexpr std::size_t largestCounted = std::size_t{1} << 20U;
  if (face.art != nullptr && arts_.insert(face.art->shared_from_this()).second) {
    const auto pixels = static_cast<std::size_t>(face.art->size.width * face.art->size.height);
    bytes_ += std::min(pixels * sizeof(Color), largestCounted);
  }
  const Stamp made = make(face, phaseX, phaseY);
  table_.add({face, phaseX, phaseY}, made);
  return made;
}

}  // namespace xge
