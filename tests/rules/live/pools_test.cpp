// `<count>`, `<spawn>`, `<arrives>` and `<dies>`.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Count = Scene;
using Spawning = Scene;
using Arriving = Scene;
using Dying = Scene;

TEST_F(Count, MakesThatManyMembersEachWithItsOwnValues) {
  global("lanes", 1.9);
  group("a").sprite(rectangle(10, "10 * index")).at("index * 50", "300 - self.height").count("lanes * 2");
  expectNames("a.1 a.2 a.3");
  expect("a.1.y == 290; a.3.y == 270; a.3.x == 150");
}

TEST_F(Count, OfGridsMakesAGridForEachMember) {
  group("a").sprite(grid("index", 1, rectangle(10, 10))).at(0, "index * 20").count(2);
  expectNames("a.1 a.2.1.1 a.2.2.1");
  expect("a.2.2.1.x == 10; a.2.2.1.y == 40");
}

TEST_F(Count, MustBeAFixedNumberWithinTheLimit) {
  boxes("a", random(1, 5));
  expectRefused("<count>");
  global("n", random(1, 5));
  boxes("a", "n");
  expectRefused("<count>");
  boxes("a", -1);
  expectRefused("<count>");
  boxes("a", "1e12");
  expectRefused("past the limit");
  boxes("a", "index");
  expectRefused("index");
}

TEST_F(Spawning, TakesTheFirstFreeAndRunsNothingWhenThereIsNone) {
  pool("a", 3);
  first().key("k", spawn("a", set("trail", "trail * 10 + it.index"))).key("d", on("die", "a.2"));
  after("tap k; tap k; tap d; tap k; tap k; tap k", "trail == 1223");
}

TEST_F(Spawning, NeverTakesTheCaller) {
  boxes("a", 1).onKey("k", "<die/>" + spawn("a", hit));
  after("tap k", "hits == 0; not a.alive");
}

TEST_F(Spawning, CentresOnTheCallerOnEachAxisThatIsLeftOut) {
  box("gun", 100, 100, 30, 50)
      .onKey("k", spawn("a") + spawn("a", point("position", 7, "") + point("velocity", "", 0)));
  boxes("a", 3, 33, 44).hidden().velocity(1, 2).unshown();
  first().key("s", spawn("a", point("position", "", 9)));
  after("tap k",
        "a.1.x == 110; a.1.y == 120; a.1.vy == 2; a.2.x == 7; a.2.y == 120; a.2.vx == 1; a.2.vy == 0");
  after("tap s", "a.3.x == 33; a.3.y == 9");
}

TEST_F(Spawning, LeavesCollisionsAsTheyStart) {
  pool("on", 1).velocity(1, 0).rule("", mark(1));
  pool("off", 1).velocity(1, 0).collides("false").rule("", mark(2));
  box("wall").collides();
  first().key("k", spawn("on") + spawn("off"));
  after("tap k", "trail == 1");
}

TEST_F(Spawning, ItInThePlaceIsThatOfTheWithRoundIt) {
  boxes("nests", 2, "index * 100");
  pool("eggs", 2).variable("n", 0);
  first().key(
      "k", with("object='nests'",
                spawn("eggs", point("position", "it.x + 1", 0) + set("it.n", "it.x")) + inc("hits", "it.x")));
  after("tap k", "eggs.1.n == 101; eggs.2.n == 201; hits == 300");
}

TEST_F(Spawning, InsideASpawnGivesItBackAfterwards) {
  pool("a", 1).variable("n", 0);
  pool("b", 1).variable("n", 0);
  first().key("k", spawn("a", spawn("b", set("it.n", 2)) + set("it.n", 1)));
  after("tap k", "a.n == 1; b.n == 2");
}

TEST_F(Spawning, InATouchTheNewcomerTravelsForTheRestOfTheFrame) {
  box("a").velocity(100, 0).rule("object='wall'", spawn("sparks", point("velocity", 0, 10)) + "<die/>");
  box("wall", 60).collides();
  pool("sparks", 1).rule("", hit);
  after("wait 1", "sparks.x == 50; sparks.y == 5; hits == 0");
}

