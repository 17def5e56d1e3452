// `<attach>` and `<detach>`.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Attaching = Scene;

TEST_F(Attaching, HoldsAtTheOffsetOrWhereItIsNow) {
  box("hero", 100, 100).velocity(2, 1).onKey("k", attach("sword", 12, -3) + attach("hat", "", -10));
  box("sword");
  box("hat", 105, 0).acceleration(0, 5);
  after("tap k; wait 4", "sword.x == 122; sword.y == 102; sword.vx == 2; hat.x == 115; hat.y == 95");
}

TEST_F(Attaching, SweepsAlongWithAFastHolder) {
  box("hero").velocity(300, 0).arrives(attach("sword", 0, 50));
  box("sword").collides();
  boxes("weeds", 3, "index * 70", 50).rule("", "<die/>");
  after("wait 1", "remaining(weeds) == 0; sword.x == 300");
}

TEST_F(Attaching, NeverTouchesItsHolder) {
  box("hero").velocity(1, 0).rule("", hit).arrives(attach("sword", 2, 2));
  box("sword").rule("", hit);
  after("wait 3", "hits == 0");
}

TEST_F(Attaching, StopsAndTurnsWithItsHolderWithinAFrame) {
  box("hero").velocity(100, 0).rule("object='wall'", "<bounce/>").arrives(attach("sword", 0, 50));
  box("wall", 70).collides();
  box("sword").collides();
  boxes("weeds", 2, "pick(index, 65, 75)", 50).rule("", "<die/>");
  after("wait 1", "hero.x == 20; sword.x == 20; sword.vx == -100; not weeds.1.alive; weeds.2.alive");
}

TEST_F(Attaching, FollowsEveryJumpOfItsHolder) {
  ObjectText& hero = box("hero", 100, 100)
                         .arrives(attach("sword", 12, 0))
                         .rule("edge='right'", "<stick/>")
                         .rule("edge='left'", "<wrap/>");
  hero.onKey("h", "<hop direction='down'>30</hop>")
      .onKey("r", move("right", 500))
      .onKey("l", move("left", 500))
      .onKey("o", "<reset/>");
  hero.condition("", when("hits") + set("self.y", 7));
  box("sword");
  for (const char* script : {"tap h", "tap r", "hold l; wait 2; release l", "tap o", "set hits 1; wait 1"}) {
    SCOPED_TRACE(script);
    after(script, "sword.x == hero.x + 12; sword.y == hero.y");
  }
}

TEST_F(Attaching, FollowsACarriedHolder) {
  box("raft", 0, 0, 100).velocity(3, 0).collides();
  box("hero", 20).rule("object='raft'", "<carry/>").arrives(attach("sword", 0, 50));
  box("sword");
  after("wait 5", "hero.x == 35; sword.x == 35");
}

TEST_F(Attaching, AChainFollowsInOneFrameWhateverItsOrder) {
  box("tip");
  box("arm").arrives(attach("tip", 10, 1));
  box("body").velocity(5, 0).arrives(attach("arm", 20, 2));
  after("wait 1", "arm.x == 25; tip.x == 35; tip.y == 3");
}

TEST_F(Attaching, ACircleIsNotMade) {
  box("a").velocity(1, 0).onKey("k", attach("b", 20, 0) + attach("self", 5, 5));
  box("b").onKey("j", attach("a", 20, 0));
  after("tap k; tap j; wait 1", "a.x == 3; b.x == 23");
}

TEST_F(Attaching, ASecondHolderTakesItOver) {
  box("a").velocity(1, 0).onKey("k", attach("ball", 0, 0));
  box("b", 100).velocity(2, 0).onKey("j", attach("ball", 0, 0));
  box("ball");
  after("tap k; tap j; wait 1", "ball.x == 106");
}

TEST_F(Attaching, WhatEndsItLeavesTheVelocity) {
  for (const std::string& end :
       {on("detach", "sword"), on("die", "hero"), on("die", "hero") + spawn("hero")}) {
    SCOPED_TRACE(end);
    clear();
    box("hero").velocity(2, 0).onKey("a", attach("sword", 12, 0));
    box("sword");
    first().key("k", end + set("hero.vx", 9));
    after("tap a; tap k; wait 1", "sword.x == 18; sword.vx == 2");
  }
}

TEST_F(Attaching, AResetFreesTheHeldOneButNotAHolder) {
  box("hero").velocity(2, 0).onKey("a", attach("sword", 12, 0));
  box("sword", 200);
  first().key("h", on("reset", "hero")).key("s", on("reset", "sword")).key("r", "<reset/>");
  after("tap a; wait 3; tap h", "sword.x == 14");
  after("tap s; wait 1", "sword.x == 200");
  after("tap a; tap r; wait 1", "sword.x == 200");
}

TEST_F(Attaching, AHeldOneThatComesBackIsFree) {
  box("hero").velocity(2, 0).onKey("a", attach("sword", 12, 0));
  box("sword", 200);
  first().key("k", on("die", "sword") + spawn("sword"));
  after("tap a; tap k; wait 1", "sword.x == 200");
}

TEST_F(Attaching, ACaughtBallRidesTheBatUntilItIsServed) {
  box("bat", 100, 200, 50)
      .onKey("d", move("right", 3))
      .rule("", attach("other"))
      .onKey("s", on("detach", "ball") + set("ball.vy", -5));
  box("ball", 110, 100).velocity(0, 40).collides();
  after("wait 5; hold d; wait 2; release d; wait 1", "ball.x == 116; ball.y == 190");
  after("tap s; wait 1", "ball.x == 116; ball.y == 180");
}

TEST_F(Attaching, EachSpawnedOneIsHeldByItsCaller) {
  boxes("ships", 2, "index * 100").velocity(0, "index").arrives(spawn("shields", attach("it", -2, -2)));
  pool("shields", 2);
  after("wait 5", "shields.1.x == 98; shields.1.y == 3; shields.2.x == 198; shields.2.y == 8");
}

TEST_F(Attaching, AHolderThatIsNotActiveHoldsStill) {
  box("hero").velocity(2, 0).onlyWhile("not hits").arrives(attach("sword", 12, 0));
  box("sword");
  after("wait 2; set hits 1; wait 3", "sword.x == 16");
  after("set hits 0; wait 1", "sword.x == 18");
}

TEST_F(Attaching, AWallDoesNotPartTheHeldFromItsHolder) {
  box("hero").velocity(7, 0).arrives(attach("sword", 0, 50));
  box("sword").rule("", "<stick/>");
  box("wall", 30, 50).collides();
  after("wait 10", "sword.x == 70; sword.y == 50");
  expectFaults(0);
}

TEST_F(Attaching, AHolderThatDiesLetsGoThoughItIsResetAtOnce) {
  box("hero")
      .velocity(2, 0)
      .onKey("a", attach("sword", 12, 0))
      .onKey("k", "<die/>")
      .dies(on("reset", "self"));
  box("sword");
  after("tap a; tap k; wait 1", "sword.x == 18");
}

TEST_F(Attaching, WhatIsFreedInTheMoveIsStoppedByTheWallAhead) {
  box("hero").velocity(20, 0).arrives(attach("sword", 0, 50)).rule("object='spike'", "<die/>");
  box("sword").rule("object='wall'", "<stick/>");
  box("spike", 15, 0).collides();
  box("wall", 25, 50).collides();
  after("wait 2", "sword.x == 15; sword.vx == 0");
}

}  // namespace
}  // namespace xge::test
