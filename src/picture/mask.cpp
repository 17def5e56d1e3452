#include "picture/mask.hpp"

namespace xge {

Mask maskOf(const Picture& picture) {
  const auto width = static_cast<std::size_t>(picture.width);
  const auto height = static_cast<std::size_t>(picture.height);
  const std::size_t stride = wordsPerRow(picture.width);
  Mask mask{std::vector<std::uint64_t>(stride * height), picture.width, picture.height};
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x) {
      const std::uint64_t solid = picture.pixels[y * width + x].a >= 128 ? 1 : 0;
      mask.words[y * stride + x / 64] |= solid << (x % 64);
    }
  }
  return mask;
}

}  // namespace xge
