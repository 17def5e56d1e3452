#include <gtest/gtest.h>

#include <array>
#include <utility>
#include <vector>

#include "engine/dice.hpp"
#include "sim/plans.hpp"
#include "sim/world_view.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"
#include "xge/save.hpp"
#include "xge/stepper.hpp"

// A copy over a world of the same start leaves out the ends of pools that neither has used.
namespace xge::test {
namespace {

/// Each key changes a pool in another way, mostly far from its start.
Game gameOfPools() {
  GameText text;
  text.pool("drops", 200).velocity(0, 1);
  text.box("between", 50, 50).velocity(1, 0);
  ObjectText& sparks = text.pool("sparks", 70);
  sparks.mode("dim");
  sparks.mode("wide").sprite(rectangle(30, 4));
  text.box("hand")
      .onKey("a", spawn("drops") + spawn("sparks"))
      .onKey("b", inc("drops.150.x", 3))
      .onKey("c", become("wide", "sparks.69"))
      .onKey("d", "<spawn object='drops' pick='random'/>")
      .onKey("e", on("reverse", "drops.199"))
      .onKey("f", on("reset", "drops") + on("reset", "sparks"));
  text.first().key("r", "<reset/>");
  return gameFromText(text.xml());
}

TEST(Copies, AreWholeWhateverEitherWorldHasDoneWithItsPools) {
  const Game game = gameOfPools();
  const World start = game.start(0);
  const Query width = start.compile("sparks.69.width");
  const auto stateOf = [&](const World& world) { return std::pair(world.hash(), world.evaluate(width)); };
  Dice dice(1);
  std::vector<World> worlds(3, start);
  Stepper stepper(start);
  for (int turn = 0; turn < 3000; ++turn) {
    World& world = worlds[static_cast<std::size_t>(dice.between(0, 2))];
    const World& other = worlds[static_cast<std::size_t>(dice.between(0, 2))];
    const Control key = findControl(dice.among({"a", "a", "b", "c", "d", "e", "f", "r"})).value();
    switch (dice.between(0, 9)) {
      case 0: world.set("sparks.60.y", turn); break;
      case 1: world = start; break;
      case 2: world = parseSave(game, saveText(world), "world.save").world; break;
      case 3:
      case 4:
        world = other;
        ASSERT_EQ(stateOf(world), stateOf(other)) << turn;
        break;
      default: stepper.step(world, std::array{press(key), release(key)});
    }
    World fresh = start;
    fresh = world;
    ASSERT_EQ(stateOf(fresh), stateOf(world)) << turn;
  }
}

TEST(Copies, StillLeaveOutTheEndOfAPoolAfterAReset) {
  const Game game = gameOfPools();
  World world = game.start(0);
  Stepper stepper(world);
  const auto unusedAwakeAfter = [&](std::string_view name) {
    const Control key = findControl(name).value();
    stepper.step(world, std::array{press(key), release(key)});
    const WorldView view = WorldView::reading(world);
    std::uint32_t awake = 0;
    for (const Range pool : view.model->plans->sleepingPools) {
      forEachWord(pool, [&](std::uint32_t word, Bits bits) {
        awake += countOf(bits & view.flags[word].awake & ~view.flags[word].inPlay);
      });
    }
    return awake;
  };
  EXPECT_EQ(unusedAwakeAfter("f"), 0U);
  EXPECT_EQ(unusedAwakeAfter("r"), 0U);
  EXPECT_EQ(unusedAwakeAfter("c"), 1U);
}

}  // namespace
}  // namespace xge::test
