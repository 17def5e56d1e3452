#include "seats/stage.hpp"

namespace xge::test {
namespace {

class Minds : public Stage {
public:
  ObjectText& brain = mind("brain", "a");

  Minds() {
    global("wants", 1);
    global("hits", 0);
  }
  void holdWhileWanted(std::string_view action) { brain.every(0, hold(action, "wants")); }
};

TEST_F(Minds, HoldUntilTheyLetGo) {
  brain.after(0, hold("right"));
  after("wait 5", "a.x == 105");
}

TEST_F(Minds, LetGoWhenTheValueIsZero) {
  holdWhileWanted("right");
  after("wait 5; set wants 0; wait 5", "a.x == 105; a.vx == 0");
}

TEST_F(Minds, PressOnlyWhatIsNotHeld) {
  holdWhileWanted("fire");
  after("wait 5", "a.shots == 1");
  after("set wants 0; wait 1; set wants 1; wait 5", "a.shots == 2");
}

TEST_F(Minds, AreSeenByHeld) {
  holdWhileWanted("fire");
  a.every(0, inc("hits"), "held(fire)");
  after("wait 1; set hits 0; wait 4", "hits == 4");
  after("set wants 0; wait 1; set hits 0; wait 4", "hits == 0");
}

TEST_F(Minds, HoldWhicheverActionTheGuardsAndModeChoose) {
  global("gear", 0);
  a.action("go", when("gear == 1") + move("right", 1)).action("go", when("gear == 2") + move("down", 1));
  a.mode("plain");
  a.mode("fast").action("go", move("right", 10));
  first().key("m", become("fast", "a"));
  brain.after(0, hold("go"));
  after("wait 2", "a.x == 100");
  after("set gear 1; wait 2; set gear 2; wait 3", "a.x == 102; a.y == 103");
  after("tap m", "a.x == 112; a.y == 103");
}

TEST_F(Minds, HoldWhatAnActionTriggersOnTheSameBodyOnly) {
  a.action("both",
           trigger("", "right") + trigger("", "deeper") + trigger("b", "right") + trigger("b", "fire"));
  a.action("deeper", trigger("", "down"));
  holdWhileWanted("both");
  after("wait 3; set wants 0; wait 3", "a.x == 103; a.y == 103; b.x == 200; b.shots == 1");
}

TEST_F(Minds, KeepAMoveThatAnotherHoldStillGives) {
  a.action("run", trigger("", "right"));
  brain.after(0, hold("right"));
  holdWhileWanted("run");
  after("wait 3; set wants 0; wait 3", "a.x == 106");
}

TEST_F(Minds, HoldNothingMoreOfABodyThatTheActionGaveAway) {
  a.action("leap", swap("b") + trigger("", "right"));
  brain.after(0, hold("leap"));
  after("wait 3", "(brain.body == b) == 1; a.x == 100; b.x == 200");
}

TEST_F(Minds, HoldOnThroughAPause) {
  addPause();
  brain.after(0, hold("right") + hold("fire"));
  after("wait 2; tap p; wait 5; tap p", "a.x == 103; a.shots == 1");
}

TEST_F(Minds, LetGoInAStateThatPlaysTheBodyWithoutThem) {
  first().key("n", "<push state='other'/>");
  state("other").shows("a");
  brain.after(0, hold("right"));
  after("wait 2; tap n; wait 5", "a.x == 102");
}

TEST_F(Minds, LetGoAndHoldNothingWhileOutOfPlay) {
  brain.onlyWhile("wants").after(0, hold("right")).action("poke", hold("down"));
  first().key("k", trigger("brain", "poke"));
  after("wait 2; set wants 0; wait 2; tap k; set wants 1; wait 2", "a.x == 102; a.y == 100");
}

TEST_F(Minds, CanLetGoButNotPressWhileTheBodyIsAway) {
  a.onlyWhile("wants");
  brain.every(0, hold("right", "wants") + hold("fire", "not wants"));
  after("wait 2; set wants 0; wait 2", "a.vx == 0; a.shots == 0");
}

TEST_F(Minds, PressAfreshAfterTheBodyIsReset) {
  holdWhileWanted("right");
  first().key("r", on("reset", "a"));
  after("wait 5; tap r", "a.x == 101; (a.driver == brain) == 1");
}

TEST_F(Minds, ChooseTheNearestToTheirBodyButNotItself) {
  link("found");
  a.ofClass("craft");
  b.ofClass("craft");
  body("c", -10, -10).ofClass("craft");
  brain.after(0, with("class='craft' pick='nearest'", set("found", "it")));
  after("wait 1", "(found == b) == 1");
}

TEST_F(Minds, SpawnOnTheirBodyOrElseWhereThePoolStarts) {
  boxes("sparks", 1, 7, 8).hidden();
  boxes("embers", 1, 7, 8).hidden();
  brain.after(0, spawn("sparks") + set("self.body", "nobody") + spawn("embers"));
  after("wait 1", "sparks.x == 100; sparks.y == 100; embers.x == 7; embers.y == 8");
}

TEST_F(Minds, AreNotCountedByAConditionThatNamesNobody) {
  first()
      .key("k", on("die", "a") + on("die", "b"))
      .condition("", "<remaining>0</remaining>" + set("hits", 1));
  after("tap k", "hits == 1");
}

TEST_F(Minds, SeekStraightWhereThereIsNoMap) {
  brain.every(0, seek("", "<x>135</x><y>85</y>"));
  // They stop as soon as the point is within the body.
  after("wait 60", "a.x == 125; a.y == 85");
}

TEST_F(Minds, SeekAwayAndStopWithNoMatch) {
  first().key("k", on("die", "b"));
  brain.every(0, seek("object='b' away='true'"));
  after("wait 5; tap k; wait 5", "a.x == 95");
}

TEST_F(Minds, LeaveOtherHoldsAloneWhenTheySeek) {
  brain.every(0, hold("fire") + seek("object='b'"));
  after("wait 5", "a.x == 105; a.shots == 1");
}

class ByClass : public Stage {
public:
  ByClass() {
    boxes("bats", 2).hidden().ofClass("foe").variable("rank", 1);
    boxes("rats", 2).hidden().ofClass("foe").variable("rank", 2);
    global("hits", 0);
  }
  void spawnOnKey(std::string_view attributes, Value test = "") {
    first().key("s", element("spawn", attributes, when(test) + inc("hits", "it.rank")));
  }
};

TEST_F(ByClass, ASpawnTakesThePoolsInOrderUntilNoneIsFree) {
  spawnOnKey("class='foe'");
  after("tap s; tap s; tap s", "remaining(bats) == 2; remaining(rats) == 1; hits == 4");
  after("tap s; tap s", "hits == 6");
}

TEST_F(ByClass, ASpawnTakesOnlyThoseThatPassItsTest) {
  spawnOnKey("class='foe'", "it.rank == 2");
  after("tap s; tap s; tap s", "remaining(bats) == 0; remaining(rats) == 2");
}

TEST_F(ByClass, TheTestSeesAnObjectAsItWasLeft) {
  spawnOnKey("object='bats'", "it.rank == 5");
  after("set bats.2.rank 5; tap s", "bats.1.alive == 0; bats.2.alive == 1; hits == 1");
}

TEST_F(ByClass, ARandomSpawnIsEvenAmongThoseThatPass) {
  spawnOnKey("class='foe' pick='random'", "it != bats.1");
  first().key("k", on("die", "bats") + on("die", "rats"));
  for (int round = 0; round < 600; ++round) now().play("tap s; tap k");
  // A third have rank 1 and the rest rank 2: 1000, with a standard deviation of 11.5.
  EXPECT_NEAR(now().value("hits"), 1000, 50);
}

TEST_F(ByClass, AStateShowsEveryGroupOfTheClassAndNoOther) {
  box("owl").ofClass("foe").velocity(1, 0).unshown();
  box("cat").ofClass("pet").velocity(1, 0).unshown();
  boxes("elks", 2).ofClass("foe").velocity(2, 0).unshown();
  edit("</shows>", "<show class='foe'/></shows>");
  after("wait 3", "owl.x == 3; elks.2.x == 6; cat.x == 0");
}

}  // namespace
}  // namespace xge::test
