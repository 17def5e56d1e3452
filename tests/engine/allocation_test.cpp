#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <new>

#include "engine/dice.hpp"
#include "engine/random_drivers.hpp"
#include "engine/random_scene.hpp"
#include "engine/random_yard.hpp"
#include "picture/drawing.hpp"
#include "play/small_games.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"
#include "xge/batch.hpp"
#include "xge/features.hpp"

namespace {
std::atomic<std::size_t> allocations = 0;
}

// Out of line, or g++ sees malloc meet delete and warns.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace xge::test {
namespace {

/// From the very first frame, with a copy and the features on each.
std::size_t allocationsInPlay(const Game& game, int frames) {
  const std::size_t atStart = allocations;
  World world = game.start(1);
  World copy = world;
  Stepper stepper(world);
  KeyMasher keys(game, 1);
  const Features features(world);
  std::vector<float> numbers(features.size());
  const std::size_t before = allocations;
  EXPECT_GT(before, atStart) << "allocations are not being counted";
  for (int frame = 0; frame < frames; ++frame) {
    stepper.step(world, keys.next(world));
    copy = world;
    features.write(world, numbers);
  }
  return allocations - before;
}

TEST(Allocation, NoneInShippedGames) {
  int games = 0;
  for (const auto& file : std::filesystem::directory_iterator(XGE_SOURCE_DIR "/games")) {
    if (file.path().extension() != ".xml") continue;
    EXPECT_EQ(allocationsInPlay(loadGame(file.path()).game.value(), 3000), 0U) << file.path();
    ++games;
  }
  EXPECT_GE(games, 3);
}

TEST(Allocation, NoneInTheStepsOfABatch) {
  const Game shapedAndFaulty = gameOf(
      "<object name='a'><sprite><circle><radius><random min='2' max='9' /></radius></circle></sprite>"
      "<position><x>0</x><y>0</y></position></object>",
      "<state name='only'><shows><show object='a' /></shows><inputs><input button='a'>"
      "<inc variable='state'>1 / (speed - 2)</inc></input></inputs></state>");
  for (const Game& game :
       {loadGame(XGE_SOURCE_DIR "/bench/worlds/meadow.xml").game.value(), shapedAndFaulty}) {
    Batch batch(game, 40);
    const World start = batch.world(0);
    std::vector<KeyMasher> keys;
    for (std::size_t index = 0; index < batch.size(); ++index) keys.emplace_back(game, index);
    const std::size_t before = allocations;
    for (int round = 0; round < 200; ++round) {
      batch.forEach([&](Batch::Turn& turn) { turn.step(keys[turn.index()].next(turn.world()), 2); });
    }
    batch.replace(0, start);
    EXPECT_EQ(allocations, before);
  }
}

TEST(Allocation, NoneWithEveryLiveRule) {
  EXPECT_EQ(allocationsInPlay(loadGame(XGE_SOURCE_DIR "/tests/engine/golden/live.xml").game.value(), 3000),
            0U);
}

TEST(Allocation, NoneForTheMasksOfTurnedPolygonsAndImages) {
  const std::vector<Drawing> drawings{{polygonThrough({{0, 0}, {30, 5}, {10, 10}, {5, 30}}, {})},
                                      {std::make_shared<const Picture>(drawCircle(20, {0, 0, 0, 255}))}};
  std::vector<std::uint64_t> words(64);
  const std::size_t before = allocations;
  for (const Drawing& drawing : drawings) {
    for (int degrees = 0; degrees < 360; ++degrees) drawMask(drawing, degrees, words);
  }
  EXPECT_EQ(allocations, before);
}

TEST(Allocation, NoneWhenAMazeOfRoomsIsRebuilt) {
  GameText game;
  game.map("house", 10)
      .legend(tile('#', "wall"))
      .maze("", 6, 5, 0.3, room("## #.") + passage("right", "??? ?.?") + passage("down", "?? ?. ??"));
  game.first().every(0, on("reset", "house"));
  EXPECT_EQ(allocationsInPlay(gameFromText(game.xml()), 30), 0U);
}

TEST(Allocation, NoneInRandomScenes) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    for (const SceneKind kind :
         {SceneKind{}, SceneKind{.side = 16}, SceneKind{.mostCells = 12, .side = 900},
          SceneKind{.isLive = true}, SceneKind{.mostCells = 12, .side = 900, .isLive = true}}) {
      EXPECT_EQ(allocationsInPlay(gameFromText(randomScene(kind, seed)), 30), 0U) << seed;
    }
  }
}

TEST(Allocation, NoneWithSeatsAndMinds) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    EXPECT_EQ(allocationsInPlay(gameFromText(randomDrivers(seed)), 300), 0U) << seed;
  }
}

TEST(Allocation, NoneInRandomWorlds) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Yard yard = randomYard({.isRounded = true, .hasLifts = true, .isCrowded = true}, seed);
    EXPECT_EQ(allocationsInPlay(gameFromText(yard.xml), 100), 0U) << seed;
    for (const SceneKind kind : {SceneKind{.isWorld = true}, SceneKind{.isLive = true, .isWorld = true}}) {
      EXPECT_EQ(allocationsInPlay(gameFromText(randomScene(kind, seed)), 30), 0U) << seed;
    }
  }
}

}  // namespace
}  // namespace xge::test
