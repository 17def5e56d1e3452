#include "platform/sdl2/composer.hpp"

#include <gmock/gmock.h>

#include <array>
#include <bit>
#include <random>

namespace xge::test {
namespace {

/// SDL's software renderer, with no window. Nothing is partly clear, so no renderer has anything to round.
class Composing : public testing::Test {
public:
  static constexpr int width = 200;
  static constexpr int height = 150;

  int below(int limit) { return static_cast<int>(dice() % static_cast<unsigned>(limit)); }
  Color anyColor() { return std::bit_cast<Color>(static_cast<std::uint32_t>(dice()) | 0xFF00'0000U); }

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

  bool isDrawnRight(sdl2::Composer& composer, const DrawList& frame) const {
    SDL_RenderCopy(renderer.get(), &composer.compose(frame), nullptr, nullptr);
    Picture wanted;
    render(frame, wanted);
    std::vector<Color> seen(wanted.pixels.size());
    SDL_RenderReadPixels(renderer.get(), nullptr, SDL_PIXELFORMAT_RGBA32, seen.data(), 4 * width);
    return seen == wanted.pixels;
  }

  std::mt19937 dice{1};
  std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> screen{
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888), SDL_FreeSurface};
  sdl2::Handle<SDL_Renderer> renderer = sdl2::own(SDL_CreateSoftwareRenderer(screen.get()), "a renderer");
};

TEST_F(Composing, BothWaysGiveTheSoftwareRenderersPixelsAsPicturesComeAndGo) {
  // With textures this small the pictures fill several pages, and the larger ones go on none.
  const std::array composers{sdl2::triangleComposer(*renderer, 256), sdl2::pixelComposer(*renderer)};
  std::vector<std::shared_ptr<const Picture>> pictures(300);
  for (int round = 0; round < 12; ++round) {
    for (auto& picture : pictures) {
      if (!picture || below(3) == 0) picture = anyPicture(below(20) == 0 ? 100 : 40);
    }
    const DrawList frame = anyFrame(pictures, 150);
    for (const auto& composer : composers) EXPECT_TRUE(isDrawnRight(*composer, frame)) << round;
  }
}

TEST_F(Composing, MoreQuadsThanGoInOneCallKeepTheirOrder) {
  EXPECT_TRUE(isDrawnRight(*sdl2::triangleComposer(*renderer, 256),
                           anyFrame({anyPicture(6), anyPicture(6), anyPicture(6)}, 5000)));
}

}  // namespace
}  // namespace xge::test
