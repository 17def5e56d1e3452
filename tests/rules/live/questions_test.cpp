// Questions and formulas.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Questions = Scene;
using Formulas = Scene;

TEST_F(Questions, RemainingCountsThoseInPlayShownOrNot) {
  boxes("near", 3, "index * 10").ofClass("foe");
  boxes("far", 70, "index * 10").ofClass("foe").unshown();
  pool("spare", 2).ofClass("foe");
  box("barred").ofClass("foe").onlyWhile(0);
  first().key("k", on("die", "near.2"));
  expect(
      "remaining(near) == 3; remaining(foe) == 73; remaining(foe, it.x over 15) == 71; remaining(near.2) == "
      "1");
  after("tap k", "remaining(near) == 2; remaining(foe, it.index == 2) + 0 == 1; remaining(near.2) == 0");
}

TEST_F(Questions, ANameIsAnObjectBeforeItIsAClass) {
  box("foe");
  boxes("many", 3).ofClass("foe");
  expect("remaining(foe) == 1");
}

TEST_F(Questions, ATestInsideATestHasItsOwnIt) {
  boxes("a", 3, "index * 10");
  boxes("b", 4, "index * 100")
      .onKey(
          "k",
          set("hits",
              "remaining(a, remaining(b, it.x over self.x) = it.index) * 10 + remaining(a, it.x over 10)"));
  after("tap k", "hits == 12");
}

TEST_F(Questions, TouchingIsOverlapOrFlushAlongASide) {
  box("a", 100, 100);
  box("over", 105, 105);
  box("flush", 110, 95);
  box("corner", 110, 110);
  box("apart", 110.01, 100);
  box("unshown", 100, 100).unshown();
  box("hidden", 100, 100).hidden();
  expect("touching(a, over); touching(flush, a); not touching(a, corner); not touching(a, apart)");
  expect("not touching(a, unshown); not touching(hidden, a); not touching(a, a)");
}

TEST_F(Questions, TouchingWithinAGroupNeedsTwoMembers) {
  boxes("close", 2, "index * 10");
  boxes("loose", 2, "index * 11", 50);
  expect("touching(close, close); not touching(loose, loose)");
}

TEST_F(Questions, SelfTouchesEvenOutOfPlay) {
  box("pad");
  box("lamp").onlyWhile("touching(self, pad)");
  box("bomb").onKey("k", "<die/>").dies(set("hits", "touching(self, pad)"));
  after("tap k", "lamp.alive; hits == 1");
}

TEST_F(Questions, CirclesAndPixelsCountWhereCollisionsUseThem) {
  ball("disc", 0, 0, 50);
  box("nook");
  object("hollow", bitmap("*. ..", 50), 200, 0).pixel();
  object("plain", bitmap("*. ..", 50), 200, 0);
  box("inside", 270, 70);
  expect("not touching(disc, nook); not at(5, 5, disc); at(50, 5, disc)");
  expect("not touching(hollow, inside); touching(plain, inside)");
  expect("at(249.5, 49.5, hollow); not at(250, 10, hollow); at(250, 10, plain)");
}

TEST_F(Questions, ABoxCoversItsLeftAndTopSidesOnly) {
  box("a", 100, 50).ofClass("wall");
  box("b", 200, 50).ofClass("wall").unshown();
  expect(
      "at(100, 50, a); at(109.9, 59.9, wall); not at(110, 55, a); not at(105, 60, a); not at(205, 55, wall)");
}

TEST_F(Questions, IsAsksAnyOfSeveralThatIsInPlay) {
  ObjectText& bugs = boxes("bugs", 2);
  bugs.mode("calm");
  bugs.mode("angry");
  first().key("a", become("angry", "bugs.2")).key("d", on("die", "bugs.2"));
  after("tap a", "is(bugs, angry); is(bugs, calm); not is(bugs.1, angry)");
  after("tap d", "not is(bugs, angry); is(bugs.2, angry)");
}

TEST_F(Questions, HeldIsTrueWhileAnyKeyOfTheActionIsDown) {
  box("a").action("charge", "").every(0, hit, "held(charge)");
  first().key("j k", trigger("a", "charge"));
  after("hold j; wait 3", "hits == 3");
  after("hold k; release j; wait 2", "hits == 5");
  after("release k; wait 2", "hits == 5");
}

