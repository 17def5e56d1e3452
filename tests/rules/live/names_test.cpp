// Whom a name means: `self`, `other`, `it`, `index` and links.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Whom = Scene;
using Links = Scene;
using OwnWords = Scene;

TEST_F(Whom, SelfIsTheMemberThatRunsAndOtherTheOneThatItTouched) {
  boxes("movers", 2, 0, "index * 50")
      .velocity(10, 0)
      .variable("got", 0)
      .rule("", set("self.got", "other.worth") + inc("other.worth", "self.y"));
  boxes("posts", 2, 15, "index * 50").collides().variable("worth", "index * 7");
  after("wait 1", "movers.1.got == 7; movers.2.got == 14; posts.1.worth == 57; posts.2.worth == 114");
}

TEST_F(Whom, AWordOutsideItsPlaceIsRefused) {
  first().key("a", inc("hits", "self.x"));
  expectRefused("self");
  box("a").rule("edge='all'", inc("hits", "other.x"));
  expectRefused("other");
  box("a").every(1, inc("hits", "it.x"));
  expectRefused("it");
  first().key("a", inc("hits", "index"));
  expectRefused("index");
  box("a").action("act", inc("hits", "other.x")).rule("", trigger("", "act"));
  expectRefused("other");
  box("a").dies(inc("hits", "other.x"));
  expectRefused("other");
  pool("a", 1).arrives(inc("hits", "it.x"));
  expectRefused("it");
}

TEST_F(Whom, IndexCountsMembersAndOtherwiseCellsInObjectOrder) {
  object("wall", grid(2, 3, rectangle(10, 10)))
      .variable("n", "index")
      .variable("place", "self.column * 10 + self.row");
  ObjectText& rows =
      group("rows").sprite(grid(2, 1, rectangle(10, 10))).at(0, "index * 50").variable("n", "index");
  rows.member("top");
  rows.member("low");
  box("one").variable("n", "index");
  expect("wall.1.1.n == 1; wall.1.3.n == 3; wall.2.1.n == 4; wall.2.3.index == 6; wall.2.3.place == 23");
  expect(
      "top.2.1.n == 1; low.1.1.n == 2; low.2.1.column == 2; low.2.1.y == 100; low.2.1.x == 10; one.n == 1");
}

TEST_F(Whom, ACellsStartingValuesReadItsOwnPlace) {
  object("wall", grid(3, 2, rectangle(10, 10)), 100, 50)
      .velocity("self.x / 10", "self.row")
      .variable("home", "self.x + self.y")
      .variable("twice", "self.home * 2");
  expect(
      "wall.1.1.vx == 10; wall.3.2.vx == 12; wall.3.2.vy == 2; wall.3.2.home == 180; wall.2.1.twice == 320");
}

TEST_F(Whom, AStartingValueThatNeedsItselfThroughSelfIsACircle) {
  boxes("a", 2, "self.x + 1");
  expectRefused("cycle");
}

TEST_F(Whom, OneThatLacksAVariableReadsZeroAndTakesNoWrite) {
  box("probe").velocity(100, 0).rule("", inc("hits", "other.hp + 1") + set("other.hp", 9));
  box("bare", 20).collides().variable("mass", 3);
  box("tough", 50).collides().variable("hp", 5);
  after("wait 1", "hits == 7; tough.hp == 9; bare.mass == 3");
}

TEST_F(Whom, AVariableThatNoCandidateHasIsRefused) {
  box("probe").rule("object='bare'", inc("hits", "other.hp"));
  box("bare").collides();
  box("tough").collides().variable("hp", 5);
  expectRefused("hp");
}

TEST_F(Whom, OneThatLacksAModeOrAnActionIsPassedOver) {
  box("probe").velocity(100, 0).rule(
      "", become("hot", "other") + trigger("other", "ring") + inc("trail", "is(other, hot)"));
  box("bare", 20).collides();
  ObjectText& bell = box("bell", 50).collides().action("ring", hit);
  bell.mode("cold");
  bell.mode("hot");
  after("wait 1", "hits == 1; trail == 1; is(bell, hot)");
}

TEST_F(Whom, AnObjectAttributeActsOnAllOfThatNameAndATriggerOnTheFirst) {
  ObjectText& all = boxes("all", 3).velocity(1, 0).action("ring", inc("hits", "index"));
  all.mode("cold");
  all.mode("hot");
  first().key("s", on("stop", "all") + become("hot", "all") + trigger("all", "ring"));
  first().key("d", on("die", "all")).key("r", on("reset", "all.2"));
  after("tap s", "all.1.vx == 0; all.3.vx == 0; remaining(all, is(it, hot)) == 3; hits == 1");
  after("tap d", "remaining(all) == 0");
  after("tap r", "remaining(all) == 1; all.2.x == 1");
}

TEST_F(Whom, AStatesListNeedsAnObjectAndCannotMoveOrFire) {
  for (const std::string& command :
       {std::string("<die/>"), std::string("<stop/>"), std::string("<detach/>"), std::string("<reverse/>"),
        move("up", 1), on("fire", "a"), attach("a")}) {
    box("a");
    first().every(1, command);
    expectRefused(command.substr(0, 4));
  }
}

