// Lives and new bodies in Arena, and what outlasts a save.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "arena/bout.hpp"
#include "xge/save.hpp"

namespace xge::test::arena {
namespace {

TEST(ArenaLives, ASeatComesBackShieldedWithItsScoreAndCamera) {
  Bout bout;
  bout.begin(Style::levels, 1);
  bout.play("set one.score 300");
  bout.knockOut(Who::one);
  bout.play("wait 100");
  bout.expect("one.lives == 4; is(one.body, corpse)");
  bout.await("one.body.health over 0", 40);
  bout.expect("one.score == 300; one.body.hasHands; one.body.shieldUntil over clock");
  bout.expect("abs(camera.x - clamp(0, one.body.middle - 480, 1008)) under 1");
}

TEST(ArenaLives, TheGameIsLostWithTheLastLifeOfBoth) {
  Bout bout;
  bout.begin(Style::levels, 2);
  bout.play("set one.lives 1; set two.lives 1; set two.score 700");
  bout.knockOut(Who::one);
  bout.play("wait 140");
  bout.expect("state playing; one.body.health == 0");
  bout.knockOut(Who::two);
  bout.play("wait 95");
  bout.expect("state lost; best == 700");
}

TEST(ArenaLives, ASeatThatIsDownAsALevelEndsComesBackInTheNext) {
  Bout bout;
  bout.begin(Style::levels, 1);
  bout.knockOutEnemies();
  bout.await("is(referee, cleared)", 20);
  bout.play("wait 120");
  bout.knockOut(Who::one);
  bout.awaitLevel();
  bout.await("one.body.alive and one.body.health over 0", 140);
  bout.expect("level == 2; one.lives == 4");
}

TEST(ArenaLives, ThePetsOfAPlayerWhoIsOutStayBehind) {
  Yard yard;
  yard.give(Who::one, Thing::whistle);
  yard.play("tap g; set rules 1; set one.lives 1");
  yard.knockOut(Who::one);
  yard.expect("remaining(pets) == 1");
  yard.passLevel();
  yard.expect("remaining(pets) == 0; remaining(pups) == 0; remaining(hearts) == 0");
}

TEST(ArenaLives, ASeatWaitsForABodyWhileAllAreCorpses) {
  Yard yard;
  yard.knockOut(Who::one);
  yard.play("wait 60");
  while (yard.value("remaining(body, it.hasHands)") < 16 && yard.world().frame() < 175) {
    yard.enlist();
    yard.knockOutEnemies();
  }
  yard.await("one.body.health over 0", 300);
}

TEST(ArenaSaves, AFightGoesOnAsItWouldHave) {
  Bout bout;
  bout.begin(Style::brawl, 0);
  for (int round = 0; round < 5; ++round) {
    bout.await("remaining(shot)", 3000);
    Bout loaded;
    loaded.world() = parseSave(bout.game(), saveText(bout.world()), "fight.json").world;
    bout.play("wait 200");
    loaded.play("wait 200");
    EXPECT_EQ(loaded.world().hash(), bout.world().hash());
  }
}

TEST(ArenaSaves, ALoadedGameIgnoresWhatTheMenuHasChosenSince) {
  Bout saved;
  saved.begin(Style::duel, 2);
  Bout loaded;
  World world = parseSave(saved.game(), saveText(saved.world()), "duel.json").world;
  copyKept(loaded.world(), world);
  loaded.world() = world;
  loaded.play("set two.lives 1; wait 1");
  loaded.expect("style == levels; players == 1; two.alive");
  loaded.knockOut(Who::two);
  loaded.play("wait 95");
  loaded.expect("state won");
}

}  // namespace
}  // namespace xge::test::arena
