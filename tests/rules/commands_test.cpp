// Commands, states and conditions.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Commands = Scene;
using Resets = Scene;
using Fire = Scene;
using Release = Scene;
using States = Scene;
using Conditions = Scene;

constexpr const char* goRight = "<move direction='right'>2</move>";
constexpr const char* always = "<remaining>99</remaining>";

/// A game with the command in one place: an 'e'dge rule, an 'o'bject rule, an 'a'ction, an 'i'nput or a
/// 'c'ondition.
bool loadsIn(char place, const std::string& command) {
  GameText game;
  game.global("n", 0);
  ObjectText& a = game.box("a").heading(0).action("once", "<die/>").action("held", goRight);
  game.box("b").hidden();
  if (place == 'e') a.rule("edge='all'", command);
  if (place == 'o') a.rule("", command);
  if (place == 'a') a.action("test", command);
  if (place == 'i') game.first().key("a", command);
  if (place == 'c') game.first().condition("object='a'", always + command);
  return loadGame(game.xml(), "test.xml", *memoryAssets()).game.has_value();
}

TEST_F(Commands, EachStandsWhereItCanMeanSomethingAndElsewhereIsALoadError) {
  // clang-format off
  const std::initializer_list<std::pair<const char*, const char*>> table{
      {"<inc variable='n'/>", "eoaic"}, {"<dec variable='n'/>", "eoaic"}, {"<push state='main'/>", "eoaic"},
      {"<pop/>", "eoaic"}, {"<reset/>", "eoaic"}, {"<reset object='b'/>", "eoaic"},
      {"<die/>", "eoa"}, {"<stop/>", "eoa"}, {"<fire object='b'/>", "eoa"}, {"<release object='b'/>", "eoa"},
      {"<move direction='up'>1</move>", "eoa"}, {"<hop direction='up'>1</hop>", "eoa"},
      {"<bounce/>", "eo"}, {"<stick/>", "eo"}, {"<wrap/>", "e"}, {"<carry/>", "o"},
      {"<accelerate direction='up'>1</accelerate>", "a"}, {"<turn direction='left'>1</turn>", "a"},
      {"<thrust>1</thrust>", "a"},
      {"<trigger object='a' action='once'/>", "eoaic"}, {"<trigger object='a' action='held'/>", "ai"}};
  // clang-format on
  for (const auto& [command, places] : table) {
    std::string found;
    for (const char place : std::string_view("eoaic")) {
      if (loadsIn(place, command)) found += place;
    }
    EXPECT_EQ(found, places) << command;
  }
}

TEST_F(Commands, IncAndDecTakeOneOrAnAmountAndMayPassZero) {
  box("a").variable("n", 1);
  first().key("a", "<inc variable='a.n'/>").key("b", "<dec variable='a.n'/>");
  first().key("c", "<inc variable='a.n'>a.n * 2</inc>").key("d", "<dec variable='a.n'>9.5</dec>");
  after("tap a", "a.n == 2");
  after("tap c", "a.n == 6");
  after("tap d; tap b", "a.n == -4.5");
}

TEST_F(Commands, TheOwnerOfAVariableNeedNotBeShownOrAlive) {
  box("a").hidden().unshown().variable("n", 0);
  box("b", -1).velocity(5, 0).rule("edge='left'", "<inc variable='a.n'>3</inc><dec variable='a.n'/>");
  after("wait 1", "a.n == 2");
}

TEST_F(Commands, DieTurnsCollisionsOffAndKeepsPositionAndVelocity) {
  box("a").velocity(20, 4).rule("", "<die/>");
  box("b", 20).velocity(0, 1).rule("", hit);
  after("wait 3", "a.alive == 0; a.x == 10; a.y == 2; a.vx == 20; a.vy == 4; hits == 1");
}

TEST_F(Commands, StopZeroesVelocityAndAccelerationWhereTheObjectIs) {
  box("a").acceleration(0, 8).rule("", "<stop/>");
  box("pad", 0, 14).collides();
  after("wait 5", "a.y == 4; a.vy == 0; a.ay == 0");
}