/// An object that has been in play for three frames, and has changed all that it can.
struct Restarts : Scene {
  void play(const std::string& restart) {
    clear();
    global("latched", 0, "keep='true'");
    global("rang", 0, "keep='true'");
    ObjectText& a = box("a", 50, 50)
                        .variable("n", 0)
                        .after("4 / 60", inc("rang"))
                        .condition("once='true'", when(1) + inc("latched"));
    a.action("home", "<reset/>").onKey("c", set("self.n", 1) + become("late"));
    a.mode("early");
    a.mode("late");
    box("gun").onKey("k", restart);
    first().key("r", "<reset/>");
    now().play(restart.empty() ? "tap c; wait 2; tap r" : "tap c; wait 2; tap k");
  }
  void expectFresh(std::string_view variables) {
    expect(variables);
    after("wait 2", "is(a, early); latched == 2; rang == 0");
    after("wait 1", "rang == 1");
  }
};

TEST_F(Restarts, SpawnsAndResetsRestoreVariablesAndStartTheRestAgain) {
  for (const std::string& restart : {on("die", "a") + spawn("a"), on("reset", "a"), std::string()}) {
    SCOPED_TRACE(restart);
    play(restart);
    expectFresh("a.n == 0");
  }
}

TEST_F(Restarts, FireAndReleaseLeaveVariablesAndStartTheRestAgain) {
  for (const char* verb : {"fire", "release"}) {
    SCOPED_TRACE(verb);
    play(on("die", "a") + on(verb, "a"));
    expectFresh("a.n == 1");
  }
}

TEST_F(Restarts, AResetOfOnesOwnPlaceStartsNothingAgain) {
  play(trigger("a", "home"));
  expect("a.n == 1; is(a, late); latched == 1; rang == 1");
}

TEST_F(Arriving, RunsOnceForEachNewcomerAfterTheSpawnsCommands) {
  box("gun", 100).onKey("k", spawn("a", mark(9)) + mark(8) + on("fire", "a") + on("release", "a"));
  pool("a", 3).collides().arrives(set("trail", "trail * 10 + index") + inc("hits", "self.x"));
  after("tap k; wait 3", "trail == 91823; hits == 300");
}

TEST_F(Arriving, ForOneThatStartsInPlayComesJustBeforeTheTimers) {
  box("a").every(0, mark(3));
  box("b").arrives(mark(2));
  first().key("k", mark(1));
  expect("trail == 0");
  after("tap k; wait 1", "trail == 1233");
}

TEST_F(Arriving, WaitsUntilTheObjectIsActive) {
  box("a").unshown().arrives(mark(1));
  box("b").onlyWhile("hits").arrives(mark(2));
  first().key("p", "<push state='next'/>");
  state("next").shows("a").key("p", "<pop/>");
  after("wait 3; tap p", "trail == 1");
  after("tap p; tap p; tap p; set hits 1; wait 2", "trail == 12");
}

TEST_F(Arriving, RunsAgainAfterAResetIntoPlay) {
  box("a").arrives(hit);
  box("b").hidden().arrives(mark(1));
  first().key("o", on("reset", "a") + on("reset", "b")).key("r", "<reset/>");
  after("wait 2; tap o; wait 2", "hits == 2; trail == 0");
  after("tap r; wait 2", "hits == 1");
}

TEST_F(Dying, RunsStraightAfterTheDieAndOnlyForTheLiving) {
  box("a").onKey("k", mark(1) + "<die/>" + mark(3) + "<die/>").dies(mark(2) + inc("hits", "self.alive"));
  after("tap k", "trail == 123; hits == 0");
}

TEST_F(Dying, DeathsThatItCausesWaitTheirTurn) {
  box("a").dies(on("die", "b") + on("die", "c") + mark(1));
  box("b").dies(on("die", "d") + mark(2));
  box("c").dies(mark(3));
  box("d").dies(mark(4));
  first().key("k", on("die", "a") + mark(5));
  after("tap k", "trail == 12345");
}

TEST_F(Dying, AChainCanBeOfAnyLength) {
  boxes("a", 1000).dies(hit + with("object='a' pick='first'", on("die", "it")));
  first().key("k", on("die", "a.1"));
  after("tap k", "hits == 1000");
  expectFaults(0);
}

TEST_F(Dying, NothingTakesAPlaceBeforeItsDiesHasRun) {
  boxes("a", 2).variable("n", 0).dies(set("trail", "trail * 10 + self.n") +
                                      spawn("a", inc("hits", "it.index")));
  first().key("k", set("a.1.n", 7) + set("a.2.n", 8) + on("die", "a"));
  after("tap k", "trail == 78; hits == 1");
}

