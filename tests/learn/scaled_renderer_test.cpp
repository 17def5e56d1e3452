#include "picture/scaled_renderer.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "support/shipped_games.hpp"
#include "xge/painter.hpp"
#include "xge/playthrough.hpp"

namespace xge::test {
namespace {

using testing::Each;
using Bytes = std::vector<std::uint8_t>;

constexpr Color black{0, 0, 0, 255};
constexpr Color white{255, 255, 255, 255};

Bytes drawn(ScaledRenderer& renderer, const DrawList& frame, ScaledCanvas& canvas) {
  renderer.draw(frame, canvas);
  return {canvas.bytes().begin(), canvas.bytes().end()};
}

Bytes drawn(const DrawList& frame, int width, int height, int channels) {
  ScaledRenderer renderer(width, height, channels);
  ScaledCanvas canvas;
  return drawn(renderer, frame, canvas);
}

/// Against the whole picture, with each block of `side` pixels averaged.
double meanError(const DrawList& frame, int side) {
  Picture whole;
  render(frame, whole);
  const int width = frame.width / side;
  const Bytes small = drawn(frame, width, frame.height / side, 3);
  std::vector<double> wanted(small.size());
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const Color color = rowOf(whole, y)[x];
      double* to = &wanted[std::size_t{3} * (y / side * width + x / side)];
      for (const double level : {color.r, color.g, color.b}) *to++ += level / (side * side);
    }
  }
  double error = 0;
  for (std::size_t each = 0; each < small.size(); ++each) error += std::abs(small[each] - wanted[each]);
  return error / static_cast<double>(small.size());
}

TEST(ScaledRenderer, IsCloseToShrinkingTheWholePictureOfEveryShippedGameAndKeepsNothingStale) {
  for (std::filesystem::path file : everyShippedGame()) {
    SCOPED_TRACE(file);
    const Game game = loadGame(file).game.value();
    Playthrough demo(game, readScript(file.replace_extension("play")), {});
    Painter painter;
    ScaledRenderer renderer(84, 84, 1);
    ScaledCanvas kept;
    while (demo.world().frame() < 200) {
      demo.step();
      if (demo.world().frame() < 180) continue;
      const DrawList& frame = painter.draw(demo.world());
      ScaledCanvas fresh;
      ASSERT_EQ(drawn(renderer, frame, kept), drawn(renderer, frame, fresh)) << demo.world().frame();
    }
    DrawList frame = painter.draw(demo.world());
    frame.width -= frame.width % 8;
    frame.height -= frame.height % 8;
    EXPECT_LT(meanError(frame, 8), 4);
  }
}

TEST(ScaledRenderer, DrawingOnlyWhatChangedGivesTheSameAtAnyScale) {
  std::mt19937 draws(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same frames on every run
  const auto below = [&](int count) { return static_cast<int>(draws() % count); };
  const auto anyColor = [&] { return std::bit_cast<Color>(static_cast<std::uint32_t>(draws())); };
  for (int round = 0; round < 60; ++round) {
    DrawList frame{1 + below(300), 1 + below(300), anyColor()};
    for (const int side : {1, 7, 40, 200}) {
      Picture picture = blankPicture({side, side});
      std::ranges::generate(picture.pixels, anyColor);
      frame.pictures.push_back(std::make_shared<Picture>(picture));
    }
    const auto anyQuad = [&] {
      return Quad{below(frame.width + 40) - 30,
                  below(frame.height + 40) - 30,
                  below(30),
                  below(30),
                  below(5) - 1,
                  anyColor(),
                  below(3),
                  below(3),
                  static_cast<std::uint8_t>(below(256))};
    };
    ScaledRenderer renderer(1 + below(120), 1 + below(120), round % 2 == 0 ? 1 : 3);
    ScaledCanvas kept;
    for (int change = 0; change < 60; ++change) {
      const auto place = frame.quads.begin() + below(static_cast<int>(frame.quads.size()) + 1);
      if (place == frame.quads.end() || below(3) == 0) {
        frame.quads.insert(place, anyQuad());
      } else if (below(3) == 0) {
        frame.quads.erase(place);
      } else {
        place->x += below(3) - 1;
        place->y += below(3) - 1;
      }
      ScaledCanvas fresh;
      ASSERT_EQ(drawn(renderer, frame, kept), drawn(renderer, frame, fresh)) << round << ", " << change;
    }
  }
}

TEST(ScaledRenderer, LeavesNoSeamBetweenTiles) {
  DrawList frame{320, 32, black};
  for (int x = 0; x < 320; x += 32) frame.quads.push_back({x, 0, 32, 32, -1, white});
  EXPECT_THAT(drawn(frame, 25, 2, 1), Each(255));
}

TEST(ScaledRenderer, ShowsASpeckByItsAreaAndWhereInAPixelAThingLies) {
  EXPECT_THAT(drawn({20, 10, black, {}, {{0, 0, 2, 5, -1, white}}}, 2, 1, 1), testing::ElementsAre(26, 0));
  EXPECT_THAT(drawn({16, 8, black, {}, {{2, 0, 8, 8, -1, white}}}, 2, 1, 1), testing::ElementsAre(191, 64));
}

TEST(ScaledRenderer, GreyWeighsTheColoursAsTheEyeDoes) {
  const DrawList frame{
      3, 1, {0, 0, 255, 255}, {}, {{0, 0, 1, 1, -1, {255, 0, 0, 255}}, {1, 0, 1, 1, -1, {0, 255, 0, 255}}}};
  EXPECT_THAT(drawn(frame, 3, 1, 1), testing::ElementsAre(77, 149, 29));
}

TEST(ScaledRenderer, EnlargesOnlyThePartOfAHugePictureThatShows) {
  const auto huge = std::make_shared<Picture>(Picture{1000, 1000, std::vector(1'000'000, white)});
  EXPECT_THAT(drawn({2, 2, black, {huge}, {{-500, -500, 1000, 1000, 0}}}, 200, 200, 1), Each(255));
}

}  // namespace
}  // namespace xge::test
