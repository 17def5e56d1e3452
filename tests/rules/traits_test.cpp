// Traits, and `like` with several models.

#include <fmt/format.h>

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Traits = Scene;

TEST_F(Traits, MakeNoObjectAndGiveTheirHeirsAllTheyHave) {
  trait("drawn").ofClass("folk").sprite(rectangle(6, 4));
  trait("left").at(30, "");
  trait("low").at("", 200).velocity(2, 0);
  group("a").like("drawn left low").count(2);
  object("b", rectangle(3, 3), 1, 2).like("drawn low");
  expectNames("a.1 a.2 b");
  after("wait 1", "a.2.x == 32; a.2.y == 200; a.2.width == 6; b.x == 3; b.width == 3; remaining(folk) == 3");
}

TEST_F(Traits, ApplyFromLeftToRightAndTheHeirComesLast) {
  trait("p").variable("u", 1).variable("v", 1).variable("w", 1).every(0, mark(1));
  trait("q").variable("v", 2).variable("w", 2).every(0, mark(2));
  box("a").like("p\n\t q").variable("w", 3).every(0, mark(3));
  box("b").like("q p");
  after("wait 1", "a.u == 1; a.v == 2; a.w == 3; b.v == 1; trail == 12321");
}

TEST_F(Traits, OneReachedTwiceCountsOnceAndUndoesNothing) {
  trait("base").variable("hp", 1).drag(0.5).every(0, mark(1)).condition("", when(1) + hit);
  trait("tough").like("base").variable("hp", 9).drag(0.25).every(0, mark(2));
  trait("middle").like("base").every(0, mark(3));
  trait("quick").like("middle").velocity(8, 0).every(0, mark(4));
  box("a").like("tough quick base");
  after("wait 1", "a.hp == 9; a.vx == 6; trail == 1234; hits == 1");
}

TEST_F(Traits, OneReachedTwiceThroughListsOfModelsCountsOnce) {
  trait("p").collides().rule("", mark(1));
  trait("q").rule("", mark(2));
  trait("r").rule("", mark(3));
  trait("pq").like("p q");
  trait("rqp").like("r q p").rule("", mark(4));
  box("a").velocity(1, 0).like("pq rqp");
  box("mist", 0, 0, 400, 300).collides();
  after("wait 1", "trail == 1234");
}

TEST_F(Traits, ManyWaysToOneModelDoNotMultiplyIt) {
  trait("t0").every(0, hit);
  for (int level = 1; level <= 60; ++level) {
    const std::string below = fmt::format("t{}", level - 1);
    trait(fmt::format("l{}", level)).like(below);
    trait(fmt::format("r{}", level)).like(below);
    trait(fmt::format("t{}", level)).like(fmt::format("l{0} r{0}", level));
  }
  box("a").like("t60");
  after("wait 1", "hits == 1");
}

TEST_F(Traits, AWholeNameWinsOverAList) {
  trait("big").variable("v", 1);
  trait("orc").variable("v", 2);
  trait("big orc").variable("v", 3);
  box("a").like("big orc");
  box("b").like("big  orc");
  expect("a.v == 3; b.v == 2");
}

TEST_F(Traits, AGroupKeepsAnEarlierModelsMembersAndOthersTakeNone) {
  boxes("three", 3);
  boxes("two", 2);
  trait("plain").like("two").variable("v", 7);
  group("a").like("three plain");
  group("b").like("three two");
  box("c").like("plain three");
  expect("remaining(a) == 3; a.3.v == 7; remaining(b) == 2; remaining(c) == 1");
}

TEST_F(Traits, StatesTakeSeveralModelsToo) {
  state("base").every(0, mark(1)).key("k", set("hits", 1));
  state("p").like("base").every(0, mark(2)).key("k", set("hits", 2));
  state("q").like("base").every(0, mark(3));
  first().like("p q");
  after("tap k", "trail == 123; hits == 2");
}

TEST_F(Traits, MapsTakeSeveralModelsToo) {
  const auto tile = [](char character, const char* color) {
    return element("tile", fmt::format("char='{}'", character),
                   "<sprite>" + rectangle(1, 1, color) + "</sprite>");
  };
  map("reds", 1).legend(tile('r', "#ff0000")).rows("r").unshown();
  map("blues", 1).legend(tile('b', "#0000ff")).rows("b").unshown();
  trait("inset").at(20, 10);
  map("both", 1).like("reds blues inset").rows("rb");
  expectPixels(20, 10, "rb");
}

TEST_F(Traits, OneThatNothingIsLikeIsNotCompiled) {
  trait("idle").drag("no.such.name");
  box("a");
  expectNames("a");
}

TEST_F(Traits, AnInkNeedsToSuitOnlyOneHeir) {
  trait("red").ink('r', "#ff0000");
  object("a", bitmap("r*")).like("red");
  box("b", 50, 50).like("red");
  EXPECT_EQ(textOf(loadGame(xml(), "test.xml", *memoryAssets()).diagnostics), "");
  expectPixels(0, 0, "r*");
}

TEST_F(Traits, MergingPastTheLimitIsRefused) {
  std::string all;
  for (int each = 0; each < 3000; ++each) {
    trait(fmt::format("t{}", each)).variable(fmt::format("v{}", each), 0);
    all += fmt::format("t{} ", each);
  }
  box("a").like(all);
  expectRefused("the limit of 2000000 tags");
}

}  // namespace
}  // namespace xge::test