TEST_F(Questions, HeldFollowsTheKeysMeaningInEachState) {
  box("a").onKey("j", "").every(0, hit, "held(j)");
  first().key("p", "<push state='other'/>");
  state("other").shows("a").key("p", "<pop/>");
  after("hold j; wait 1; tap p; wait 2", "hits == 1");
  after("tap p", "hits == 2");
}

TEST_F(Questions, HeldWakesAConditionAndAWhile) {
  box("a")
      .onKey("j", "")
      .condition("once='1'", when("held(j)") + hit)
      .condition("once='1'", when("not held(j)") + mark(1));
  box("flame").onKey("k", "").onlyWhile("held(k)");
  after("wait 3; hold j; wait 3", "hits == 1; trail == 1");
  after("release j; wait 1", "trail == 11; not flame.alive");
  after("hold k; wait 1", "flame.alive");
  after("release k; wait 1", "not flame.alive");
}

TEST_F(Questions, DistanceAndBearingGoBetweenCentresToTheNearestActive) {
  box("me", 100, 100, 20, 20).ofClass("thing");
  box("far", 105, 5).ofClass("thing");
  box("near", 135, 145).ofClass("thing");
  box("ghost", 106, 105).ofClass("thing").unshown();
  box("west", 5, 105);
  expect("distance(me, thing) == 50; bearing(me, far) == 0; bearing(far, me) ~ 180; bearing(me, west) ~ 270");
  expect("bearing(west, me) ~ 90; bearing(me, thing) ~ 180 - atan2(3, 4) * 180 / pi");
  expect(
      "distance(me, ghost) == 1e9; bearing(me, ghost) == 0; sees(me, ghost) == 0; distance(me, me) == 1e9");
}

TEST_F(Questions, OfSeveralTheFirstInPlayAsks) {
  boxes("a", 3, "index * 100");
  box("b");
  first().key("k", on("die", "a.1"));
  expect("distance(a, b) == 100");
  after("tap k", "distance(a, b) == 200");
}

TEST_F(Questions, OnlyAnActiveSolidWithCollisionsOnBlocksSight) {
  box("eye", 0, 100).rule("class='wall'", "<stick/>");
  box("prey", 300, 100).ofClass("wall").collides();
  box("mist", 50, 100).collides();
  box("off", 70, 100).ofClass("wall").collides("false");
  box("away", 90, 100).ofClass("wall").collides().unshown();
  box("door", 150, 50, 1, 100).ofClass("wall").collides().onlyWhile("hits");
  expect("sees(eye, prey)");
  after("set hits 1; wait 1", "not sees(eye, prey); not sees(prey, eye); sees(eye, mist)");
}

TEST_F(Questions, AStartingValueCannotAsk) {
  box("a");
  box("b", "remaining(a)");
  expectRefused("ask a question");
  formula("left", "remaining(a)");
  box("a");
  box("b", "left");
  expectRefused("ask a question");
}

TEST_F(Questions, InATouchTheySeeTheMomentOfTheTouch) {
  box("a").velocity(100, 0).rule(
      "", set("hits", "distance(self, other)") + set("trail", "touching(self, other) + at(45, 5, a)"));
  box("b", 50).collides();
  after("wait 1", "hits == 10; trail == 2");
}

TEST_F(Questions, AndAndOrLeaveOutARightSideThatCannotMatter) {
  formula("die", random(0, 1));
  first().key("a", set("hits", "(trail and die) + (not trail or die)"));
  first().key("b", set("hits", "die"));
  now().play("tap b");
  const double firstDraw = now().value("hits");
  restart();
  after("tap a", "hits == 1");
  now().play("tap b");
  EXPECT_EQ(now().value("hits"), firstDraw);
}

TEST_F(Formulas, AreWorkedOutAtEachRead) {
  formula("twice", "once * 2");
  formula("once", "hits + 1");
  first().key("k", inc("hits", "twice") + inc("hits", "twice"));
  after("tap k", "hits == 8; twice == 18");
}

