#include "picture/stamps.hpp"

#include <algorithm>
#include <atomic>

#include "picture/pixels.hpp"

namespace xge {
namespace {

constexpr std::size_t mostBytes = std::size_t{128} << 20U;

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
  // A plain rectangle counts as one long pixel.
  const auto sideOf = [&](int pixels, double scale, int phase) {
    const double start = static_cast<double>(phase) / Stamp::phases;
    return picture == nullptr ? Shrinker::Side{1, start, scale * pixels}
                              : Shrinker::Side{pixels, start, scale};
  };
  const Color plain = face.art != nullptr ? Color{} : Color{face.color.r, face.color.g, face.color.b, 255};
  const auto [width, height, sums] =
      shrinker_.shrink(picture == nullptr ? &plain : rowOf(*picture, face.cropY) + face.cropX,
                       picture == nullptr ? 0 : picture->width, sideOf(face.width, across_, phaseX),
                       sideOf(face.height, down_, phaseY));

  Stamp stamp{nullptr, static_cast<std::uint16_t>(width), static_cast<std::uint16_t>(height), edition_};
  const std::ptrdiff_t planeStep = stamp.planeStep();
  const std::size_t above = Stamp::clearRows * width;
  std::uint16_t* const values = makeRoom(above + planeStep * (channels_ + 1)) + above;
  for (std::size_t pixel = 0; pixel < width * height; ++pixel) {
    const Shrinker::Sums sum = sums[pixel];
    if (sum[0] == 0) continue;
    const Shrinker::Sums means =
        sum * Shrinker::Sums{256, 1, 1, 1} / Shrinker::Sums{255, sum[0], sum[0], sum[0]};
    const auto nearest = __builtin_convertvector(means + 0.5F, VectorOf<std::int32_t, sizeof means>);
    const auto level = [&](int each) { return static_cast<std::uint8_t>(nearest[each]); };
    values[pixel] = static_cast<std::uint16_t>(std::min<int>(nearest[0], 256));
    for (int channel = 0; channel < channels_; ++channel) {
      values[(channel + 1) * planeStep + pixel] =
          static_cast<std::uint16_t>(levelOf({level(1), level(2), level(3)}, channel));
    }
  }
  shrinker_.trim();
  stamp.values = values;
  return stamp;
}

/// Turning a picture takes far longer than shrinking it, and too few turned ones are kept to come back to.
bool Stamps::isWorthAllPhases(const Mark::Face& face) const {
  constexpr double mostValues = 1200;
  return !hasOverflowed_ && face.art != nullptr && face.art->turning && face.width == face.art->size.width &&
         face.height == face.art->size.height &&
         face.width * across_ * face.height * down_ * (channels_ + 1) <= mostValues;
}

Stamp Stamps::findOrMake(const Mark::Face& face, int x, int y) {
  if (const Stamp& found = find(face, x, y); found.values != nullptr) return found;
  if (table_.bytes() + bytes_ > mostBytes) {
    clear();
    hasOverflowed_ = true;
  }
  // An art of a seed that has gone may live on only here. A large one is surely the game's own.
  constexpr std::size_t largestCounted = std::size_t{1} << 20U;
  if (face.art != nullptr && arts_.insert(face.art->shared_from_this()).second) {
    const auto pixels = static_cast<std::size_t>(face.art->size.width * face.art->size.height);
    bytes_ += std::min(pixels * sizeof(Color), largestCounted);
  }
  const auto add = [&](int phaseX, int phaseY) {
    table_.add({face, phaseX, phaseY}, make(face, phaseX, phaseY));
  };
  if (isWorthAllPhases(face)) {
    for (int phaseY = 0; phaseY < Stamp::phases; ++phaseY) {
      for (int phaseX = 0; phaseX < Stamp::phases; ++phaseX) add(phaseX, phaseY);
    }
  } else {
    add(Stamp::phaseOf(x), Stamp::phaseOf(y));
  }
  return find(face, x, y);
}

}  // namespace xge
