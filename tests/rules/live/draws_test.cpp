// Fresh draws: `<random draw="each">`.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

struct Draws : Scene {
  /// Which of the expressions, each as 1 or 0, the script changes.
  std::string changedBy(std::string_view script, std::initializer_list<const char*> expressions) {
    std::vector<double> before;
    for (const char* each : expressions) before.push_back(now().value(each));
    now().play(script);
    std::string changed;
    for (const char* each : expressions) changed += now().value(each) == before[changed.size()] ? '0' : '1';
    return changed;
  }
};

TEST_F(Draws, TheDefaultIsEachInsideTheLiveTagsAndOnceElsewhere) {
  const std::string any = random(1, 2);
  const auto replace = [&](const char* name, const std::string& value) {
    return set(name, 0) + inc(name, value);
  };
  for (const char* name :
       {"plain", "asked", "set", "with", "timer", "fixed", "own", "state", "mode", "dies"}) {
    global(name, 0);
  }
  ObjectText& a = box("a")
                      .every(0, replace("timer", any) + replace("fixed", random(1, 2, "once")))
                      .condition("", when(1) + replace("own", any));
  a.mode("only").action("act", replace("mode", any));
  box("b").dies(replace("dies", any) + on("reset", "self"));
  first().condition("", when(1) + replace("state", any));
  first().key("k", replace("plain", any) + replace("asked", random(1, 2, "each")) + set("set", any) +
                       with("object='a'", replace("with", any)) + trigger("a", "act") + on("die", "b"));
  now().play("tap k");
  EXPECT_EQ(
      changedBy("tap k", {"plain", "fixed", "state", "asked", "set", "with", "timer", "own", "mode", "dies"}),
      "0001111111");
}

TEST_F(Draws, EachRestartDrawsStartingValuesAsTheTableSays) {
  const std::string fresh = random(10, 20, "each");
  for (const auto& [restart, changed] : std::initializer_list<std::pair<std::string, const char*>>{
           {on("reset", "a"), "11110"},
           {on("die", "a") + spawn("a"), "11110"},
           {on("die", "a") + on("release", "a"), "11110"},
           {on("die", "a") + on("fire", "a"), "11110"},
           {trigger("a", "home"), "11000"}}) {
    SCOPED_TRACE(restart);
    clear();
    box("a", fresh)
        .unshown()
        .heading(fresh)
        .velocity(fresh, random(1, 2))
        .variable("n", fresh)
        .action("home", "<reset/>");
    box("gun").onKey("k", restart);
    EXPECT_EQ(changedBy("tap k", {"a.x", "a.heading", "a.vx", "a.n", "a.vy"}), changed);
    expect("a.vx atleast 10; a.vx under 20");
  }
}

TEST_F(Draws, AFullResetDrawsGlobalsAndPlainObjectsAgain) {
  global("wind", random(0, 1, "each"));
  global("fixed", random(0, 1));
  box("a", random(0, 100, "each"));
  first().key("r", "<reset/>").key("o", on("reset", "a"));
  EXPECT_EQ(changedBy("tap o", {"wind", "fixed", "a.x"}), "001");
  EXPECT_EQ(changedBy("tap r", {"wind", "fixed", "a.x"}), "101");
  EXPECT_EQ(changedBy("tap r", {"wind", "fixed", "a.x"}), "101");
}

TEST_F(Draws, TheOwnersValuesFollowAndOthersKeepTheFirstDraw) {
  boxes("a", 2)
      .unshown()
      .velocity("self.twice + 1", "index")
      .variable("twice", "self.angle * 2")
      .variable("angle", random(0, 1, "each"));
  box("b", "a.angle");
  first().key("r", "<reset/>");
  EXPECT_EQ(changedBy("tap r", {"a.1.angle", "a.2.angle", "b.x"}), "110");
  expect("a.1.vx == a.1.angle * 2 + 1; a.2.vx == a.2.angle * 2 + 1; a.2.vy == 2; a.1.angle != a.2.angle");
}

TEST_F(Draws, AreBetweenTheSameEndsWhateverHasBeenWritten) {
  global("most", 2);
  box("a").variable("n", random(1, "most", "each")).variable("sum", "self.n + most");
  first().key("k", set("most", 1000) + on("reset", "a"));
  after("tap k", "a.n under 2; a.sum == a.n + 2");
}

TEST_F(Draws, ACellKeepsItsPlaceInItsGrid) {
  object("wall", grid(3, 1, rectangle(10, 10)), random(0, 1, "each"), 50);
  first().key("k", on("reset", "wall"));
  after("tap k", "floor(wall.3.1.x) == 20; wall.3.1.y == 50");
}

TEST_F(Draws, EndsInACommandAreWorkedOutAtEachUse) {
  boxes("a", 2).variable("n", 0).every(0, set("self.n", random("index * hits", "index * hits + 1")));
  after("set hits 50; wait 1", "floor(a.1.n) == 50; floor(a.2.n) == 100");
}

TEST_F(Draws, ATimersLengthIsDrawnForEachRound) {
  box("a").every(random("0.5 / 60", "3.5 / 60"), hit);
  after("wait 2000", "abs(hits - 1000) under 60");
}

TEST_F(Draws, OneSeedGivesOneSequenceWhichNoResetRewinds) {
  first().key("k", "<reset/>" + set("hits", random(0, 1)));
  const auto secondDraw = [&](std::uint64_t seed) {
    restart(seed);
    now().play("tap k");
    EXPECT_EQ(changedBy("tap k", {"hits"}), "1");
    return now().value("hits");
  };
  EXPECT_EQ(secondDraw(1), secondDraw(1));
  EXPECT_NE(secondDraw(1), secondDraw(2));
}

TEST_F(Draws, ASpriteCannotDrawAgain) {
  ball("a", 0, 0, random(1, 5, "each"));
  expectRefused("each");
}

TEST_F(Draws, AFiredShotKeepsItsVariablesThoughItsVelocityFollowsThem) {
  box("gun").onKey("k", on("die", "a") + on("fire", "a"));
  box("a").velocity("self.pace + self.boost", 0).variable("pace", random(1, 2, "each")).variable("boost", 0);
  after("set a.boost 50; tap k", "a.boost == 50; a.vx == a.pace");
}

TEST_F(Draws, AResetOfOnesOwnPlaceLeavesTheVariablesThatItReads) {
  box("a", "self.lane * 100").variable("lane", random(1, 2, "each")).onKey("k", "<reset/>");
  EXPECT_EQ(changedBy("tap k", {"a.lane", "a.x"}), "00");
}

TEST_F(Draws, LookingAtAFormulaFromOutsideDrawsNothing) {
  formula("die", random(1, 7));
  const std::uint64_t before = now().world().hash();
  expect("die atleast 1");
  EXPECT_EQ(now().world().hash(), before);
}

}  // namespace
}  // namespace xge::test
