#include "picture/drawing.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "picture/pixels.hpp"
#include "picture/text.hpp"

namespace xge {
namespace {

constexpr Color white{255, 255, 255, 255};
constexpr Color red{255, 0, 0, 255};

using Rows = std::vector<std::string>;

Drawing bitmapOf(const Rows& rows, int scale = 1, Color color = white) {
  Bitmap bitmap{.scale = scale, .inks = {{U'*', color}, {U'r', red}}};
  for (const std::string& row : rows) bitmap.rows.emplace_back(row.begin(), row.end());
  return {bitmap};
}

Rows rowsOf(const Picture& picture) {
  Rows rows(static_cast<std::size_t>(picture.height));
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
    const Color pixel = picture.pixels[i];
    rows[i / static_cast<std::size_t>(picture.width)] += pixel == red ? 'r' : pixel.a >= 128 ? '*' : '.';
  }
  return rows;
}

TEST(Polygons, CoverThePixelsWhoseCentresLieInside) {
  const Drawing notched{
      polygonThrough({{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {4.4, 0}, {4.4, 3}, {0, 3}}, white)};
  EXPECT_EQ(rowsOf(draw(notched, {})), (Rows{"*..*.", "*..*.", "****."}));
}

TEST(Polygons, GiveACentreOnAnEdgeToTheOneBelow) {
  const Drawing slope{polygonThrough({{0, 3}, {3, 3}, {3, 0}}, white)};
  EXPECT_EQ(rowsOf(draw(slope, {})), (Rows{"..*", ".**", "***"}));
  EXPECT_EQ(rowsOf(draw(mirrored(slope), {})), (Rows{"*..", "**.", "***"}));
  EXPECT_EQ(rowsOf(draw({polygonThrough({{0, 0}, {3, 0}, {0, 3}}, white)}, {})), (Rows{"**.", "*..", "..."}));
}

TEST(Polygons, ThatShareEdgesCoverEachPixelOnce) {
  std::mt19937 random(1);
  const std::vector<Vec2> corners{{0, 0}, {12, 0}, {12, 12}, {0, 12}};
  for (int i = 0; i < 500; ++i) {
    const double parts = i % 2 == 0 ? 2 : 10;
    const auto inside = [&] { return 1 + static_cast<double>(random() % 20) / parts; };
    const Vec2 hub{inside(), inside()};
    std::vector<int> coats(144);
    for (std::size_t side = 0; side < 4; ++side) {
      const Picture part = draw({polygonThrough({hub, corners[side], corners[(side + 1) % 4]}, white)}, {});
      for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) coats[y * 12 + x] += rowOf(part, y)[x].a / 255;
      }
    }
    ASSERT_EQ(coats, std::vector<int>(144, 1)) << hub.x << ", " << hub.y;
  }
}

TEST(Polygons, TurnAboutTheMiddleOfTheirPoints) {
  const Drawing corner{polygonThrough({{10, 10}, {14, 10}, {14, 11}, {11, 11}, {11, 12}, {10, 12}}, white)};
  EXPECT_EQ(rowsOf(draw(corner, 0)), (Rows{"......", "......", ".****.", ".*....", "......", "......"}));
  EXPECT_EQ(rowsOf(draw(corner, 90)), (Rows{"......", "..**..", "...*..", "...*..", "...*..", "......"}));
  EXPECT_EQ(rowsOf(draw(mirrored(corner), 90)),
            (Rows{"......", "...*..", "...*..", "...*..", "..**..", "......"}));
}

TEST(TurnedImages, MatchABitmapAndAreSolidOnlyWhereHalfOpaque) {
  const Drawing bitmap = bitmapOf({"*r.", "..*"}, 3);
  const Drawing image{std::make_shared<const Picture>(draw(bitmap, {}))};
  const Drawing faint{std::make_shared<const Picture>(draw(bitmapOf({"*r.", "..*"}, 3, {0, 0, 9, 127}), {}))};
  for (int degrees = 0; degrees < 360; ++degrees) {
    ASSERT_EQ(draw(image, degrees).pixels, draw(bitmap, degrees).pixels);
    ASSERT_EQ(draw(mirrored(image), degrees).pixels, draw(mirrored(bitmap), degrees).pixels);
    std::vector<std::uint64_t> words(11);
    drawMask(faint, degrees, words);
    ASSERT_EQ(words, maskOf(draw(bitmapOf({".r.", "..."}, 3), degrees)).words);
  }
}

