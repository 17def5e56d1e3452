#include <gmock/gmock.h>

#include "platform/window/triangle_composer.hpp"
#include "support/any_frames.hpp"

namespace xge::test {
namespace {

struct PlainTexture : Texture {
  void update(const ScreenArea& area, const Color* pixels) override {
    for (int y = area.y; y < area.y + area.height; ++y) {
      for (int x = area.x; x < area.x + area.width; ++x) picture.pixels.at(y * picture.width + x) = *pixels++;
    }
  }

  Picture picture;
};

/// Draws quads a pixel at a time, as a graphics card would.
struct PlainGraphics : Graphics {
  static Picture blank(Size size) {
    return {size.width, size.height, std::vector<Color>(size.width * size.height)};
  }

  int largestTexture() override { return limit; }
  std::string rasteriser() override { return "plain"; }
  void showPixels(const Picture& /*pixels*/, const Framing& /*placement*/) override {}
  void showCanvas(const Framing& /*placement*/) override {}
  void beginCanvas(Size size) override { canvas = blank(size); }

  std::unique_ptr<Texture> makeTexture(Size size) override {
    EXPECT_LE(std::max(size.width, size.height), limit);
    auto texture = std::make_unique<PlainTexture>();
    texture->picture = blank(size);
    return texture;
  }

  void drawQuads(const Texture* texture, std::span<const Vertex> corners) override {
    ++calls;
    for (; !corners.empty(); corners = corners.subspan(4)) {
      const Vertex& first = corners[0];
      const Vertex& last = corners[2];
      for (int y = static_cast<int>(first.y); y < last.y; ++y) {
        for (int x = static_cast<int>(first.x); x < last.x; ++x) {
          const double u = std::lerp(first.u, last.u, (x + 0.5 - first.x) / (last.x - first.x));
          const double v = std::lerp(first.v, last.v, (y + 0.5 - first.y) / (last.y - first.y));
          const Color color = tinted(texture, u, v, first.color);
          if (color.a != 0) canvas.pixels.at(y * canvas.width + x) = color;
        }
      }
    }
  }

  static Color tinted(const Texture* texture, double u, double v, Color tint) {
    if (texture == nullptr) return tint;
    const Picture& from = static_cast<const PlainTexture*>(texture)->picture;
    const Color texel =
        from.pixels.at(static_cast<int>(v * from.height) * from.width + static_cast<int>(u * from.width));
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {times(texel.r, tint.r), times(texel.g, tint.g), times(texel.b, tint.b), times(texel.a, tint.a)};
  }

  /// So small that the pictures fill several pages, and the larger ones go on none.
  static constexpr int limit = 256;
  Picture canvas;
  int calls = 0;
};

class Composing : public testing::Test, public AnyFrames {
public:
  bool isDrawnRight(const DrawList& frame) {
    composer.compose(frame);
    return graphics.canvas.pixels == rendered(frame).pixels;
  }

  PlainGraphics graphics;
  TriangleComposer composer{graphics, PlainGraphics::limit};
};

TEST_F(Composing, TrianglesGiveTheSoftwareRenderersPixelsAsPicturesComeAndGo) {
  for (int round = 0; round < 12; ++round) EXPECT_TRUE(isDrawnRight(nextFrame(150))) << round;
}

TEST_F(Composing, MoreQuadsThanGoInOneCallKeepTheirOrder) {
  EXPECT_TRUE(isDrawnRight(anyFrame({anyPicture(6), anyPicture(6), anyPicture(6)}, 5000)));
  EXPECT_LE(graphics.calls, 1 + 5) << "the background, and then full batches";
}

TEST_F(Composing, APictureLargerThanATextureBothWaysHasNoSeam) {
  Picture large{400, 300};
  for (int each = 0; each < 400 * 300; ++each) large.pixels.push_back(anyColor());
  EXPECT_TRUE(
      isDrawnRight({width, height, {}, {std::make_shared<Picture>(large)}, {{-150, -160, 400, 300, 0}}}));
}

}  // namespace
}  // namespace xge::test
