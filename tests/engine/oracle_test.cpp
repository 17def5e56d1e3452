#include "engine/oracle.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "engine/dice.hpp"
#include "engine/random_scene.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

/// Unoptimised builds run the oracle a hundred times slower. XGE_SCENES multiplies the count for a long hunt.
int scenesToTry(int usual) {
  if (const char* factor = std::getenv("XGE_SCENES")) return usual * std::atoi(factor);
#ifdef NDEBUG
  return usual;
#else
  return std::max(usual / 40, 2);
#endif
}

void holdToOracle(const SceneKind& kind, int scenes, int frames) {
  std::uint64_t allTouches = 0;
  const auto enoughTouches = static_cast<std::uint64_t>(frames);
  for (int scene = 1; scene <= scenesToTry(scenes) || (scene <= scenes && allTouches <= enoughTouches);
       ++scene) {
    const auto seed = static_cast<std::uint64_t>(scene);
    const std::string xml = randomScene(kind, seed);
    const Game game = gameFromText(xml);
    World fast = game.start(seed);
    World plain = fast;
    World cramped = fast;
    Stepper stepper(fast);
    KeyMasher keys(game, seed);
    std::uint64_t touches = 0;
    for (int frame = 1; frame <= frames; ++frame) {
      const auto& inputs = keys.next(fast);
      stepper.step(fast, inputs);
      touches += stepByOracle(plain, inputs);
      stepWithTinyQueue(cramped, inputs);
      ASSERT_TRUE(fast.hash() == plain.hash() && cramped.hash() == plain.hash() &&
                  stepper.touches() == touches)
          << "seed " << seed << ", frame " << frame << ": " << stepper.touches() << " touches, not "
          << touches << "\n"
          << xml;
    }
    allTouches += touches;
  }
  EXPECT_GT(allTouches, enoughTouches) << "the scenes are too empty to show anything";
}

TEST(Oracle, SmallScenes) { holdToOracle({.families = 6, .mostCells = 2, .side = 80}, 400, 40); }

TEST(Oracle, TiesAndFlushContacts) {
  holdToOracle({.families = 6, .mostCells = 2, .side = 60, .onLattice = true}, 400, 40);
}

TEST(Oracle, Piles) {
  holdToOracle({.families = 4, .mostCells = 3, .side = 16}, 60, 6);
  holdToOracle({.families = 4, .mostCells = 3, .side = 16, .onLattice = true}, 60, 6);
}

TEST(Oracle, CrowdsLargeEnoughForGrids) {
  holdToOracle({.families = 5, .mostCells = 9, .side = 180}, 16, 6);
  holdToOracle({.families = 5, .mostCells = 9, .side = 180, .onLattice = true}, 16, 6);
}

TEST(Oracle, ManyFamilies) { holdToOracle({.families = 50, .mostCells = 1, .side = 200}, 30, 12); }

TEST(Oracle, LiveRules) {
  holdToOracle({.families = 6, .mostCells = 2, .side = 80, .isLive = true}, 200, 40);
  holdToOracle({.families = 6, .mostCells = 2, .side = 60, .onLattice = true, .isLive = true}, 200, 40);
}

TEST(Oracle, LiveRulesInPilesAndCrowds) {
  holdToOracle({.families = 4, .mostCells = 3, .side = 16, .isLive = true}, 20, 6);
  holdToOracle({.families = 5, .mostCells = 9, .side = 180, .onLattice = true, .isLive = true}, 4, 4);
}

}  // namespace
}  // namespace xge::test