TEST_F(Commands, StopForgetsHeldKeysButANewPressWorks) {
  box("a")
      .heading(0)
      .onKey("s", "<stop/>")
      .onKey("d", goRight)
      .onKey("w", "<thrust>1</thrust><turn direction='right'>180</turn>")
      .onKey("e", "<accelerate direction='down'>1</accelerate>");
  after("hold d; hold w; hold e; wait 1; tap s; wait 2", "a.x ~ 2; a.y ~ 2; a.heading == 180");
  after("release d; hold d; wait 1", "a.x ~ 4; a.y ~ 2");
}

TEST_F(Commands, AConditionMayTriggerAnActionThatHoldsNoKey) {
  box("a").action("jump", "<hop direction='right'>5</hop>" + mark(1));
  first().condition("object='a'", std::string(always) + "<trigger object='a' action='jump'/>");
  after("wait 1", "trail == 1; a.x == 0");
  after("wait 1", "trail == 11; a.x == 5");
}

TEST_F(Commands, AnActionChangesTheStateAtOnce) {
  box("a").velocity(1, 0).onKey("p", "<push state='paused'/>").action("back", "<pop/>");
  state("paused").key("p", "<trigger object='a' action='back'/>");
  after("tap p", "state paused; a.x == 0");
  after("tap p", "state main; a.x == 1");
}

TEST_F(Resets, InARuleItRestoresOnlyPositionAndHeadingAndTheObjectMovesOn) {
  box("a", 100)
      .velocity(-8, 0)
      .heading(10)
      .variable("n", 0)
      .onKey("d", "<turn direction='right'>5</turn>")
      .rule("", "<bounce/><inc variable='a.n'/><reset/>");
  box("wall", 88).collides();
  after("tap d", "a.x == 106; a.vx == 8; a.heading == 10; a.n == 1");
}

TEST_F(Resets, InARuleItDoesNotRevive) {
  box("a", -1).velocity(1, 0).rule("edge='left'", "<die/><reset/>");
  after("wait 1", "a.alive == 0");
}

TEST_F(Resets, InAnActionItIsAsInARule) {
  box("a", 100).acceleration(1, 0).onKey("r", "<reset/>");
  box("b").velocity(1, 0);
  after("wait 2; tap r", "a.x == 103; a.vx == 3; b.x == 3");
}

TEST_F(Resets, OfAnObjectOrTheGameRestoreEverythingAboutIt) {
  for (const char* reset : {"<reset object='a'/><reset object='shot'/>", "<reset/>"}) {
    clear();
    box("a", 100, 100)
        .velocity(1, 0)
        .acceleration(0, 2)
        .heading(10)
        .variable("n", 3)
        .rule("object='post'", hit)
        .onKey("d", "<turn direction='right'>5</turn>")
        .onKey("k", "<inc variable='a.n'/><fire object='shot'/><stop/><die/>");
    box("shot", 300).ofClass("projectile");
    box("post", 100, 100).collides();
    first().key("r", reset);
    after("tap d; tap k; set hits 0; tap r",
          "a.alive == 1; a.x == 101; a.y == 102; a.ay == 2; a.heading == 10; a.n == 3");
    expect("hits == 1; shot.alive == 0; shot.x == 300");
  }
}

TEST_F(Resets, RestoreCollisionsThatStartedOff) {
  box("gun").onKey("f", "<fire object='shot'/>");
  box("shot").velocity(0, 1).collides("false").rule("", hit);
  box("post").collides();
  first().key("r", "<reset object='shot'/>");
  after("tap f", "hits == 1");
  after("tap r; wait 1", "hits == 1; shot.alive == 1");
}

TEST_F(Resets, OfAnObjectLeaveTheRestAlone) {
  box("a").velocity(1, 0);
  box("b").velocity(1, 0);
  first().key("p", "<push state='next'/>" + mark(1));
  state("next").shows("a b").key("r", "<reset object='a'/>");
  after("tap p; tap r", "state next; a.x == 1; b.x == 2; trail == 1");
}

TEST_F(Resets, ForgetHopsAndCarry) {
  box("log", -5, 0, 100).velocity(0, 1).collides();
  box("a", -1).onKey("d", "<hop direction='right'>20</hop>").rule("", "<carry/>").rule("edge='left'", hit);
  first().key("r", "<reset object='a'/>");
  after("wait 1; hold d; tap r", "a.x == -1; hits == 0");
}

