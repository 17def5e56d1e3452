#pragma once

#include <bit>
#include <random>

#include "xge/draw.hpp"

namespace xge::test {

/// Random draw lists. Nothing in them is partly clear, so no renderer has anything to round.
class AnyFrames {
public:
  static constexpr int width = 200;
  static constexpr int height = 150;

  int below(int limit) { return static_cast<int>(dice_() % static_cast<unsigned>(limit)); }
  Color anyColor() { return std::bit_cast<Color>(static_cast<std::uint32_t>(dice_()) | 0xFF00'0000U); }

  std::shared_ptr<const Picture> anyPicture(int longestSide) {
    Picture picture{1 + below(longestSide), 1 + below(longestSide)};
    for (int each = 0; each < picture.width * picture.height; ++each) {
      picture.pixels.push_back(below(3) == 0 ? Color{} : anyColor());
    }
    return std::make_shared<const Picture>(std::move(picture));
  }

  /// Pictures and rectangles in turn, some of them partly outside.
  DrawList anyFrame(const std::vector<std::shared_ptr<const Picture>>& pictures, int quads) {
    DrawList frame{width, height, anyColor(), pictures};
    for (int each = 0; each < quads; ++each) {
      const int index = below(static_cast<int>(pictures.size()));
      const Picture& picture = *pictures[static_cast<std::size_t>(index)];
      frame.quads.push_back({below(width + 20) - 20, below(height + 20) - 20, picture.width, picture.height,
                             below(4) == 0 ? -1 : index, anyColor()});
    }
    return frame;
  }

  /// Of 300 pictures, a third are new since the last call.
  DrawList nextFrame(int quads) {
    for (auto& picture : pictures_) {
      if (!picture || below(3) == 0) picture = anyPicture(below(20) == 0 ? 100 : 40);
    }
    return anyFrame(pictures_, quads);
  }

private:
  std::mt19937 dice_{1};
  std::vector<std::shared_ptr<const Picture>> pictures_{300};
};

inline Picture rendered(const DrawList& frame) {
  Picture pixels;
  render(frame, pixels);
  return pixels;
}

}  // namespace xge::test
