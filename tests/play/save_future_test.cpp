#include <filesystem>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "play/saved_games.hpp"
#include "play/small_games.hpp"
#include "support/shipped_games.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;

std::vector<Color> pixelsOf(const World& world) {
  Picture canvas;
  render(Painter().draw(world), canvas);
  return std::move(canvas.pixels);
}

/// Plays at random. Each save goes into another load of the game, and plays on beside the original.
void checkFutures(const fs::path& file, std::uint64_t seed, int frames, int between, int drawsOneIn) {
  SCOPED_TRACE(testing::Message() << file << ", seed " << seed);
  constexpr std::uint64_t framesCompared = 300;
  const Game game = loadGame(file).game.value();
  const Game fresh = loadGame(file).game.value();
  World world = game.start(seed);
  Stepper stepper(world);
  KeyMasher masher(game, seed);
  Dice dice(seed);
  struct Twin {
    World world;
    Stepper stepper;
    std::uint64_t savedAt;
  };
  std::vector<Twin> twins;
  for (int frame = 0; frame < frames && !world.halted(); ++frame) {
    if (frame % between == 0) {
      const std::string text = saveText(world);
      const Restored restored = parseSave(fresh, text, "s.json");
      ASSERT_EQ(restored.world.hash(), world.hash()) << text;
      ASSERT_TRUE(restored.warnings.empty()) << text;
      ASSERT_EQ(saveText(restored.world), text);
      ASSERT_TRUE(frame / between % drawsOneIn != 0 || pixelsOf(restored.world) == pixelsOf(world)) << text;
      twins.push_back({restored.world, Stepper(restored.world), world.frame()});
    }
    std::vector<Input> inputs = masher.next(world);
    if (dice.oneIn(9)) inputs.push_back({dice.oneIn(2) ? pointerX : pointerY, dice.real(0, 800)});
    stepper.step(world, inputs);
    const std::uint64_t hash = world.hash();
    for (Twin& twin : twins) {
      twin.stepper.step(twin.world, inputs);
      ASSERT_EQ(twin.world.hash(), hash) << "saved at " << twin.savedAt << ", now at " << world.frame();
    }
    std::erase_if(twins, [&](const Twin& twin) { return world.frame() - twin.savedAt == framesCompared; });
  }
}

TEST(SavedFuture, EveryShippedGameGoesOnAsIfItHadNeverStopped) {
  int games = 0;
  for (const std::filesystem::path& file : everyShippedGame()) {
    checkFutures(file, static_cast<std::uint64_t>(file.stem().string().size()), 300 + scenesToTry(1200), 73,
                 4);
    ++games;
  }
  EXPECT_GE(games, 11);
}

TEST(SavedFuture, SoDoesAGameWithEveryLiveRule) {
  for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{1}, ~std::uint64_t{0}}) {
    checkFutures(XGE_SOURCE_DIR "/tests/play/saves/fair.xml", seed, 1500, 7, 1);
  }
}

TEST(SavedFuture, SoDoesAGameWithMapsCellsSteeringAndSolids) {
  for (const std::uint64_t seed : {0U, 1U, 2U}) {
    checkFutures(XGE_SOURCE_DIR "/tests/play/saves/cellar.xml", seed, 1500, 7, 1);
  }
}

// Players have saves of this version. Neither the files nor these numbers may ever change.
TEST(SavedFuture, ASaveOfVersionOneOpensToTheSameWorld) {
  const Restored restored = parseSave(fair(), fixture(), "fair.v1.json");
  EXPECT_EQ(hashText(restored.world.hash()), "b4d587b582a40630");
  EXPECT_EQ(hashText(after(fair(), "wait 300", restored).hash()), "aae5d5af66717e34");
}

TEST(SavedFuture, ASaveOfVersionTwoOpensToTheSameWorld) {
  const Restored restored = parseSave(cellar(), mapFixture(), "cellar.v2.json");
  EXPECT_EQ(hashText(restored.world.hash()), "606a6b5fccda91e2");
  EXPECT_EQ(hashText(after(cellar(), "wait 300", restored).hash()), "c93848b64a5047a4");
}

TEST(SavedFuture, InputThatWaitsForTheNextFrameIsSavedToo) {
  const Playthrough first = played("tap d");
  const Restored restored = parseSave(walkingGame(), saveText(first.world(), first.pending()), "");
  EXPECT_EQ(restored.world.hash(), first.world().hash());
  EXPECT_EQ(valueIn(after(walkingGame(), "wait 9", restored), "walker.x"), 2);
}

TEST(SavedFuture, AHugeStillWorldHasASmallSave) {
  const Game game = fair({{"<columns>15</columns><rows>2</rows>", "<columns>50000</columns><rows>2</rows>"}});
  EXPECT_LT(saveText(after(game, "wait 5")).size(), 3000U);
}

}  // namespace
}  // namespace xge::test