TEST_F(Resets, AfterOneOfAnObjectAKeyThatIsDownDoesNothingUntilPressedAgain) {
  box("a").velocity(1, 0).onKey("d", goRight);
  first().key("r", "<reset object='a'/>");
  after("hold d; wait 2; tap r; wait 1", "a.x == 2");
  after("release d; wait 1", "a.x == 3");
  after("hold d; wait 1", "a.x == 5");
}

TEST_F(Resets, AFullOneCountsAsAStateChange) {
  box("a").onKey("d", goRight);
  first().key("r", "<reset/>");
  after("hold d; wait 5; tap r; wait 1", "a.x == 4");
}

TEST_F(Resets, AFullOneCollapsesTheStackRestoresGlobalsAndRunsTheCommandsAfterIt) {
  box("a");
  first().key("p", "<push state='one'/><push state='one'/>" + mark(1));
  state("one").condition("object='a'", always + ("<reset/>" + mark(2)) + "<push state='two'/>");
  state("two").key("b", "<pop/>");
  after("tap p", "state two; trail == 2");
  after("tap b", "state main");
}

TEST_F(Resets, OfAnotherObjectWorkInARule) {
  box("a").velocity(20, 0).rule("", "<reset object='far'/>");
  box("b", 15).collides();
  box("far", 0, 100).velocity(8, 0);
  after("wait 1", "far.x == 6");
}

TEST_F(Fire, CentresTheProjectileWithItsTopAtTheShootersTopAndAtItsOwnVelocity) {
  box("gun", 100, 200, 30, 20).velocity(3, 0).onKey("f", "<fire object='shot'/>");
  box("shot", 0, 0, 4, 8).ofClass("projectile").velocity(1, -5);
  after("wait 1", "shot.alive == 0; shot.y == 0");
  after("tap f", "shot.alive == 1; shot.x == 117; shot.y == 195; shot.vx == 1");
}

TEST_F(Fire, WithAHeadingItLeavesTheNoseAtTheLengthOfItsVelocity) {
  box("gun", 100, 200, 20, 40).velocity(0, 7).heading(90).onKey("f", "<fire object='shot'/>");
  box("shot", 0, 0, 4, 8).hidden().velocity(3, -4);
  after("tap f", "shot.vx ~ 5; shot.vy ~ 0; shot.x ~ 133; shot.y ~ 216");
}

TEST_F(Fire, TurnsCollisionsOnAndTakesAProjectileThatHasThemOff) {
  box("gun", 100, 200).onKey("f", "<fire object='shot'/>");
  box("shot").velocity(0, -50).collides("false").rule("", "<die/>");
  box("target", 100, 160).collides();
  after("tap f", "shot.alive == 0; shot.y == 170");
}

TEST_F(Fire, TakesTheFirstFreeMatchAndWithNoneFreeDoesNothing) {
  box("gun", 100, 200).onKey("f", "<fire object='shots'/>");
  object("shots", grid(2, 1, rectangle(10, 10))).ofClass("projectile").velocity(0, -1).onKey("k", "<die/>");
  after("tap f", "shots.1.1.alive == 1; shots.2.1.alive == 0");
  after("tap f; tap f", "shots.1.1.y == 197; shots.2.1.y == 198");
  after("tap k; tap f", "shots.1.1.y == 199; shots.2.1.y == 196");
}

TEST_F(Fire, UsesTheStartingVelocityNotTheLast) {
  box("gun", 100, 200).onKey("f", "<fire object='shot'/>");
  box("shot").hidden().velocity(0, -8).drag(0.5).onKey("k", "<die/>");
  after("tap f; wait 2; tap k; tap f", "shot.vy == -4");
}

TEST_F(Fire, WorksInARule) {
  box("gun").velocity(20, 0).rule("object='post'", "<fire object='shot'/>");
  box("post", 15).collides();
  box("shot").hidden().velocity(0, 8);
  after("wait 1", "shot.alive == 1; shot.x == 5; shot.y == 6");
}

