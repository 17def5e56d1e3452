// What Arena's shots do, and who gets the credit.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "arena/bout.hpp"

namespace xge::test::arena {
namespace {

/// The first player has the weapon, and faces the second from so far off.
Yard facing(Thing weapon, int gap, std::uint64_t seed = 0) {
  Yard yard(seed);
  yard.move(Who::two, 300 + gap, Yard::ground);
  yard.give(Who::one, weapon);
  return yard;
}

TEST(ArenaShots, SpareTheShooterAndCreditTheKnockout) {
  for (const auto& [weapon, gap] : {std::pair{Thing::blaster, 200},
                                    {Thing::scattergun, 100},
                                    {Thing::launcher, 60},
                                    {Thing::lobber, 40},
                                    {Thing::lobber, 200}}) {
    SCOPED_TRACE(static_cast<int>(weapon));
    Yard yard = facing(weapon, gap);
    yard.setBody("two", "health", 5);
    yard.play("tap f; wait 90");
    yard.expect("two.body.health == 0; one.body.health == 100; one.knockouts == 1; one.score == 100");
  }
}

TEST(ArenaShots, SpareTheShootersSide) {
  Yard yard = facing(Thing::blaster, 100);
  yard.play("set two.side 1; tap f; wait 20");
  yard.expect("two.body.health == 100; bolts.1.x over two.body.x");
}

TEST(ArenaShots, StopAtAWallThatTheShooterTouches) {
  for (const Thing weapon : {Thing::blaster, Thing::scattergun, Thing::launcher, Thing::lobber}) {
    SCOPED_TRACE(static_cast<int>(weapon));
    Yard yard = facing(weapon, 700);
    yard.play("hold a; wait 80; tap f; wait 12");
    yard.expect("remaining(shot, it.x under 40) == 0");
  }
}

TEST(ArenaShots, ABombCreditsAThrowerWhoHasBeenKnockedOut) {
  Yard yard = facing(Thing::lobber, 200);
  yard.setBody("two", "health", 5);
  yard.play("tap f");
  yard.knockOut(Who::one);
  yard.play("wait 90");
  yard.expect("one.knockouts == 1");
}

TEST(ArenaShots, APetFollowsAndItsKnockoutsAreItsOwners) {
  Yard yard;
  yard.give(Who::one, Thing::whistle);
  yard.setBody("two", "health", 5);
  yard.play("tap g; hold d; wait 60; release d; wait 90");
  yard.expect("is(pets.1, following); distance(pets.1.body, one.body) under 100; one.knockouts == 0");
  yard.move(Who::two, 700, Yard::ground);
  yard.await("one.knockouts == 1", 300);
}

TEST(ArenaShots, ASoulExchangesDriversAndTheCamerasFollow) {
  Yard yard = facing(Thing::swapper, 600);
  yard.embody(Who::two, Kind::robot, 900, Yard::ground);
  yard.play("set one.score 70; tap f; wait 80");
  yard.expect("one.body.kind == robot; two.body.kind == ranger; one.score == 70; two.score == 0");
  yard.expect("one.camera.x == 918 - 240; two.camera.x == 318 - 720; abs(firstMark.x - 900) under 20");
  yard.setBody("two", "health", 5);
  yard.move(Who::two, 940, Yard::ground);
  yard.play("tap f; wait 10");
  yard.expect("one.score == 170");
}

TEST(ArenaShots, AMindGoesOnInTheBodyThatItIsSwappedInto) {
  Yard yard = facing(Thing::swapper, 1000);
  yard.enlist();
  yard.embody(Who::firstEnemy, Kind::slime, 400, Yard::ground);
  yard.play("tap f");
  yard.await("one.body.kind == slime", 20);
  yard.expect("enemies.1.body.kind == ranger");
  yard.await("one.body.health under 60", 600);
}

TEST(ArenaShots, ASwapOnALadderLeavesTheNewDriverClimbing) {
  Yard yard = facing(Thing::swapper, Yard::ladder - 300);
  yard.move(Who::one, Yard::ladder - 100, Yard::ground);
  yard.play("hold up; wait 3; release up; tap f; wait 20");
  yard.expect("is(one.body, climbing)");
  yard.play("hold w; wait 100; release w; wait 20");
  yard.expect("one.body.y == 198");
}

TEST(ArenaShots, ASoulWhoseShooterIsGoneSwapsNothing) {
  for (const bool isTransformed : {false, true}) {
    Yard yard = facing(Thing::swapper, 400);
    yard.play("tap f");
    isTransformed ? yard.transform(Who::one) : yard.knockOut(Who::one);
    yard.play("wait 60");
    yard.expect("two.body.alive; two.body.x == 700");
  }
}

TEST(ArenaShots, ATransformerChangesTheBodyAndKeepsItsShareOfHealth) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Yard yard = facing(Thing::morpher, 200, seed);
    yard.give(Who::two, Thing::blaster);
    yard.setBody("two", "health", 50);
    yard.play("tap f");
    yard.await("two.body.kind != ranger", 30);
    yard.expect("two.body.kind != ogre; two.body.health == ceil(two.body.vigour / 2); two.body.x == 500");
    yard.expect("remaining(body) == 2; not blasters.1.holder");
  }
}

TEST(ArenaShots, ATransformInACornerOrOnALadderLeavesTheBodyFree) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Yard yard(seed);
    yard.embody(Who::one, Kind::ninja, 60, Yard::ground);
    yard.move(Who::two, Yard::ladder, Yard::ground);
    yard.play("hold a; hold w; hold up; wait 65; release a; release w; release up");
    yard.transform(Who::one);
    yard.transform(Who::two);
    yard.play("hold s; hold down; wait 90; hold d; hold right; wait 20");
    yard.expect("one.body.y == 438; one.body.x over 90; two.body.y == 438");
  }
}

TEST(ArenaShots, TheOgreIsNeitherSwappedNorTransformed) {
  for (const Thing weapon : {Thing::swapper, Thing::morpher}) {
    Yard yard = facing(weapon, 200);
    yard.embody(Who::two, Kind::ogre, 500, Yard::ground);
    yard.play("tap f; wait 30");
    yard.expect("remaining(shot) == 0; two.body.kind == ogre; one.body.kind == ranger");
  }
}

}  // namespace
}  // namespace xge::test::arena