TEST_F(Formulas, SelfIsTheOwnerWhoeverReads) {
  boxes("posts", 2, "index * 20").collides().formula("right", "self.x + self.width");
  box("wide", 70, 0, 30).collides().formula("right", "1000");
  box("probe").velocity(200, 0).rule("", inc("hits", "other.right"));
  after("wait 1", "posts.2.right == 50; hits == 1080");
}

TEST_F(Formulas, InAStartingValueReadStartingValues) {
  formula("gap", "hits + 10");
  boxes("a", 2, "self.place").formula("place", "index * gap");
  first().key("r", on("reset", "a"));
  after("set hits 5; tap r", "a.2.x == 20; a.2.place == 30");
}

TEST_F(Formulas, WakeConditionsWhenWhatTheyReadMoves) {
  formula("far", "a.x over 25");
  box("a").velocity(10, 0);
  box("lamp").onlyWhile("far");
  first().condition("", when("far") + hit);
  after("wait 2", "hits == 0; not lamp.alive");
  after("wait 1", "hits == 1; lamp.alive");
}

TEST_F(Formulas, CannotBeWrittenOrReadEachOtherInACircle) {
  formula("level", 1);
  first().key("k", set("level", 2));
  expectRefused("level");
  formula("hen", "egg");
  formula("egg", "hen");
  expectRefused("egg");
  box("a").formula("f", "self.f + 1");
  expectRefused("cycle");
}

TEST_F(Formulas, WithARandomDrawAtEachRead) {
  formula("die", random(1, 7));
  first().every(0, inc("hits", "die != die") + set("trail", "max(trail, floor(die))"));
  after("wait 200", "hits == 200; trail == 6");
}

TEST_F(Formulas, OneThatIsNotFiniteCountsAsZeroWithOneWarning) {
  formula("ratio", "1 / trail");
  box("a", 30).every(0, set("self.x", "ratio") + set("hits", "ratio"));
  after("wait 3", "a.x == 0; hits == 0");
  EXPECT_TRUE(now().stepper().hasFaults());
}

TEST_F(Questions, FlushWithDrawnPixelsIsTouching) {
  object("hollow", bitmap("*. ..", 50), 200, 0).pixel();
  box("beside", 250, 10);
  box("apart", 251, 10);
  expect("touching(hollow, beside); touching(beside, hollow); not touching(hollow, apart)");
}

TEST_F(Formulas, AChoiceWorksOutOnlyTheSideThatItGives) {
  formula("ratio", "1 / trail");
  first().every(0, set("hits", "(trail ? ratio : 5) + if(not trail, 2, ratio)"));
  after("wait 1", "hits == 7");
  expectFaults(0);
}

using LargeGroups = Scene;

TEST_F(LargeGroups, EveryMemberCanAskAboutAllTheOthers) {
  // Asked one by one, these would pass the limit on a frame's tests. Only the last two cells are apart.
  object("a", grid(20'000, 1, rectangle(1, 1)))
      .condition("", "<when>touching(self, a) and at(self.x, 0, a) and remaining(a) over 1</when>" +
                         std::string(hit));
  first().key("k", on("die", "a.19999.1"));
  after("tap k", "hits == 19998");
  expectFaults(0);
}

TEST_F(LargeGroups, AnswersFollowWhatTheAskersChange) {
  boxes("a", 300, "index * 20", 0);
  box("probe");
  // Each turn asks often enough to file the group, and then moves or kills one of it.
  const std::string ask = "<with object='a'><when>at(5, 105, a)</when>" + std::string(hit) + "</with>";
  first().key("k", ask + set("a.7.x", "0") + set("a.7.y", "100") + ask + set("trail", "remaining(a)") +
                       on("die", "a.7") + ask + "<inc variable='trail'>remaining(a)</inc>");
  after("tap k", "hits == 300; trail == 599");
}

TEST_F(LargeGroups, ACountIsTakenAgainAfterEachDeath) {
  boxes("a", 10).condition("", "<when>remaining(a) over 4</when><die/>");
  after("wait 1", "remaining(a) == 4");
}

}  // namespace
}  // namespace xge::test
