#include <gtest/gtest.h>

#include "engine/random_yard.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

void keepOutOfSolids(YardKind kind) {
  int stops = 0;
  for (int scene = 1; scene <= scenesToTry(40); ++scene) {
    const auto seed = static_cast<std::uint64_t>(scene);
    kind.onLattice = scene % 2 == 0;
    const Yard yard = randomYard(kind, seed);
    if (yard.bodies.empty()) continue;
    const Game game = gameFromText(yard.xml);
    World world = game.start(seed);
    Stepper stepper(world);
    KeyMasher keys(game, seed);
    while (world.frame() < 100) {
      stepper.step(world, keys.next(world));
      ASSERT_FALSE(stepper.hasFaults())
          << "seed " << seed << ": " << textOf(stepper.takeFaults()) << yard.xml;
      for (std::size_t index = 0; index < yard.bodies.size(); ++index) {
        const ObjectInfo body = world.object(index);
        const PlainShape shape = yard.bodies[index].movedBy({body.x, body.y});
        const Vec2 point = shape.points[0];
        const bool isInYard =
            point.y > 0 && point.y < Yard::side && (yard.wraps || (point.x > 0 && point.x < Yard::side));
        ASSERT_TRUE(isInYard && yard.intrusionOf(shape) < 1e-4)
            << "seed " << seed << ", frame " << world.frame() << ": " << body.name << " at " << body.x << ", "
            << body.y << " is in by " << yard.intrusionOf(shape) << "\n"
            << yard.xml;
      }
    }
    stops += stepper.touches() > 0 ? 1 : 0;
  }
  EXPECT_GT(stops, 0) << "the yards are too empty to show anything";
}

TEST(NoBodyEndsInsideAStillSolid, AmongBoxes) { keepOutOfSolids({}); }
TEST(NoBodyEndsInsideAStillSolid, AmongCirclesAndPolygons) { keepOutOfSolids({.isRounded = true}); }
TEST(NoBodyEndsInsideAStillSolid, InACrowdOfBoxes) { keepOutOfSolids({.isCrowded = true}); }
TEST(NoBodyEndsInsideAStillSolid, InACrowdOfAnyShapes) {
  keepOutOfSolids({.isRounded = true, .isCrowded = true});
}
TEST(NoBodyEndsInsideAStillSolid, AmongLiftsAndDoors) { keepOutOfSolids({.hasLifts = true}); }
TEST(NoBodyEndsInsideAStillSolid, WithEverything) {
  keepOutOfSolids({.isRounded = true, .hasLifts = true, .isCrowded = true});
}

}  // namespace
}  // namespace xge::test