TEST_F(Links, StartWithNobodyOrTheNamedObject) {
  link("chosen", "b");
  box("a").link("friend", "b").link("foe");
  box("b", 70);
  expect("chosen.x == 70; a.friend.x == 70; a.friend = chosen; a.foe = nobody; a.foe != a.friend; not a.foe");
  EXPECT_EQ(now().world().object(0).links.at(0).object, "b");
}

TEST_F(Links, ThroughNobodyReadsGiveZeroAndCommandsDoNothing) {
  link("lost");
  ObjectText& a = box("a", 30).velocity(1, 0).variable("hp", 5).action("ring", hit).link("next");
  a.mode("cold");
  a.mode("hot");
  a.onKey("k", set("lost.hp", 0) + inc("lost.x") + set("lost.next", "a") + on("die", "lost") +
                   on("stop", "lost") + on("reset", "lost") + become("hot", "lost") +
                   trigger("lost", "ring") + with("object='lost'", hit) + attach("lost") +
                   on("detach", "lost"));
  after("tap k", "a.alive; a.hp == 5; a.x == 31; is(a, cold); hits == 0; not a.next");
  expect(
      "lost.x == 0; lost.hp == 0; lost.alive == 0; lost.width == 0; lost.next.next.hp == 0; lost.index == 0");
  expect(
      "distance(a, lost) == 1e9; distance(lost, a) == 1e9; not touching(lost, a); remaining(lost) == 0; not "
      "is(lost, cold)");
  expectFaults(0);
}

TEST_F(Links, ChainAndAreWrittenThrough) {
  box("a").link("next", "b").onKey("k", inc("self.next.next.hp", 2) + set("self.next.next.next", "self"));
  box("b").link("next", "c");
  box("c").link("next").variable("hp", 5);
  after("tap k", "c.hp == 7; c.next = a; a.next.next.next.next = b");
}

TEST_F(Links, HoldTheDeadAndAreChosenWithIf) {
  link("chosen");
  box("a");
  box("b", 70);
  first()
      .key("k", set("chosen", "if(hits, b, a)") + on("die", "chosen") + hit)
      .key("n", set("chosen", "nobody"));
  after("tap k", "chosen = a; not a.alive; b.alive; if(chosen, 1, 0)");
  after("tap k", "chosen = b; chosen.x == 70; not chosen.alive");
  after("tap n", "not chosen");
}

TEST_F(Links, AreNotNumbers) {
  for (const std::string& command :
       {inc("hits", "chosen + 1"), set("hits", "chosen"), set("chosen", 3), inc("chosen"),
        set("hits", "chosen under a"), set("hits", "chosen == 1"), set("chosen", "if(hits, a, 1)")}) {
    SCOPED_TRACE(command);
    link("chosen");
    box("a");
    first().key("k", command);
    expectRefused("");
  }
}

TEST_F(Links, CannotBeShownOrBeAConditionsObject) {
  link("chosen");
  first().shows("chosen");
  expectRefused("not a link");
  link("chosen");
  first().condition("object='chosen'", "<remaining>0</remaining>");
  expectRefused("not a link");
}

TEST_F(Links, FilterARule) {
  box("probe")
      .velocity(100, 0)
      .link("prey", "posts.2")
      .rule("object='self.prey'", inc("hits", "other.index"));
  boxes("posts", 3, "index * 20").collides();
  after("wait 1", "hits == 2");
}

TEST_F(Links, LetGoOfANewcomerButNotAtAReset) {
  for (const char* verb : {"fire", "release", "spawn", "reset"}) {
    SCOPED_TRACE(verb);
    clear();
    link("chosen", "shot");
    box("gun").link("last", "shot").onKey("k", on("die", "shot") + on(verb, "shot"));
    box("shot");
    after("tap k",
          std::string(verb) == "reset" ? "chosen = shot; gun.last = shot" : "not chosen; not gun.last");
  }
}

TEST_F(Links, DoNotFollowAPoolsPlaceToItsNextUser) {
  link("chosen");
  pool("foes", 1).variable("hp", 3);
  first()
      .key("a", spawn("foes", set("chosen", "it")))
      .key("b", on("die", "foes") + spawn("foes") + inc("chosen.hp"));
  after("tap a", "chosen = foes.1");
  after("tap b", "not chosen; foes.1.hp == 3");
}

TEST_F(Links, AResetPutsBackTheStartingOnes) {
  link("chosen", "b");
  box("a").link("friend", "b").link("foe");
  box("b").hidden();
  first().key("s", spawn("b") + set("a.foe", "b")).key("o", on("reset", "a")).key("r", "<reset/>");
  after("tap s", "not chosen; not a.friend; a.foe = b");
  after("tap o", "not chosen; a.friend = b; not a.foe");
  after("tap r", "chosen = b; a.friend = b");
}

