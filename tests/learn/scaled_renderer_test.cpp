#include "picture/scaled_renderer.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <random>
#include <set>

#include "picture/lister.hpp"
#include "picture/marker.hpp"
#include "picture/pixels.hpp"
#include "sim/sketcher.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"
#include "support/shipped_games.hpp"
#include "xge/benchmark.hpp"

namespace xge::test {
namespace {

using testing::Each;
using Bytes = std::vector<std::uint8_t>;

constexpr Color black{0, 0, 0, 255};
constexpr Color white{255, 255, 255, 255};

Mark rectangle(int x, int y, int width, int height, Color color) {
  return {{.width = static_cast<std::uint16_t>(width),
           .height = static_cast<std::uint16_t>(height),
           .color = color},
          static_cast<std::int16_t>(x),
          static_cast<std::int16_t>(y)};
}

Marks frameOf(int width, int height, Color background, const std::vector<Mark>& marks) {
  return {width, height, background, nullptr, marks, {{marks.size()}}};
}

std::shared_ptr<const Art> artOf(Picture picture) {
  auto art = std::make_shared<Art>(PixelSize{picture.width, picture.height});
  art->picture = std::make_shared<Picture>(std::move(picture));
  return art;
}

Bytes drawn(ScaledRenderer& renderer, const Marks& frame, Canvas& canvas) {
  renderer.draw(frame, canvas);
  return {canvas.bytes().begin(), canvas.bytes().end()};
}

Bytes drawn(const Marks& frame, int width, int height, int channels) {
  ScaledRenderer renderer(width, height, channels);
  Canvas canvas;
  return drawn(renderer, frame, canvas);
}

/// Against the whole picture of `exact`, with each block of `side` pixels averaged.
double meanError(const Marks& frame, const Marks& exact, int side) {
  Picture whole;
  render(Lister().list(exact), whole);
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

/// A part that blocks of 8 pixels fill.
Marks inWholeBlocks(Marks frame) {
  frame.width -= frame.width % 8;
  frame.height -= frame.height % 8;
  std::erase_if(frame.all, [&](const Mark& mark) { return mark.x >= frame.width || mark.y >= frame.height; });
  frame.layers = {{frame.all.size()}};
  return frame;
}

TEST(ScaledRenderer, IsCloseToShrinkingTheWholePictureOfEveryShippedGameAndKeepsNothingStale) {
  std::size_t layersLeftOut = 0;
  for (const std::filesystem::path& file : everyShippedGame()) {
    SCOPED_TRACE(file);
    const Game game = loadGame(file).game.value();
    std::array players{std::make_unique<RandomPlayer>(game, 1), std::make_unique<RandomPlayer>(game, 2)};
    Sketcher sketcher(8);
    ScaledRenderer renderer(84, 84, 1);
    Canvas kept;
    for (int turn = 0; turn < 60; ++turn) {
      // One canvas shows both worlds, as after a reset or a restore.
      RandomPlayer& player = *players[turn / 10 % 2];
      player.play(turn % 5 == 0 ? 40 : 1);
      Canvas fresh;
      const Bytes wanted = drawn(renderer, sketcher.draw(player.world()), fresh);
      const Marks& frame = sketcher.draw(player.world(), kept.known());
      layersLeftOut += std::ranges::count(frame.layers, true, &Marks::Layer::isLeftOut);
      ASSERT_EQ(drawn(renderer, frame, kept), wanted) << turn;
    }
    const World& world = players[0]->world();
    EXPECT_EQ(drawn(Marker().mark(Lister().list(sketcher.draw(world))), 50, 40, 3),
              drawn(sketcher.draw(world), 50, 40, 3));
    EXPECT_LT(meanError(inWholeBlocks(sketcher.draw(world)), inWholeBlocks(Sketcher().draw(world)), 8), 4);
  }
  EXPECT_GT(layersLeftOut, 500);
}

TEST(ScaledRenderer, DrawsAgainWhatACommandChangesInALayerThatIsLeftOut) {
  GameText text;
  text.global("score", 1);
  ObjectText& bricks = text.group("bricks").sprite(bitmap("**. *..", 8)).at("index * 30", 40).count(8);
  bricks.mode("whole");
  bricks.mode("cracked").sprite(bitmap("*.. ..*", 8));
  bricks.mode("blinking").sprite(bitmap("*..", 8), "a").sprite(bitmap("..*", 8), "b").animation(0.05, "a b");
  text.object("shown", number("score"), 10, 100);
  const std::array commands{inc("bricks.3.y", 20),       become("cracked", "bricks.4"),
                            set("bricks.5.mirrored", 1), inc("score"),
                            on("die", "bricks.6"),       become("blinking", "bricks.7")};
  for (std::size_t each = 0; each < commands.size(); ++each) {
    text.first().after(0.1 * static_cast<double>(each + 1), commands[each]);
  }
  World world = gameFromText(text.xml()).start(0);
  Stepper stepper(world);
  Sketcher sketcher;
  ScaledRenderer renderer(100, 75, 1);
  Canvas kept;
  std::set<Bytes> pictures;
  std::size_t layersLeftOut = 0;
  for (int frame = 0; frame < 45; ++frame, stepper.step(world)) {
    const Bytes wanted = drawn(sketcher.draw(world), 100, 75, 1);
    const Marks& marks = sketcher.draw(world, kept.known());
    layersLeftOut += std::ranges::count(marks.layers, true, &Marks::Layer::isLeftOut);
    ASSERT_EQ(drawn(renderer, marks, kept), wanted) << frame;
    pictures.insert(wanted);
  }
  // The start, one for each command, and the second of the animation.
  EXPECT_EQ(pictures.size(), commands.size() + 2);
  EXPECT_GE(layersLeftOut, 25);
}

TEST(ScaledRenderer, DrawingOnlyWhatChangedGivesTheSameAtAnyScaleWithAnyInstructions) {
  std::mt19937 draws(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same frames on every run
  const auto below = [&](int count) { return static_cast<int>(draws() % count); };
  const auto anyColor = [&] { return std::bit_cast<Color>(static_cast<std::uint32_t>(draws())); };
  std::vector<std::shared_ptr<const Art>> arts;
  for (const int side : {1, 7, 40, 200}) {
    Picture picture = blankPicture({side, side});
    std::ranges::generate(picture.pixels, anyColor);
    arts.push_back(artOf(picture));
  }
  for (int round = 0; round < 60; ++round) {
    const Vec2 window{1.0 + below(round % 4 == 0 ? 30 : 300), 1.0 + below(300)};
    const Color background = anyColor();
    struct Thing {
      Vec2 place, size;
      Color color;
      int art;
    };
    std::vector<Thing> things;
    const int width = 1 + below(120);
    const int height = 1 + below(round % 5 == 0 ? 700 : 150);
    const int channels = round % 2 == 0 ? 1 : 3;
    // They share a canvas, as threads do.
    std::array renderers{ScaledRenderer(width, height, channels),
                         ScaledRenderer(width, height, channels, Vectors::avx2)};
    ScaledRenderer basic(width, height, channels, Vectors::basic);
    Canvas kept;
    Sketch sketch;
    for (int change = 0; change < 60; ++change) {
      const auto place = things.begin() + below(static_cast<int>(things.size()) + 1);
      if (place == things.end() || below(3) == 0) {
        things.insert(place, {{below(static_cast<int>(window.x) + 40) - 30.0,
                               below(static_cast<int>(window.y) + 40) - 30.0},
                              {1.0 * below(30), 1.0 * below(30)},
                              anyColor(),
                              below(5) - 1});
      } else if (below(3) == 0) {
        things.erase(place);
      } else {
        place->place = place->place + Vec2{below(3) - 1.0, below(3) - 1.0};
      }
      sketch.begin(window, background);
      for (const Thing& thing : things) {
        const std::size_t first = sketch.size();
        sketch.owner += thing.color.r % 2;
        thing.art < 0 ? sketch.addRectangle(thing.place, thing.size, thing.color)
                      : sketch.addArt(*arts[thing.art], 0, thing.place);
        sketch.fade(first, thing.color.g / 255.0);
        if (thing.color.b % 4 == 0) sketch.moveInto(first, {}, window);
      }
      sketch.endLayer(0, false);
      Canvas fresh;
      ASSERT_EQ(drawn(renderers[change / 7 % 2], sketch.marks, kept), drawn(basic, sketch.marks, fresh))
          << round << ", " << change;
    }
  }
}

TEST(ScaledRenderer, FollowsMarksThatComeAndGoInSeveralPlacesAtOnce) {
  std::mt19937 draws(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same frames on every run
  ScaledRenderer renderer(50, 50, 1);
  Canvas kept;
  for (int frame = 0; frame < 200; ++frame) {
    std::vector<Mark> marks;
    for (int each = 0; each < 60; ++each) {
      if (draws() % 8 == 0) continue;
      const Color color{static_cast<std::uint8_t>(each * 4), 200, 0, 200};
      marks.push_back(rectangle(each % 8 * 24, each / 8 * 24, 30, 30, color));
      marks.back().owner = each / (1 + frame / 50 * 3);
    }
    const Marks all = frameOf(200, 200, black, marks);
    ASSERT_EQ(drawn(renderer, all, kept), drawn(all, 50, 50, 1)) << frame;
  }
}

TEST(ScaledRenderer, DrawsACanvasAgainAfterItsStampsHaveBeenDropped) {
  const Mark still = rectangle(0, 0, 8, 8, white);
  ScaledRenderer renderer(2, 1, 1);
  Canvas kept;
  Canvas other;
  renderer.draw(frameOf(16, 8, black, {still, rectangle(8, 0, 8, 8, white)}), kept);
  renderer.draw(frameOf(32, 8, black, {rectangle(0, 0, 4, 8, black)}), other);
  EXPECT_THAT(drawn(renderer, frameOf(16, 8, black, {still, rectangle(8, 0, 4, 8, white)}), kept),
              testing::ElementsAre(255, 128));
  EXPECT_THAT(drawn(renderer, frameOf(32, 8, black, {still, rectangle(8, 0, 4, 8, white)}), kept),
              testing::ElementsAre(191, 0));
}

TEST(ScaledRenderer, TellsThousandsOfFacesApart) {
  std::vector<Mark> dots;
  Bytes wanted;
  for (std::uint8_t y = 0; y < 64; ++y) {
    for (std::uint8_t x = 0; x < 64; ++x) {
      dots.push_back(rectangle(x, y, 1, 1, {x, y, 7, 255}));
      wanted.insert(wanted.end(), {x, y, 7});
    }
  }
  EXPECT_EQ(drawn(frameOf(64, 64, black, dots), 64, 64, 3), wanted);
}

TEST(ScaledRenderer, ACoarseLineIsCloseToShrinkingAFineOne) {
  for (const int thickness : {1, 2, 9}) {
    for (const Vec2 way : {Vec2{100, 0}, {-70, 31}, {13, -90}, {64, 64}, {0, 0}, {-900, -400}}) {
      std::array<Sketch, 2> sketches;
      sketches[0].grain = 4;
      for (Sketch& sketch : sketches) {
        sketch.begin({256, 256}, black);
        sketch.addLine({128.3, 127.6}, way, thickness, white);
        sketch.endLayer(0, false);
      }
      SCOPED_TRACE(fmt::format("{} thick, by {}, {}", thickness, way.x, way.y));
      const Marks blank = frameOf(256, 256, black, {});
      const double ink = meanError(blank, sketches[1].marks, 4);
      EXPECT_NEAR(meanError(blank, sketches[0].marks, 4), ink, ink / 5);
      // A line somewhere else would be out by twice its ink.
      EXPECT_LT(meanError(sketches[0].marks, sketches[1].marks, 4), ink * 0.6);
    }
  }
}

TEST(ScaledRenderer, TakesAListWhoseQuadsReachPastTheWindowAndTheirPictures) {
  const auto dot = std::make_shared<Picture>(Picture{2, 1, {black, white}});
  const DrawList list{4,
                      1,
                      black,
                      {dot},
                      {{-70'000, -5, 70'001, 9, -1, white},
                       {2, 0, 9, 9, 0, {}, 1},
                       {65'537, 0, 2, 1, 0},
                       {3, 0, 1, 1, 0, {}, 2}}};
  EXPECT_THAT(drawn(Marker().mark(list), 4, 1, 1), testing::ElementsAre(255, 0, 255, 0));
}

TEST(ScaledRenderer, LeavesNoSeamBetweenTiles) {
  std::vector<Mark> tiles;
  for (int x = 0; x < 320; x += 32) tiles.push_back(rectangle(x, 0, 32, 32, white));
  EXPECT_THAT(drawn(frameOf(320, 32, black, tiles), 25, 2, 1), Each(255));
}

TEST(ScaledRenderer, ShowsASpeckByItsAreaAndWhereInAPixelAThingLies) {
  EXPECT_THAT(drawn(frameOf(20, 10, black, {rectangle(0, 0, 2, 5, white)}), 2, 1, 1),
              testing::ElementsAre(26, 0));
  EXPECT_THAT(drawn(frameOf(16, 8, black, {rectangle(2, 0, 8, 8, white)}), 2, 1, 1),
              testing::ElementsAre(191, 64));
}

TEST(ScaledRenderer, GreyWeighsTheColoursAsTheEyeDoes) {
  const Marks frame =
      frameOf(3, 1, {0, 0, 255, 255},
              {rectangle(0, 0, 1, 1, {255, 0, 0, 255}), rectangle(1, 0, 1, 1, {0, 255, 0, 255})});
  EXPECT_THAT(drawn(frame, 3, 1, 1), testing::ElementsAre(77, 149, 29));
}

TEST(ScaledRenderer, EnlargesOnlyThePartOfAHugePictureThatShows) {
  const auto huge = artOf({1000, 1000, std::vector(1'000'000, white)});
  EXPECT_THAT(drawn(frameOf(2, 2, black, {{faceOf(*huge, 0), -500, -500}}), 200, 200, 1), Each(255));
  const auto thin = artOf({16'000, 1, std::vector(16'000, white)});
  EXPECT_THAT(drawn(frameOf(1000, 1, black, {{faceOf(*thin, 0), -9000, 0}}), 4096, 1, 1), Each(255));
}

}  // namespace
}  // namespace xge::test