TEST_F(Release, CentresTheFirstOutOfPlayMatchesOnTheCallerAtTheirStartingVelocity) {
  box("rock", 100, 100, 30, 20).onKey("k", "<die/><release object='bits'>2</release>");
  ObjectText& bits = group("bits").sprite(rectangle(4, 6)).at(0, 0).hidden();
  bits.member().velocity(1, 0);
  bits.member().velocity(0, -2);
  bits.member();
  after("tap k", "bits.1.x == 114; bits.1.y == 107; bits.2.x == 113; bits.2.y == 105; bits.3.alive == 0");
  after("tap k", "bits.3.alive == 1; bits.1.x == 115");
}

TEST_F(Release, TheCountIsOneByDefaultAndIsRoundedToNearest) {
  box("rock")
      .onKey("a", "<release object='b'/>")
      .onKey("b", "<release object='b'>1.5</release>")
      .onKey("c", "<release object='b'>0.4</release><release object='b'>-3</release>");
  object("b", grid(4, 1, circle(1))).hidden();
  after("tap c", "b.1.1.alive == 0");
  after("tap a", "b.1.1.alive == 1; b.2.1.alive == 0");
  after("tap b", "b.3.1.alive == 1; b.4.1.alive == 0");
}

TEST_F(Release, TakesDeadOnesButNeverTheCallerNorOneInPlay) {
  ObjectText& g = group("g")
                      .sprite(rectangle(10, 10))
                      .onKey("k", "<die/><release object='g'>9</release>")
                      .rule("edge='left'", "<die/>");
  g.member().at(100, 100);
  g.member().at(200, 200);
  g.member().at(-5, 0).velocity(1, 0);
  box("gun").onKey("r", "<release object='off'/>");
  box("off", 300).collides("false");
  after("wait 1; tap k; tap r", "g.1.alive == 0; g.2.x == 200; g.3.alive == 1; g.3.x == 102; off.x == 300");
}

TEST_F(Release, DuringTheMoveTheyTravelForTheRestOfItAndCollideFromTheNextFrame) {
  box("rock").velocity(20, 0).rule("", "<die/><release object='bit'/>");
  box("wall", 15, 0, 50).collides();
  box("bit").velocity(8, 0).hidden().collides("false").rule("", hit);
  after("wait 1", "bit.x == 11; hits == 0");
  after("wait 1", "hits == 1");
}

TEST_F(Release, AtAnEdgeTheyCollideInTheSameFrame) {
  box("rock", -1).velocity(1, 0).rule("edge='left'", "<die/><release object='bit'/>");
  box("wall", 12).collides();
  box("bit").velocity(8, 0).hidden().rule("", hit);
  after("wait 1", "bit.x == 7; hits == 1");
}

TEST_F(States, FormAStackWhoseFirstIsNeverPopped) {
  box("a");
  first().key("p", "<push state='one'/>").key("b", "<pop/>");
  state("one").key("p", "<push state='two'/>").key("b", "<pop/>");
  state("two").key("b", "<pop/>");
  expect("state main");
  after("tap p; tap p", "state two");
  after("tap b", "state one");
  after("tap b; tap b; tap p", "state one");
}

TEST_F(States, OnlyTheTopIsDrawnAndPlayedAndPushAndPopResetNothing) {
  box("a", 0, 0, 1, 1).velocity(1, 0);
  object("sign", rectangle(1, 1, "color.red")).unshown();
  first()
      .key("p", "<push state='paused'/>")
      .key("h", mark(1))
      .condition("object='a'", std::string(always) + hit);
  state("paused").shows("sign").key("p", "<pop/>");
  after("wait 2; tap p; tap h", "a.x == 2; hits == 2; trail == 0");
  expectPixels(0, 0, "r...");
  after("tap p", "a.x == 3");
  expectPixels(0, 0, "...*");
}

TEST_F(States, AnObjectShownTwicePlaysOnce) {
  object("g", grid(2, 1, circle(5))).velocity(1, 0);
  first().shows("g g.1.1");
  after("wait 1", "g.1.1.x == 1");
}

TEST_F(States, ARuleMayPop) {
  box("a", -1).velocity(2, 0).unshown().rule("edge='left'", "<pop/>");
  first().key("p", "<push state='play'/>");
  state("play").shows("a");
  after("tap p", "state main; a.x == 1");
}