TEST(Lines, LaterOnesCoverEarlierOnes) {
  const std::vector<Line> lines{{0, 1, 3, 1, 2, white}, {2, 0, 2, 3, 1, red}};
  EXPECT_EQ(rowsOf(draw({lines}, {})), (Rows{"..r..", "**r**", "**r**", "..r.."}));
}

TEST(Lines, MatchASquareStampedAtEveryStep) {
  std::mt19937 random(1);
  const auto below = [&random](unsigned limit) { return static_cast<int>(random() % limit); };
  for (int i = 0; i < 500; ++i) {
    const Line line{below(20), below(20), below(20), below(20), 1 + below(6), white};
    const Picture drawn = draw({std::vector{line}}, {});
    Picture expected = blankPicture({drawn.width, drawn.height});
    const int steps = std::max({std::abs(line.toX - line.fromX), std::abs(line.toY - line.fromY), 1});
    for (int step = 0; step <= steps; ++step) {
      const long x = std::lround(line.fromX + 1.0 * step * (line.toX - line.fromX) / steps);
      const long y = std::lround(line.fromY + 1.0 * step * (line.toY - line.fromY) / steps);
      for (int row = 0; row < line.thickness; ++row) {
        std::fill_n(rowOf(expected, y + row) + x, line.thickness, white);
      }
    }
    ASSERT_EQ(rowsOf(drawn), rowsOf(expected));
  }
}

TEST(Lines, TurnClockwiseAboutTheCentreOfTheirEnds) {
  const std::vector<Line> needle{{7, 5, 7, 7, 1, white}, {7, 5, 7, 5, 1, red}};
  EXPECT_EQ(rowsOf(draw({needle}, 0)), (Rows{".....", "..r..", "..*..", "..*..", "....."}));
  EXPECT_EQ(rowsOf(draw({needle}, 90)), (Rows{".....", ".....", ".**r.", ".....", "....."}));
}

TEST(Bitmaps, AreScaledAndTurnedWithoutBlending) {
  EXPECT_EQ(rowsOf(draw(bitmapOf({"*.", ".*"}, 2), {})), (Rows{"**..", "**..", "..**", "..**"}));
  const Drawing tee = bitmapOf({"***", ".*.", ".*."});
  EXPECT_EQ(rowsOf(draw(tee, 90)), (Rows{".....", "...*.", ".***.", "...*.", "....."}));
  EXPECT_EQ(sizeOf(bitmapOf(Rows(8, std::string(11, '*')), 5), true), (PixelSize{69, 69}));
}

TEST(Drawings, AMirroredOneKeepsItsTurnedSquare) {
  const Drawing hook{std::vector<Line>{{5, 5, 7, 5, 1, white}, {7, 5, 7, 5, 1, red}}};
  EXPECT_EQ(rowsOf(draw(mirrored(hook), 0)), (Rows{".....", ".....", ".r**.", ".....", "....."}));
  EXPECT_EQ(rowsOf(draw(mirrored(bitmapOf({"r*.", "*.."})), {})), (Rows{".*r", "..*"}));
}

