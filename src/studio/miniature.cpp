#include "studio/miniature.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "picture/pixels.hpp"

namespace xge {
namespace {

constexpr int dividedUp(int length, int divisor) { return (length + divisor - 1) / divisor; }
constexpr int dividedDown(int place, int divisor) { return place / divisor - (place % divisor < 0 ? 1 : 0); }

/// Colours count by their opacity, or clear pixels would darken the edges.
Color averageOf(const Picture& picture, int left, int top, int side) {
  std::array<std::uint64_t, 4> sums{};
  std::uint64_t count = 0;
  for (int y = top; y < std::min(top + side, picture.height); ++y) {
    for (int x = left; x < std::min(left + side, picture.width); ++x, ++count) {
      const auto [r, g, b, a] = rowOf(picture, y)[x];
      sums = {sums[0] + r * a, sums[1] + g * a, sums[2] + b * a, sums[3] + a};
    }
  }
  const auto share = [](std::uint64_t sum, std::uint64_t among) {
    return static_cast<std::uint8_t>(sum / among);
  };
  if (sums[3] == 0) return {};
  return {share(sums[0], sums[3]), share(sums[1], sums[3]), share(sums[2], sums[3]), share(sums[3], count)};
}

Picture shrink(const Picture& picture, int divisor) {
  Picture small = blankPicture({dividedUp(picture.width, divisor), dividedUp(picture.height, divisor)});
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x)
      rowOf(small, y)[x] = averageOf(picture, x * divisor, y * divisor, divisor);
  }
  return small;
}

}  // namespace

const DrawList& Miniature::of(const DrawList& frame, int divisor) {
  if (std::exchange(divisor_, divisor) != divisor) shrunk_.clear();
  if (divisor == 1) return frame;
  std::erase_if(shrunk_, [](const auto& entry) { return entry.first.use_count() == 1; });
  list_.width = dividedUp(frame.width, divisor);
  list_.height = dividedUp(frame.height, divisor);
  list_.background = frame.background;
  list_.pictures.clear();
  for (const auto& picture : frame.pictures) {
    auto& small = shrunk_[picture];
    if (!small) small = std::make_shared<const Picture>(shrink(*picture, divisor));
    list_.pictures.push_back(small);
  }
  list_.quads = frame.quads;
  for (Quad& quad : list_.quads) {
    quad.x = dividedDown(quad.x, divisor);
    quad.y = dividedDown(quad.y, divisor);
    quad.width = dividedUp(quad.width, divisor);
    quad.height = dividedUp(quad.height, divisor);
    quad.cropX /= divisor;
    quad.cropY /= divisor;
  }
  return list_;
}

}  // namespace xge
