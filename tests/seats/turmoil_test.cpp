// Whatever a game does to its drivers, the links agree, the holds fit, and a saved world has the same future.

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/dice.hpp"
#include "engine/random_drivers.hpp"
#include "engine/scene_count.hpp"
#include "sim/drivers.hpp"
#include "support/played_game.hpp"
#include "xge/save.hpp"

namespace xge::test {
namespace {

void checkLinksAndHolds(const WorldView& world) {
  const Model& model = *world.model;
  for (ObjectId id = 0; id < model.objectCount(); ++id) {
    const ObjectId driver = driverOf(world, id);
    ASSERT_TRUE(driver == none || (world.alive(driver) && bodyOf(world, driver) == id)) << id;
    const ObjectId body = bodyOf(world, id);
    ASSERT_TRUE(body == none || !world.alive(id) || driverOf(world, body) == id) << id;
    if (world.motorOf(id) == nullptr) continue;
    ASSERT_LE(world.holdsOf(id).size(), model.holdsOfMotor[model.objects[id].motor].size()) << id;
    for (const Hold& held : world.holdsOf(id)) {
      ASSERT_TRUE(isMindKey(held.key) ? driver != none : std::ranges::count(world.keysDown(), held.key) == 1)
          << id;
    }
  }
}

void checkGame(std::uint64_t seed) {
  const std::string xml = randomDrivers(seed);
  SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << xml);
  const Game game = gameFromText(xml);
  World world = game.start(seed);
  World saved = world;
  World carried = world;
  Stepper stepper(world);
  Stepper forgetful(world);
  KeyMasher masher(game, seed);
  Dice dice(seed);
  for (int frame = 0; frame < 400 && !world.halted(); ++frame) {
    SCOPED_TRACE(frame);
    if (frame % 23 == 0) {
      saved = parseSave(game, saveText(world), "s.json").world;
      carried = carryOver(world, game.start(seed));
    }
    std::vector<Input> inputs = masher.next(world);
    if (dice.oneIn(9)) inputs.push_back({pointerX, dice.real(0, 120)});
    for (Input& input : inputs) input.seat = dice.among<std::uint8_t>({0, 0, 1, 2});
    stepper.step(world, inputs);
    ASSERT_FALSE(world.halted()) << textOf(stepper.takeFaults());
    ASSERT_NO_FATAL_FAILURE(checkLinksAndHolds(WorldView::reading(world)));
    for (World* twin : {&saved, &carried}) {
      forgetful.wipeCaches();
      forgetful.step(*twin, inputs);
      ASSERT_EQ(twin->hash(), world.hash()) << saveText(world) << saveText(*twin);
    }
  }
}

TEST(Turmoil, LeavesDriversInOrderAndSavesTrue) {
  for (int seed = 1; seed <= scenesToTry(160) && !HasFailure(); ++seed) checkGame(seed);
}

}  // namespace
}  // namespace xge::test
