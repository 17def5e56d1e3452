// What Arena's bodies can do, and how they get about.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "arena/bout.hpp"

namespace xge::test::arena {
namespace {

TEST(ArenaBodies, WalkAtTheirOwnPaceAndFaceTheWayTheyGo) {
  for (const auto& [kind, pace] : {std::pair{Kind::ranger, 3.5}, {Kind::ninja, 4.4}, {Kind::robot, 2.8}}) {
    Yard yard;
    yard.embody(Who::one, kind, 300, Yard::ground);
    yard.play("hold d; wait 10");
    yard.expect(
        fmt::format("one.body.x ~ 300 + 10 * {}; not one.body.mirrored; is(one.body, running)", pace));
    yard.play("release d; hold a; wait 10; release a; wait 12");
    yard.expect("one.body.x ~ 300; one.body.mirrored; is(one.body, standing)");
  }
}

TEST(ArenaBodies, FaceTheKeyThatIsLeftOfTwo) {
  Yard yard;
  yard.play("hold d; wait 2; hold a; wait 2; release a; wait 12");
  yard.expect("one.body.vx over 0; not one.body.mirrored");
}

TEST(ArenaBodies, JumpOnlyFromTheGround) {
  Yard yard;
  yard.play("tap space; wait 18");
  yard.expect("one.body.y under 340");
  yard.play("tap space; wait 22");
  yard.expect("one.body.y == 438");
}

TEST(ArenaBodies, FlyersHoverAndPassThroughGrates) {
  for (const Kind kind : {Kind::pilot, Kind::wasp}) {
    Yard yard;
    yard.embody(Who::one, kind, Yard::shaft, 400);
    yard.play("wait 30");
    yard.expect("one.body.y == 400");
    yard.play("hold w; wait 130");
    yard.expect("one.body.y == 48");
    yard.play("release w; hold s; wait 140");
    yard.expect("one.body.y == 438");
  }
}

TEST(ArenaBodies, ClingersGoUpAWallAndAlongTheCeiling) {
  for (const Kind kind : {Kind::ninja, Kind::slime}) {
    Yard yard;
    yard.embody(Who::one, kind, 60, Yard::ground);
    yard.play("hold a; hold w; wait 70; release a; hold d; wait 30; release d; release w; wait 30");
    yard.expect("is(one.body, clinging); one.body.y == 288; one.body.x over 100");
    yard.play("tap s; wait 40");
    yard.expect("one.body.y == 438");
  }
}

TEST(ArenaBodies, OthersCannotCling) {
  Yard yard;
  yard.play("hold a; hold w; wait 100");
  yard.expect("one.body.x == 48; one.body.y == 438");
}

TEST(ArenaBodies, FightByHandWithTheirOwnStrength) {
  for (const auto& [kind, blow] : {std::pair{Kind::ranger, 15}, {Kind::ninja, 22}, {Kind::pilot, 0}}) {
    Yard yard;
    yard.embody(Who::one, kind, 960, Yard::ground);
    yard.play("tap f; wait 10");
    yard.expect(fmt::format("two.body.health == 100 - {}; one.body.health == one.body.vigour", blow));
  }
}

TEST(ArenaBodies, FistsReachNeitherFarNorBehind) {
  for (const int x : {880, 1050}) {
    Yard yard;
    yard.move(Who::one, x, Yard::ground);
    yard.play("tap f; wait 20");
    yard.expect("two.body.health == 100");
  }
}

TEST(ArenaBodies, OnlyHealersHealAndNotPastTheirVigour) {
  Yard yard;
  yard.embody(Who::one, Kind::slime, 300, Yard::ground);
  yard.hurt(Who::one, 10);
  yard.hurt(Who::two, 10);
  yard.play("wait 120");
  yard.expect("one.body.health == 56");
  yard.play("wait 180");
  yard.expect("one.body.health == 60; two.body.health == 90");
}

TEST(ArenaBodies, ABlowShovesTheLightFurther) {
  for (const auto& [kind, mass] : {std::pair{Kind::ninja, 0.8}, {Kind::robot, 3}}) {
    Yard yard;
    yard.embody(Who::two, kind, 340, Yard::ground);
    yard.play("tap f");
    yard.await("two.body.health under two.body.vigour", 10);
    yard.expect(fmt::format("two.body.vx ~ 5 / {}", mass));
    yard.play("wait 15");
    yard.expect("two.body.vx == 0; two.body.x over 340");
  }
}

TEST(ArenaBodies, ACorpseFallsObeysNobodyAndGoes) {
  Yard yard;
  yard.embody(Who::one, Kind::wasp, 300, 350);
  yard.knockOut(Who::one);
  yard.play("hold d; hold w; tap f; wait 60");
  yard.expect("is(wasps, corpse); wasps.1.x == 300; wasps.1.grounded; remaining(shot) == 0");
  yard.play("wait 125");
  yard.expect("remaining(wasps) == 0");
}

TEST(ArenaBodies, AHealersCorpseStaysDown) {
  Yard yard;
  yard.embody(Who::one, Kind::slime, 300, Yard::ground);
  yard.knockOut(Who::one);
  yard.play("wait 100");
  yard.expect("slimes.1.health == 0");
}

TEST(ArenaWays, ALadderIsClimbedUpAndDown) {
  Yard yard;
  yard.move(Who::one, Yard::ladder - 12, Yard::ground);
  yard.play("hold w; wait 30; release w; wait 30");
  yard.expect(fmt::format("is(one.body, climbing); one.body.x == {}; one.body.y under 360", Yard::ladder));
  yard.play("hold w; wait 70; release w; wait 20");
  yard.expect("one.body.y == 198; one.body.grounded");
  yard.play("hold s; wait 90; release s; wait 20");
  yard.expect("one.body.y == 438; is(one.body, standing)");
}

TEST(ArenaWays, NoRungIsOutOfAMindsReach) {
  for (const int floor : {Yard::ground, Yard::upstairs}) {
    for (int climb = 1; climb < 82; climb += 2) {
      SCOPED_TRACE(fmt::format("from {}, after {} frames of climbing", floor, climb));
      Yard yard;
      yard.move(Who::one, Yard::ladder, Yard::ground);
      yard.play(fmt::format("set two.side 9; hold w; wait {}; release w", climb));
      yard.enlist();
      yard.embody(Who::firstEnemy, Kind::ranger, 1300, floor);
      yard.await("one.body.health under 100", 900);
    }
  }
}

TEST(ArenaWays, ALiftCarriesUpAndDown) {
  Yard yard;
  yard.move(Who::one, Yard::shaft, Yard::ground);
  yard.await("one.body.y atmost 198", 250);
  yard.play("wait 170");
  yard.expect("abs(one.body.y - 198) under 4");
  yard.play("hold s");
  yard.await("one.body.y == 438", 250);
}

TEST(ArenaWays, DownLetsARisingLiftGoBy) {
  Yard yard;
  yard.play("hold s");
  yard.move(Who::one, Yard::shaft, Yard::ground);
  for (int look = 0; look < 10; ++look) {
    yard.play("wait 20");
    yard.expect("one.body.y == 438");
  }
}

TEST(ArenaWays, ADoorLeadsToItsTwinAndBack) {
  for (const std::string doors : {"orangeDoors", "blueDoors"}) {
    Yard yard;
    yard.move(Who::one, yard.value(doors + ".1.x") + 10, Yard::upstairs);
    yard.play("tap w; wait 5");
    yard.expect(fmt::format("distance(one.body, {}.2) under 5", doors));
    yard.play("hold w; wait 30");
    yard.expect(fmt::format("distance(one.body, {}.1) under 5", doors));
  }
}

}  // namespace
}  // namespace xge::test::arena