TEST_F(Dying, AResetDoesNotRunIt) {
  pool("a", 1).dies(inc("kept"));
  global("kept", 0, "keep='true'");
  first().key("s", spawn("a")).key("o", on("reset", "a")).key("r", "<reset/>");
  after("tap s; tap o; tap s; tap r", "kept == 0; not a.alive");
}

TEST_F(Dying, AnObjectCanComeBackInItsOwnDies) {
  box("a").velocity(1, 0).onKey("k", "<die/>").dies(hit + on("reset", "self"));
  after("wait 3; tap k; tap k", "hits == 2; a.alive; a.x == 1");
}

TEST_F(Dying, ARockBreaksUpWhereItWasHit) {
  box("rock", 100, 100, 30, 30).rule("", "<die/>").dies(spawn("bits") + spawn("bits"));
  box("shot", 0, 100).velocity(200, 0).collides();
  pool("bits", 4);
  after("wait 1", "remaining(bits) == 2; bits.2.x == 110; bits.2.y == 110");
}

TEST_F(Dying, AChangeOfStateIsMadeInThatFrameWhateverKilledIt) {
  for (const std::string key : {"k", "t", "o", "s"}) {
    SCOPED_TRACE(key);
    clear();
    const std::string kill = on("die", "a");
    box("a").dies("<goto state='over'/>").every(0, kill, "hits = 1").condition("", when("hits = 2") + kill);
    first()
        .condition("", when("hits = 3") + kill)
        .key("k", kill)
        .key("t", set("hits", 1))
        .key("o", set("hits", 2))
        .key("s", set("hits", 3));
    state("over");
    after("tap " + key, "state over");
  }
}

TEST_F(Arriving, AChangeOfStateIsMadeInThatFrameWhenAStatesConditionSpawns) {
  pool("a", 1).arrives("<push state='next'/>");
  first().condition("", when(1) + spawn("a"));
  state("next");
  after("wait 1", "state next");
}

TEST_F(Arriving, AMoveShiftsOnceThoughAKeyBroughtItIn) {
  pool("a", 1).arrives(move("right", 5)).dies(move("down", 7));
  first().key("k", spawn("a")).key("j", on("die", "a"));
  after("hold k; wait 3; hold j; wait 3", "a.x == 5; a.y == 7; a.vx == 0");
}

TEST_F(Spawning, ANewcomerIsNotDrivenByTheKeysOfItsLastLife) {
  box("a").onKey("k", move("right", 1));
  first().key("s", on("die", "a") + spawn("a"));
  after("hold k; wait 3; tap s; wait 2", "a.x == 0");
}

TEST_F(Spawning, ANewcomerInALockstepBlockTurnsWithIt) {
  boxes("a", 70, 100, "index").lockstep().velocity(1, 0).rule("edge='right'", "<bounce/>");
  first().key("k", on("die", "a.70") + spawn("a", point("position", 395, 0)));
  after("wait 2; tap k", "a.1.vx == -1");
}

TEST_F(Count, LikeTakesTheModelsValuesForEachOfItsOwnMembers) {
  boxes("a", 2, "index * 10").variable("n", "self.x + 1");
  group("b").like("a").count(3);
  group("c").like("b").at("", 5);
  expect("b.3.n == 31; c.3.x == 30; c.3.y == 5; remaining(a) == 2");
}

TEST_F(Arriving, AfterAConditionsResetRunsBeforeTheFrameEnds) {
  box("a").arrives(mark(1));
  box("lamp").onlyWhile("trail = 121");
  first().condition("once='true'", when(1) + on("reset", "a") + mark(2));
  after("wait 1", "trail == 121; lamp.alive");
}

TEST_F(Spawning, FindsAPlaceThatIsFreedBehindTheSearchInTheSameFrame) {
  pool("a", 200);
  boxes("caller", 200);
  const std::string fill = "<with object='caller'>" + spawn("a") + "</with>";
  first().key("k", fill + on("die", "a.70") + on("reset", "a.3") + spawn("a", set("trail", "it.index")) +
                       spawn("a", set("hits", "it.index")) + spawn("a", set("hits", "-1")));
  after("tap k", "trail == 3; hits == 70; remaining(a) == 200");
}

}  // namespace
}  // namespace xge::test
