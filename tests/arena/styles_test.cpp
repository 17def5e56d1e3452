// Arena's menu, its six styles of play and its missions.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "arena/bout.hpp"

namespace xge::test::arena {
namespace {

enum Mission : std::uint8_t { flagHunt = 1, boss, escape, pound };

Bout playing(Style style, int players = 1, std::uint64_t seed = 0) {
  Bout bout(seed);
  bout.begin(style, players);
  return bout;
}

Bout onMission(Mission mission, int players = 1, std::uint64_t seed = 0) {
  Bout bout(seed);
  bout.world().set("mission", mission);
  bout.begin(Style::missions, players);
  return bout;
}

void dropOn(Bout& bout, Who who, const std::string& goal) {
  bout.embody(who, Kind::ranger, bout.value(goal + ".x"), bout.value(goal + ".y") - 5);
}

TEST(ArenaStyles, TheMenuLeadsToEachWithItsMusic) {
  std::string downs;
  for (const char* claims :
       {"state playing; is(referee, hunt)", "state onMission", "state playing; is(referee, freeForAll)",
        "state duelling; rival.lives == 3", "state duelling; livesAreEndless",
        "state practising; remaining(enemies) == 0; offers == 2047"}) {
    Bout bout;
    bout.play(downs + "tap space; wait 10");
    bout.expect(claims);
    EXPECT_TRUE(bout.game().states()[bout.world().state()].music);
    downs += "tap down; wait 1; ";
  }
}

TEST(ArenaStyles, TheMenuKeepsItsChoiceAndTheNextGameStartsAfresh) {
  Bout bout;
  bout.play("tap up; tap right; tap enter; wait 200; tap p; tap escape");
  bout.expect("state title; style == training; players == 2");
  bout.play("tap down; tap left; tap enter; wait 10");
  bout.expect("is(referee, hunt); not two.alive; remaining(body) == 4; clock under 3");
}

TEST(ArenaStyles, LevelsEndWithTheLastEnemyAndEveryFifthIsAMission) {
  Bout bout = playing(Style::levels);
  for (int level = 1; level <= 10; ++level) {
    bout.expect(fmt::format("level == {}; theme == {}", level, (level - 1) % 4 + 1));
    if (level % 5 == 0) {
      bout.expect("state onMission");
      bout.passLevel();
      continue;
    }
    bout.play("wait 20");
    bout.expect(fmt::format("state playing; is(referee, hunt); toGo == {}", 2 + (level + 1) / 2));
    bout.knockOutEnemies();
    bout.awaitLevel();
  }
  bout.expect("one.score == 8 * 200 + 2 * 500; best == one.score");
}

TEST(ArenaStyles, InABrawlAllAreFoesAndMoreKeepComing) {
  Bout bout = playing(Style::brawl, 2);
  bout.expect("one.side != two.side; enemies.1.side != enemies.2.side; remaining(enemies) == 6");
  bout.knockOutEnemies();
  bout.await("remaining(enemies, it.body.health over 0) == 6", 310);
  bout.expect("level == 1");
}

TEST(ArenaStyles, ADuelEndsAtTheThirdKnockout) {
  for (const int players : {1, 2}) {
    Bout bout = playing(Style::duel, players);
    for (int lives = 3; lives > 0; --lives) {
      bout.await("challenger.body.health over 0", 140);
      bout.expect(fmt::format("state duelling; challenger.lives == {}", lives));
      bout.knockOut(Who::two);
    }
    bout.play("wait 95");
    bout.expect("state won; one.lives over 0; challenger.lives == 0");
  }
}

TEST(ArenaStyles, ADuelIsDrawnIfBothGoOut) {
  Bout bout = playing(Style::duel, 2);
  bout.play("set one.lives 1; set two.lives 1");
  bout.knockOut(Who::one);
  bout.knockOut(Who::two);
  bout.play("wait 95");
  bout.expect("state won; one.lives == 0; two.lives == 0");
}

TEST(ArenaStyles, ALongDuelCostsNoLivesAndSetsNoBestScore) {
  Bout bout = playing(Style::longDuel);
  bout.play("set rival.score 900; set one.score 800");
  for (int round = 0; round < 6; ++round) {
    bout.knockOut(Who::one);
    bout.await("one.body.health over 0", 140);
  }
  bout.expect("state duelling; best == 0");
}

TEST(ArenaMissions, EachFollowsADifferentOne) {
  Bout bout = playing(Style::missions);
  for (int level = 1; level < 12; ++level) {
    const double before = bout.value("mission");
    bout.passLevel();
    bout.expect(fmt::format("state onMission; mission != {}; mission atleast 1; mission atmost 4", before));
  }
}

TEST(ArenaMissions, GoalsAreAlwaysPlacedAndClearOfBothPlayers) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    onMission(flagHunt, 2, seed).expect("remaining(flags) == 6; toGo == 6; remaining(door) == 4");
    onMission(boss, 2, seed).expect("enemies.1.body.kind == ogre; toGo == 400");
    onMission(escape, 2, seed)
        .expect("exit.alive; min(distance(exit, one.body), distance(exit, two.body)) over 450");
  }
}

TEST(ArenaMissions, FlagsAreGathered) {
  Bout bout = onMission(flagHunt);
  for (int flag = 1; flag <= 6; ++flag) {
    bout.expect("is(referee, flagHunt)");
    dropOn(bout, Who::one, fmt::format("flags.{}", flag));
  }
  bout.await("is(referee, cleared)", 20);
  bout.expect("one.score == 6 * 50 + 500");
}

TEST(ArenaMissions, TheOgreIsBeaten) {
  Bout bout = onMission(boss);
  bout.hurt(Who::firstEnemy, 150);
  bout.play("wait 20");
  bout.expect("is(referee, boss); toGo == 250");
  bout.knockOut(Who::firstEnemy);
  bout.await("is(referee, cleared)", 20);
}

TEST(ArenaMissions, TheExitIsOnlyForPlayers) {
  Bout bout = onMission(escape);
  dropOn(bout, Who::firstEnemy, "exit");
  bout.play("wait 20");
  bout.expect("is(referee, escape)");
  dropOn(bout, Who::one, "exit");
  bout.await("is(referee, cleared)", 20);
}

TEST(ArenaMissions, ThePupsAreOutlasted) {
  Bout bout = onMission(pound);
  bout.setBody("one", "shieldUntil", 1000);
  bout.play("wait 1700");
  bout.expect("is(referee, pound); remaining(pups) == 3");
  bout.await("is(referee, cleared)", 120);
}

TEST(ArenaMissions, NobodyIsHurtOnceItIsDecided) {
  for (const Mission mission : {pound, escape}) {
    Bout bout = onMission(mission);
    bout.play("wait 300");
    bout.setBody("one", "shieldUntil", 0);
    bout.play("set seconds 0");
    bout.await("is(referee, cleared) or is(referee, failed)", 20);
    bout.await("is(referee, digging)", 155);
    bout.expect("one.body.shieldUntil over clock");
  }
}

TEST(ArenaMissions, OneThatIsFailedIsPlayedAgain) {
  for (const Mission mission : {flagHunt, escape, pound}) {
    Bout bout = onMission(mission);
    mission == pound ? bout.knockOut(Who::one) : bout.play("set seconds 0");
    bout.await("is(referee, failed)", 20);
    bout.awaitLevel();
    bout.expect(
        fmt::format("level == 1; mission == {}; seconds over 25; one.score == 0; one.body.health over 0",
                    static_cast<int>(mission)));
  }
}

}  // namespace
}  // namespace xge::test::arena