TEST(Drawings, HugeOnesAreMeasuredWithoutOverflow) {
  constexpr int huge = 2'000'000'000;
  EXPECT_EQ(sizeOf({std::vector<Line>{{0, 0, huge, 0, huge, white}}}, false).width, 4'000'000'000);
  EXPECT_EQ(sizeOf({std::vector<Line>{{0, 0, huge, 0, huge, white}}}, true).width, 6'000'000'001);
  EXPECT_EQ(sizeOf(bitmapOf({"***"}, huge), false).width, 6'000'000'000);
}

TEST(Drawings, TheMaskIsWhatIsDrawnAtEveryTurn) {
  const std::vector<Drawing> drawings{{std::vector<Line>{{0, 3, 70, 0, 3, white}, {70, 0, 11, 41, 1, red}}},
                                      bitmapOf({"*.r", "*r*"}, 23),
                                      {bitmapOf({"r*"}, 9).shape, {70, 67}}};
  for (const Drawing& drawing : drawings) {
    for (int degrees = -1; degrees < 360; ++degrees) {
      const Turn turn = degrees < 0 ? Turn() : degrees;
      const Mask expected = maskOf(draw(drawing, turn));
      std::vector<std::uint64_t> words(expected.words.size(), ~std::uint64_t{0});
      drawMask(drawing, turn, words);
      ASSERT_EQ(words, expected.words) << degrees;
    }
  }
}

TEST(Drawings, ATransparentOneStillHasAMask) {
  std::vector<std::uint64_t> words(1);
  drawMask(bitmapOf({"**.*"}, 1, Color{}), {}, words);
  EXPECT_EQ(words.front(), 0b1011U);
}

TEST(Circles, HaveTheAreaOfACircle) {
  EXPECT_EQ(rowsOf(drawCircle(4, white)), (Rows{".**.", "****", "****", ".**."}));
  double area = 0;
  for (const Color pixel : drawCircle(100, white).pixels) area += pixel.a / 255.0;
  EXPECT_NEAR(area, 7854, 3);
}

TEST(Text, BlankTextHasNoSize) {
  for (const char* text : {"", "  ", "\t\n"}) EXPECT_EQ(measureText(text, 40), PixelSize{});
  EXPECT_EQ(measureText("A", 0), PixelSize{});
  EXPECT_TRUE(drawText(" ", 40, white).pixels.empty());
}

TEST(Text, TheBoxIsTightRoundTheInk) {
  for (const char* text : {"PONG", " jiffy ", "Éçà", "two\nlines", "0123456789", "日"}) {
    const Picture picture = drawText(text, 64, white);
    EXPECT_EQ(measureText(text, 64), (PixelSize{picture.width, picture.height}));
    font::Box ink;
    for (int y = 0; y < picture.height; ++y) {
      for (int x = 0; x < picture.width; ++x) {
        if (rowOf(picture, y)[x].a > 0) ink.include({x, y, x + 1, y + 1});
      }
    }
    // The outline may only graze the outermost pixels.
    EXPECT_LE(std::max({ink.left, ink.top, picture.width - ink.right, picture.height - ink.bottom}), 1)
        << text;
  }
}

TEST(Text, FollowsTheFontsMetrics) {
  EXPECT_EQ(measureText("PONG", 128), (PixelSize{302, 96}));
  EXPECT_GT(measureText("É", 64).height, measureText("E", 64).height);
  EXPECT_GT(measureText("E\nE", 64).height, measureText("E", 64).height + 60);
  EXPECT_LT(measureText("HAVAH", 200).width, measureText("HAAHV", 200).width);
}

TEST(Numbers, ShowUpToSixDecimals) {
  const std::pair<double, const char*> cases[] = {{0, "0"},
                                                  {-0.0, "0"},
                                                  {-5e-7, "0"},
                                                  {-6e-7, "-0.000001"},
                                                  {100, "100"},
                                                  {-2.5, "-2.5"},
                                                  {2.0 / 3, "0.666667"},
                                                  {9.9999999, "10"},
                                                  {0x1p53, "9007199254740992"},
                                                  {-1e20, "-100000000000000000000"},
                                                  {1e21, "1e+21"},
                                                  {-1.23456789e300, "-1.234568e+300"},
                                                  {NAN, "0"}};
  for (const auto& [value, text] : cases) EXPECT_EQ(NumberText(value).view(), text);
}

TEST(Numbers, GlyphsPutTogetherMatchTheWholeText) {
  for (const int size : {0, 1, 13, 48}) {
    for (const double value : {0.0, 11.0, 1234567890.0, -7.174, 1.5e30}) {
      const LiveFont font({"", ""}, size);
      const Picture whole = drawText(NumberText(value).view(), size, white);
      ASSERT_EQ(font.measure({&value, 1}), (PixelSize{whole.width, whole.height}));

      DrawList pieces{whole.width, whole.height};
      font.layOut({&value, 1}, [&](std::size_t glyph, int x, int y) {
        const auto piece = std::make_shared<Picture>(drawText(font.glyphs()[glyph], size, white));
        pieces.quads.push_back({x, y, piece->width, piece->height, static_cast<int>(pieces.pictures.size())});
        pieces.pictures.push_back(piece);
      });
      Picture canvas;
      render(pieces, canvas);
      for (std::size_t i = 0; i < whole.pixels.size(); ++i) ASSERT_EQ(canvas.pixels[i].r, whole.pixels[i].a);
    }
  }
}

}  // namespace
}  // namespace xge