TEST_F(Conditions, AtleastFiresWhenAnyMatchHasReachedTheThreshold) {
  box("a").ofClass("paddle").variable("score", 0);
  box("bare").ofClass("paddle");
  box("b").ofClass("paddle").variable("score", 299);
  box("c").variable("score", 999);
  first().condition("class='paddle' variable='score'", std::string("<atleast>100 * 3</atleast>") + hit);
  after("wait 1", "hits == 0");
  after("set b.score 300; wait 1", "hits == 1");
  after("set a.score 301; wait 1", "hits == 2");
}

TEST_F(Conditions, AtmostFiresAtOrBelowAndReadsDeadAndUnshownObjects) {
  object("g", grid(2, 1, circle(1))).hidden().unshown().variable("lives", 1);
  first().condition("object='g' variable='lives'", std::string("<atmost>0</atmost>") + hit);
  after("wait 1", "hits == 0");
  after("set g.2.1.lives 0; wait 1; set g.2.1.lives -1; wait 1", "hits == 2");
}

TEST_F(Conditions, ClassAndObjectAreBothOptionalAndCombineWithAnd) {
  box("a").ofClass("red").variable("n", 0);
  box("b").ofClass("red").variable("n", 1);
  first().condition("class='red' object='a' variable='n'", "<atleast>1</atleast>" + mark(1));
  first().condition("variable='n'", "<atleast>1</atleast>" + mark(2));
  after("wait 1; set a.n 1; wait 1", "trail == 21");
}

TEST_F(Conditions, RemainingFiresWhenNoMoreThanThatManyAreInPlayShownOrNot) {
  box("a").ofClass("foe").onKey("a", "<die/>");
  box("b").ofClass("foe").unshown();
  box("c").ofClass("foe").hidden();
  first().condition("class='foe'", "<remaining>0</remaining>" + mark(9));
  first().condition("class='foe'", "<remaining>1</remaining>" + mark(1));
  after("wait 1", "trail == 0");
  after("tap a", "trail == 1");
}

TEST_F(Conditions, RemainingMayWatchOneCell) {
  object("g", grid(2, 1, circle(1))).onKey("k", "<die/>");
  first().condition("object='g.2.1'", "<remaining>0</remaining>" + mark(2));
  first().condition("object='g.1.1'", "<remaining>0</remaining>" + mark(1));
  after("wait 1; tap k", "trail == 1");
}

TEST_F(Conditions, TheFirstThatHoldsRunsAndTheRestWaitForTheNextFrame) {
  box("a").variable("n", 2);
  first().condition("variable='n'", "<atleast>1</atleast><dec variable='a.n'/>" + mark(1));
  first().condition("object='a'", always + mark(2));
  after("wait 4", "trail == 1122");
}

TEST_F(Conditions, ThoseOfAStateThatAConditionPushesWaitForTheNextFrame) {
  box("a");
  first().condition("object='a'", std::string(always) + "<push state='next'/>");
  state("next").condition("object='a'", std::string(always) + hit);
  after("wait 1", "state next; hits == 0");
}

TEST_F(Conditions, AThresholdIsWorkedOutWhenItIsUsed) {
  box("a").variable("n", 3);
  first().condition("variable='n'", std::string("<atleast>hits + 1</atleast>") + hit);
  after("wait 9", "hits == 3");
}

TEST_F(Conditions, AFilterThatMatchesNothingIsAWarningAndRemainingFiresAtOnce) {
  box("a");
  first().condition("class='ghosts'", std::string("<remaining>0</remaining>") + hit);
  expectWarning("ghosts");
  after("wait 1", "hits == 1");
}

TEST_F(Commands, StartingValuesNeverSeeWrites) {
  box("a", "b.n").velocity("b.n", 0).variable("m", "b.n");
  box("b", 0, 0, "b.n").variable("n", 5);
  first().key("r", "<inc variable='b.n'>50</inc><reset object='a'/>");
  after("tap r", "a.x == 10; a.m == 5; b.width == 5");
}

}  // namespace
}  // namespace xge::test
