#include "picture/exact_renderer.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "sim/sketcher.hpp"
#include "support/shipped_games.hpp"
#include "xge/benchmark.hpp"

namespace xge::test {
namespace {

void expectTheWholePicture(ExactRenderer& renderer, const Marks& frame, Canvas& canvas) {
  renderer.draw(frame, canvas);
  Picture whole;
  render(Lister().list(frame), whole);
  const std::uint8_t* byte = canvas.bytes().data();
  ASSERT_EQ(canvas.bytes().size(), 3 * whole.pixels.size());
  std::size_t wrong = 0;
  for (const Color pixel : whole.pixels) {
    wrong += pixel.r != byte[0] || pixel.g != byte[1] || pixel.b != byte[2] ? 1 : 0;
    byte += 3;
  }
  EXPECT_EQ(wrong, 0);
}

TEST(ExactRenderer, GivesWhatAPlayerSeesOfEveryShippedGame) {
  ExactRenderer renderer;
  Sketcher sketcher;
  Canvas canvas;
  for (const std::filesystem::path& file : everyShippedGame()) {
    SCOPED_TRACE(file);
    RandomPlayer player(loadGame(file).game.value());
    for (const std::uint64_t frames : {100, 1, 30}) {
      player.play(frames);
      expectTheWholePicture(renderer, sketcher.draw(player.world()), canvas);
    }
  }
}

TEST(ExactRenderer, FollowsAThingAcrossAWindowOfAnySize) {
  for (const Vec2 window : {Vec2{1, 1}, {15, 70}, {17, 64}, {47, 129}}) {
    ExactRenderer renderer;
    Canvas canvas;
    Sketch sketch;
    for (int step = -4; step < 135; ++step) {
      sketch.begin(window, {9, 8, 7, 255});
      sketch.addRectangle({2, 3}, window, {0, 200, 0, 100});
      sketch.addRectangle({step % 50 * 1.0, step * 1.0}, {3, 2}, {255, 0, 0, 200});
      sketch.endLayer(0, false);
      expectTheWholePicture(renderer, sketch.marks, canvas);
    }
  }
}

}  // namespace
}  // namespace xge::test
