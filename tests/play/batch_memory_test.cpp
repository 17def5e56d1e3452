#include <gmock/gmock.h>

#include "support/bytes_in_use.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"
#include "xge/batch.hpp"
#include "xge/painter.hpp"

// A batch refuses by an estimate of its memory, which is held here to what the allocator really gives it.
namespace xge::test {
namespace {

std::size_t bytesOfABatch(const Game& game, std::size_t worlds) {
  const std::size_t before = bytesInUse();
  Batch batch(game, worlds, 0, {.threads = 1});
  batch.step(std::vector<std::vector<Input>>(worlds));
  for (std::size_t index = 0; index < worlds; ++index) Painter().draw(batch.world(index));
  return bytesInUse() - before;
}

void expectEstimateToHold(const GameText& text) {
  if (bytesInUse() == 0) GTEST_SKIP() << "this allocator does not tell what is in use";
  constexpr std::size_t worlds = 16;
  const Game game = gameFromText(text.xml());
  // What the first batch readies is shared by all, and a thread's working memory is not the worlds'.
  bytesOfABatch(game, worlds);
  const std::size_t real = bytesOfABatch(game, 2 * worlds) - bytesOfABatch(game, worlds);
  const auto within = [&](std::size_t bytes) { return Batch(game, worlds, 0, {.mostBytes = bytes}); };
  EXPECT_THAT([&] { within(real * 9 / 10); }, testing::ThrowsMessage<Error>(testing::HasSubstr("would fit")))
      << real;
  EXPECT_NO_THROW(within(real * 4)) << real;
}

TEST(BatchMemory, CountsWorldsThatStartApart) {
  GameText text;
  text.boxes("drops", 2000, random(0, 390), random(0, 290)).velocity(0, 1);
  expectEstimateToHold(text);
}

TEST(BatchMemory, CountsSceneryThatTheSeedPlacesAndItsIndexes) {
  GameText text;
  text.world(9000, 9000);
  text.boxes("trees", 5000, random(0, 8990), random(0, 8990)).collides();
  text.box("walker").velocity(1, 1).rule("object='trees'", "<bounce/>");
  expectEstimateToHold(text);
}

TEST(BatchMemory, CountsAModelForEachSeed) {
  GameText text;
  text.ball("ball", 20, 20, random(2, 9));
  ObjectText& drops = text.boxes("drops", 2000).velocity(0, 1);
  for (int index = 0; index < 200; ++index) drops.variable("v" + std::to_string(index), index);
  expectEstimateToHold(text);
}

}  // namespace
}  // namespace xge::test
