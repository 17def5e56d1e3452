// What live rules show: templates, animations that play once, and mirrored pictures.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

struct Templates : Scene {
  void expectShows(const char* words) {
    GameText plain;
    plain.object("t", label(words));
    EXPECT_TRUE(now().picture().pixels == PlayedGame(gameFromText(plain.xml())).picture().pixels) << words;
  }
};
using Pictures = Scene;

TEST_F(Templates, MixWordsWithNumbersThatAreKeptUpToDate) {
  object("t", textTemplate("Got {hits} of {max(trail, 2) / 4}!"));
  expectShows("Got 0 of 0.5!");
  now().play("set hits -12; set trail 400; wait 1");
  expectShows("Got -12 of 100!");
}

TEST_F(Templates, ShowFormulasQuestionsAndTheirOwnersVariables) {
  formula("level", "hits + 1");
  boxes("foes", 3).unshown();
  object("t", textTemplate("{level}:{remaining(foes)}:{self.n}")).variable("n", 7);
  first().key("k", on("die", "foes.1") + hit);
  expectShows("1:3:7");
  now().play("tap k");
  expectShows("2:2:7");
}

TEST_F(Templates, MayHoldNoNumber) {
  object("t", textTemplate("Ready"));
  expectShows("Ready");
}

TEST_F(Templates, StayCentredAsTheyGrow) {
  object("t", textTemplate("Score {hits}"), "200 - self.width / 2");
  after("set hits 123456; wait 1", "t.x + t.width / 2 == 200");
}

TEST_F(Templates, EachMemberShowsItsOwn) {
  group("t").sprite(textTemplate("{self.n}")).at(0, 0).variable("n", "10^index").count(2);
  object("ten", label("10"));
  object("hundred", label("100"));
  expect("t.1.width == ten.width; t.2.width == hundred.width");
  after("set t.1.n 100; wait 1", "t.1.width == hundred.width");
}

TEST_F(Templates, ABraceMustBeClosedAndFilled) {
  object("t", textTemplate("Score {hits"));
  expectRefused("{");
  object("t", textTemplate("Score {}"));
  expectRefused("braces");
  object("t", textTemplate("{1}{2}{3}{4}{5}{6}{7}{8}{hits}"));
  expectRefused("8");
}

TEST_F(Pictures, AnAnimationThatPlaysOnceStaysOnItsLastUntilItIsBroughtInAgain) {
  object("a", "")
      .sprite(bitmap("*."), "l")
      .sprite(bitmap(".*"), "r")
      .animation("2 / 60", "l r", "once='true'");
  box("gun", 0, 0, 2, 1)
      .unshown()
      .onKey("f", on("die", "a") + on("fire", "a"))
      .onKey("s", on("die", "a") + spawn("a"));
  first().key("o", on("reset", "a"));
  for (const std::string key : {"f", "s", "o"}) {
    SCOPED_TRACE(key);
    for (int frames = 0; frames < 3; ++frames) {
      now().play("wait 3");
      expectPixels(0, 0, ".*");
    }
    now().play("tap " + key);
    expectPixels(0, 0, "*.");
  }
}

TEST_F(Pictures, MirroredFlipsThePictureAndItsPixels) {
  object("a", bitmap("**. *..")).pixel().onKey("k", set("self.mirrored", "not self.mirrored"));
  first().key("o", on("reset", "a"));
  after("tap k", "at(2.5, 1.5, a); not at(0.5, 1.5, a)");
  expectPixels(0, 0, ".** ..*");
  after("tap o", "not a.mirrored");
  expectPixels(0, 0, "**. *..");
}

TEST_F(Pictures, MirroredPixelsAreWhatCollides) {
  object("a", bitmap("*.", 20), 100).pixel().arrives(set("self.mirrored", 1));
  box("b").velocity(7, 0).rule("", "<stick/>");
  after("wait 30", "abs(b.x - 110) atmost 0.5");
}

TEST_F(Templates, DoubledBracesArePlainAndContentHasNoNumbers) {
  object("t", textTemplate("{{hits}} {hits}"));
  expectShows("{hits} 0");
}

TEST_F(Templates, FollowThePointerAndWhatMoves) {
  box("a", 500).velocity(1, 0);
  object("t", textTemplate("{mouse.x} {a.x}"));
  EXPECT_TRUE(now().world().usesPointer());
  now().play("point 7 7; wait 2");
  expectShows("7 502");
}

TEST_F(Templates, OfANewcomerShowWhatItsSpawnWrote) {
  group("t").sprite(textTemplate("+{self.n}")).at(0, 0).hidden().variable("n", 0).count(2);
  first().condition("once='true'", when(1) + spawn("t", set("it.n", 250)));
  now().play("wait 1");
  expectShows("+250");
}

TEST_F(Pictures, ATetherRunsFromItsPointToTheCentreUnderTheObject) {
  box("a", 4, 0, 3, 3).collides().tether("hits", 1, "color.red").onKey("k", "<die/>");
  box("b", 1, 9, 1, 1).velocity(0, -4).rule("", inc("trail") + "<die/>").onlyWhile("self.y over -5");
  expectPixels(0, 0, "....***. rrrr***. ....***.");
  after("set hits 2; wait 5", "trail == 0");
  expectPixels(0, 1, "..rr***.");
  now().play("tap k");
  expectPixels(0, 1, "........");
}

TEST_F(Pictures, ATetherFromFarOutsideIsDrawnWithinTheWindow) {
  box("a", 4, 0, 3, 3).tether("-1e300", 1, "color.red", 3);
  expectPixels(0, 0, "rrrr***. rrrr***. rrrr***. ........");
}

TEST_F(Pictures, AnotherStatesObjectsAreDrawnAndDoNotPlay) {
  box("a", 0, 0, 1, 1).velocity(1, 0).every(0, hit);
  box("hidden", 1, 0, 1, 1).hidden();
  box("sign", 3, 0, 1, 1).unshown();
  first().key("p", "<push state='paused'/>");
  state("paused").showsState("main").shows("sign").key("p", "<pop/>");
  after("wait 2; tap p; wait 5", "a.x == 2; hits == 2; not at(2, 0, a)");
  expectPixels(0, 0, "..**.");
  after("tap p; wait 1", "a.x == 4");
  expectPixels(0, 0, "....*");
}

}  // namespace
}  // namespace xge::test
