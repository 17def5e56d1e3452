#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "sim/steering.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"

// The engine turns many objects at once, unless one may read the course of another.
namespace xge::test {
namespace {

/// A number that depends on the course of an object that steers before the one who reads it, or else not.
const char* anyReading(Dice& dice) {
  return dice.among({"1", "self.speed / 9", "self.pace", "distance(self, leader) / 50", "leader.vx",
                     "leader.vy", "leader.speed", "leader.course / 200", "leader.heading / 200",
                     "self.friend.vx", "leader.pace", "self.anyone.pace", "drift",
                     "remaining(leader, it.vx over 0)", "touching(self, leader)",
                     "at(leader.x + 5, leader.y + 5, leader)", "camera.x / 20"});
}

/// With `isOneByOne`, every steer also reads the leader's course, to no effect.
std::string sceneOfSteering(std::uint64_t seed, bool isOneByOne) {
  Dice dice(seed);
  GameText text;
  text.window(40, 40);
  text.world(90, 90, dice.among({"", "all"}));
  text.formula("drift", "leader.vx");
  text.link("someone", "leader");
  text.first().camera("", "20 + 9 * leader.vx", 0);
  const char* const always = isOneByOne ? "leader.speed atleast 0" : "";

  ObjectText& leader = text.object("leader", polygon({{0, 0}, {40, 4}, {0, 8}}), 30, 30);
  leader.heading(10).formula("pace", "self.vy").steering(wander(2, 170));
  for (const char* name : {"first", "second", "third"}) {
    ObjectText& group = text.boxes(name, dice.among({1, 2, 7, 45}), random(0, 80), random(0, 80));
    if (dice.oneIn(2)) group.heading(random(0, 360));
    if (dice.oneIn(2)) group.velocity(random(-2, 2), 1);
    group.formula("pace", "self.vx / 2").link("friend", "leader").link("anyone");
    group.arrives(set("self.anyone", "someone"));
    const std::string speed = fmt::format("1 + {}", anyReading(dice));
    const std::string turning = dice.oneIn(3) ? "" : turn(dice.among({"0", "7", "400", speed.c_str()}));
    std::string ways = chase("object='leader'", speed, turning, always);
    if (dice.oneIn(4)) ways = element("wander", "", when(always) + Value(speed).inTag("speed"));
    group.steering(dice.oneIn(5) ? ways + attract("object='leader'", 30) : ways);
  }
  return text.xml();
}

TEST(Helm, TurnsManyAsIfOneByOne) {
  for (int scene = 1; scene <= scenesToTry(200); ++scene) {
    const auto seed = static_cast<std::uint64_t>(scene);
    PlayedGame together(gameFromText(sceneOfSteering(seed, false)), seed);
    PlayedGame oneByOne(gameFromText(sceneOfSteering(seed, true)), seed);
    together.play("wait 12");
    oneByOne.play("wait 12");
    ASSERT_EQ(together.world().hash(), oneByOne.world().hash()) << sceneOfSteering(seed, false);
  }
}

TEST(Helm, ALaterObjectSeesThisFramesTurn) {
  GameText text;
  text.box("leader", 100, 100).heading(0).steering(chase("", 2, turn(90) + xy(300, 105)));
  text.box("follower", 0, 0).steering(chase("", "leader.vx", xy(5, 200)));
  PlayedGame game(gameFromText(text.xml()));
  game.play("wait 1");
  game.expect("leader.heading == 90; follower.vy == 2");
}

TEST(Helm, AnAttractionAddsToThisFramesTurn) {
  GameText text;
  text.box("sun", 100, 200);
  text.box("ship", 100, 100)
      .heading(0)
      .steering(chase("", 2, turn(90) + xy(300, 105)) + attract("object='sun'", 10'000));
  PlayedGame game(gameFromText(text.xml()));
  game.play("wait 1");
  game.expect("ship.vx == 2; ship.vy ~ 1");
}

TEST(Helm, AHaltLeavesTheEarlierTurnsMade) {
  GameText text;
  text.box("leader", 100, 100).heading(0).steering(chase("", 2, turn(90) + xy(300, 105)));
  text.boxes("crowd", 3).steering(chase("object='crowd'", 1));
  World world = gameFromText(text.xml()).start(0);
  const WorldView view(world);
  Faults faults;
  Frame frame(*view.model, faults);
  frame.world = view;
  frame.senses.tests = limits::testsPerFrame;
  EXPECT_THROW(steer(frame), Halt);
  EXPECT_EQ(world.evaluate(world.compile("leader.vx")), 2);
}

TEST(Helm, TheGuardOfAWallSeesThisFramesTurn) {
  GameText text;
  text.map("map", 20).rows("... .#. ...").legend(tile('#', "wall", rectangle(20, 20)));
  text.box("leader", 100, 100).heading(0).steering(chase("", 2, turn(90) + xy(300, 105)));
  text.box("rat", 5, 25)
      .rule("class='wall'", when("leader.vx over 0") + "<stick/>")
      .steering(chase("", 1, xy(50, 30)));
  PlayedGame game(gameFromText(text.xml()));
  game.play("wait 1");
  game.expect("rat.vx == 0; abs(rat.vy) == 1");
}

}  // namespace
}  // namespace xge::test
