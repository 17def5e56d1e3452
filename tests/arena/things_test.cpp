// Arena's weapons and items.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "arena/bout.hpp"

namespace xge::test::arena {
namespace {

constexpr std::string_view pack = "remaining(item, it.holder == one.body)";

TEST(ArenaThings, AWeaponIsTakenAimedAndDropped) {
  Yard yard;
  yard.lay(Thing::blaster, 384, 432);
  yard.play("hold d; wait 40; release d; wait 1");
  yard.expect("is(blasters.1, held); one.body.weapon.alive; blasters.1.x ~ one.body.x + 20");
  yard.play("tap a; wait 2");
  yard.expect("blasters.1.mirrored; blasters.1.x ~ one.body.x - 14");
  yard.play("tap r; wait 60");
  yard.expect("not one.body.weapon; is(blasters.1, lying); blasters.1.y + blasters.1.height == 480");
}

TEST(ArenaThings, AWeaponCanBeDroppedWithOnesBackToAWall) {
  Yard yard;
  yard.move(Who::one, 48, Yard::ground);
  yard.give(Who::one, Thing::blaster);
  yard.play("tap r; wait 60");
  yard.expect("not one.body.weapon; blasters.1.x atleast 48");
}

TEST(ArenaThings, AHolderHasOneWeaponAndThreeItemsThatDiffer) {
  Yard yard;
  for (const Thing thing : {Thing::blaster, Thing::lobber, Thing::boots, Thing::boots, Thing::cloak,
                            Thing::shield, Thing::medkit}) {
    yard.give(Who::one, thing);
  }
  yard.expect(
      "is(blasters.1, held); one.body.weapon.alive; is(lobbers.1, lying); is(boots.2, lying); is(medkits.1, "
      "lying)");
  EXPECT_EQ(yard.value(pack), 3);
}

TEST(ArenaThings, ABodyWithNoHandsTakesNothing) {
  Yard yard;
  yard.embody(Who::one, Kind::pup, 300, Yard::ground);
  yard.give(Who::one, Thing::blaster);
  yard.give(Who::one, Thing::boots);
  yard.expect("is(blasters.1, lying); is(boots.1, lying)");
}

TEST(ArenaThings, TheWeaponIsDroppedBeforeAnItem) {
  Yard yard;
  yard.give(Who::one, Thing::boots);
  yard.give(Who::one, Thing::blaster);
  yard.play("tap r; wait 1");
  yard.expect("not one.body.weapon; is(boots.1, held)");
  yard.play("tap r; wait 60");
  yard.expect("is(boots.1, lying); is(blasters.1, lying)");
}

TEST(ArenaThings, AKnockoutDropsEverything) {
  Yard yard;
  for (const Thing thing : {Thing::blaster, Thing::boots, Thing::cloak}) yard.give(Who::one, thing);
  yard.knockOut(Who::one);
  yard.play("wait 60");
  yard.expect("remaining(weapon, is(it, lying)) == 1; remaining(item, is(it, lying)) == 2");
}

TEST(ArenaThings, HeldFireEmptiesAWeaponWhichThenGoes) {
  Yard yard;
  yard.give(Who::one, Thing::blaster);
  yard.play("tap a; hold f; wait 60");
  yard.expect("blasters.1.ammo atmost 20; blasters.1.ammo atleast 18");
  yard.await("not one.body.weapon", 300);
  yard.expect("remaining(weapon) == 0");
}

TEST(ArenaThings, AMedkitIsKeptUntilItIsNeeded) {
  Yard yard;
  yard.give(Who::one, Thing::medkit);
  yard.play("tap g; wait 1");
  EXPECT_EQ(yard.value(pack), 1);
  yard.hurt(Who::one, 60);
  yard.play("tap g");
  yard.expect("one.body.health == 100; remaining(medkits) == 0");
}

TEST(ArenaThings, EffectsRunTogetherAndWearOff) {
  Yard yard;
  for (const Thing thing : {Thing::boots, Thing::shield, Thing::cloak}) yard.give(Who::one, thing);
  yard.play("tap g; wait 1; tap g; wait 1; tap g; hold d; wait 2");
  yard.expect("one.body.vx ~ 3.5 * 1.6; one.body.visibility under 1; distance(bubbles, one.body) under 1");
  yard.play("release d; wait 670; hold d; wait 2");
  yard.expect("one.body.vx == 3.5; one.body.visibility == 1; remaining(bubbles) == 0");
}

TEST(ArenaThings, ASecondDoseAddsItsTime) {
  for (const auto& [thing, until, tenths] : {std::tuple{Thing::boots, "fastUntil", 100},
                                             {Thing::shield, "shieldUntil", 60},
                                             {Thing::cloak, "unseenUntil", 100}}) {
    Yard yard;
    yard.give(Who::one, thing);
    const double start = yard.value("clock");
    yard.play("tap g; wait 60");
    yard.give(Who::one, thing);
    yard.play("tap g");
    yard.expect(fmt::format("one.body.{} == {} + 2 * {}", until, start, tenths));
  }
}

TEST(ArenaThings, AShieldStopsBlowsWhileItLasts) {
  Yard yard;
  yard.move(Who::one, 960, Yard::ground);
  yard.give(Who::two, Thing::shield);
  yard.play("tap .; hold f; wait 340");
  yard.expect("two.body.health == 100");
  yard.await("two.body.health under 100", 60);
}

TEST(ArenaThings, ACloakHidesFromMinds) {
  Yard yard;
  yard.play("set two.side 9");
  yard.give(Who::one, Thing::cloak);
  yard.enlist();
  yard.await("enemies.1.foe == one.body", 35);
  yard.play("tap g; wait 35");
  yard.expect("not enemies.1.foe");
}

TEST(ArenaThings, EachLevelHasItsOwnSet) {
  Bout bout;
  bout.begin(Style::levels, 1);
  std::set<double> sets;
  for (int level = 1; level <= 8; ++level) {
    sets.insert(bout.value("offers"));
    bout.expect(
        "blasters.isOnOffer; medkits.isOnOffer; remaining(weapon) atleast 3; remaining(item) atleast 3");
    bout.expect("remaining(weapon, not it.isOnOffer and not it.holder) == 0");
    bout.expect("remaining(item, not it.isOnOffer and not it.holder) == 0");
    bout.passLevel();
  }
  EXPECT_GT(sets.size(), 4U);
}

TEST(ArenaThings, AreRestockedUpToFourOfEach) {
  Bout bout;
  bout.begin(Style::training, 1);
  bout.embody(Who::one, Kind::pup, bout.value("one.body.x"), bout.value("one.body.y"));
  bout.clearThings();
  bout.play("set offers 2047; wait 240");
  bout.expect("remaining(weapon) == 1; remaining(item) == 1");
  bout.play("wait 1200");
  bout.expect("remaining(weapon) == 4; remaining(item) == 4");
}

TEST(ArenaThings, WhatIsHeldAndPetsGoOnToTheNextLevel) {
  Bout bout;
  bout.begin(Style::training, 1);
  bout.clearThings();
  bout.embody(Who::one, Kind::ranger, bout.value("one.body.x"), bout.value("one.body.y"));
  for (const Thing thing : {Thing::lobber, Thing::whistle}) bout.give(Who::one, thing);
  bout.play("tap g; tap f");
  bout.give(Who::one, Thing::cloak);
  bout.passLevel();
  bout.expect(
      "level == 2; is(lobbers.1, held); one.body.weapon.alive; lobbers.1.ammo == 5; is(cloaks.1, held)");
  bout.expect("distance(lobbers.1, one.body) under 30; remaining(pets) == 1");
  bout.expect("distance(pets.1.body, one.body) under 20");
}

}  // namespace
}  // namespace xge::test::arena