TEST_F(Links, FireAndSpawnFillOwnerAndReleaseDoesNot) {
  boxes("guns", 2).action("shoot", on("fire", "shots") + spawn("shots") + on("release", "shots"));
  pool("shots", 4).link("owner");
  first().key("k", trigger("guns.2", "shoot") + spawn("shots"));
  after("tap k", "shots.1.owner = guns.2; shots.2.owner = guns.2; not shots.3.owner; not shots.4.owner");
}

TEST_F(OwnWords, YieldToGlobals) {
  for (const char* word : {"self", "other", "it", "index", "nobody", "mouse.x", "distance", "remaining", "at",
                           "is", "held", "row"}) {
    SCOPED_TRACE(word);
    clear();
    global(word, 7);
    boxes("a", 2, word).velocity(1, 0).rule("edge='left'", hit).onKey("k", inc(word, word));
    after("tap k", std::string(word) + " == 14; a.2.x == 8");
    EXPECT_FALSE(now().world().usesPointer());
  }
}

TEST_F(OwnWords, YieldToObjects) {
  for (const std::string word : {"self", "other", "it", "mouse", "nobody", "index"}) {
    SCOPED_TRACE(word);
    clear();
    box(word, 70, 100).velocity(1, 0).variable("hp", 5);
    box("a", word + ".x")
        .velocity(10, 0)
        .variable("hp", 1)
        .rule("object='b'", inc(word + ".hp", word + ".y") + on("stop", word));
    box("b", 85).collides().variable("hp", 1);
    after("wait 1", word + ".hp == 105");
    expect(word + ".vx == 0; a.hp == 1; b.hp == 1; a.x == 80");
  }
}

TEST_F(OwnWords, PropertiesYieldToAnObjectsVariables) {
  object("wall", grid(2, 2, rectangle(10, 10)))
      .variable("row", 7)
      .variable("index", 8)
      .variable("column", 9)
      .variable("mirrored", 5)
      .onKey("k", inc("wall.row") + inc("self.mirrored"));
  after("tap k",
        "wall.row == 8; wall.2.2.row == 7; wall.2.2.index == 8; wall.2.2.column == 9; wall.mirrored == 6");
}

TEST_F(OwnWords, AQuestionsNameAsAVariableStandsBesideTheQuestion) {
  global("distance", 2);
  box("a");
  box("b", 30);
  expect("distance * distance(a, b) == 60");
}

TEST_F(OwnWords, ThePointerStartsInTheMiddleAndStaysInTheWindow) {
  box("cursor").every(0, set("self.x", "mouse.x") + set("self.y", "mouse.y"));
  first().key("mouse.left", set("hits", "mouse.x")).key("r", "<reset/>");
  EXPECT_TRUE(now().world().usesPointer());
  after("wait 1", "cursor.x == 200; cursor.y == 150");
  after("point 30 40; hold mouse.left; point 50 60; wait 1", "hits == 30; cursor.x == 50; cursor.y == 60");
  after("point -5 900; wait 1", "cursor.x == 0; cursor.y == 300");
  after("tap r", "mouse.x == 0; mouse.y == 300");
}

TEST_F(OwnWords, ThePointerWakesConditionsAndWhiles) {
  box("button", 10, 10).condition("once='1'", when("at(mouse.x, mouse.y, self)") + hit);
  box("tip").onlyWhile("mouse.x under 100");
  after("wait 3", "hits == 0; not tip.alive");
  after("point 15 15; wait 1", "hits == 1; tip.alive");
}

TEST_F(OwnWords, YieldToMembersAndLeaveClassesAlone) {
  group("pair").sprite(rectangle(10, 10)).at(20, 0).collides().ofClass("other").member("it");
  box("a").velocity(20, 0).rule("class='other' object='it'", inc("hits", "it.x"));
  after("wait 1", "hits == 20");
}

TEST_F(OwnWords, AsAFilterThatNamesNothingOnlyWarn) {
  for (const std::string word : {"other", "it", "nobody"}) {
    clear();
    box("a").rule("object='" + word + "'", hit);
    expectWarning(word);
  }
}

TEST_F(OwnWords, YieldToGlobalsWithDots) {
  global("self.x", 7);
  global("a.row", 8);
  global("other.vx", 9);
  box("a", "self.x", "a.row").onKey("k", inc("hits", "other.vx + self.y"));
  after("tap k", "a.x == 7; hits == 17");
}

TEST_F(Whom, AGridsPositionIsWorkedOutForEachCell) {
  object("wall", grid(2, 2, rectangle(10, 10)), "100 + 5 * (self.row - 1)", "index");
  expect("wall.1.1.x == 100; wall.1.2.x == 105; wall.2.2.x == 115; wall.2.1.y == 3; wall.2.2.y == 14");
}

TEST_F(Whom, AGroupsValuesReadEachMembersOwnSprite) {
  ObjectText& all = group("all").at("100 - self.width", "").variable("area", "self.width * self.y");
  all.member("small").sprite(rectangle(10, 10)).at("", 2);
  all.member("big").sprite(circle(15)).at("", 3);
  expect("small.x == 90; big.x == 70; small.area == 20; big.area == 90");
}

}  // namespace
}  // namespace xge::test
