#include "picture/mask.hpp"

#include <algorithm>

#include "picture/pixels.hpp"

namespace xge {

Mask maskOf(const Picture& picture) {
  const auto width = static_cast<std::size_t>(picture.width);
  const auto height = static_cast<std::size_t>(picture.height);
  const std::size_t stride = wordsPerRow(picture.width);
  Mask mask{std::vector<std::uint64_t>(stride * height), picture.width, picture.height};
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t first = 0; first < width; first += 64) {
      const Color* const pixels = picture.pixels.data() + y * width + first;
      std::uint64_t word = 0;
      for (std::size_t x = std::min<std::size_t>(width - first, 64); x-- > 0;) {
        word = word * 2 + (isSolid(pixels[x]) ? 1 : 0);
      }
      mask.words[y * stride + first / 64] = word;
    }
  }
  return mask;
}

Picture stencilOf(const Mask& mask) {
  Picture stencil = blankPicture({mask.width, mask.height});
  for (int y = 0; y < mask.height; ++y) {
    const std::uint64_t* const words = mask.words.data() + y * wordsPerRow(mask.width);
    Color* const row = rowOf(stencil, y);
    for (int x = 0; x < mask.width; ++x) row[x].a = (words[x / 64] >> (x % 64) & 1U) != 0 ? 255 : 0;
  }
  return stencil;
}

}  // namespace xge
