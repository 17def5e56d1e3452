// A copy has the future of its original, and the hash tells apart worlds whose futures differ.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

struct Hashes : Scene {
  /// The two scripts must lead to different hashes, and `then` to different values of `hits`.
  void expectToldApart(std::string_view one, std::string_view another, std::string_view then) {
    std::vector<std::uint64_t> hashes;
    std::vector<double> futures;
    for (const std::string_view script : {one, another}) {
      restart();
      now().play(script);
      now().play("wait 1");
      hashes.push_back(now().world().hash());
      const World copy = now().world();
      now().play(then);
      futures.push_back(now().value("hits"));
      const std::uint64_t end = now().world().hash();
      restart();
      now().world() = copy;
      now().play(then);
      EXPECT_EQ(now().world().hash(), end) << "the copy went another way";
    }
    EXPECT_NE(futures[0], futures[1]) << "the case shows nothing";
    EXPECT_NE(hashes[0], hashes[1]);
  }
};

TEST_F(Hashes, AnObjectsTimer) {
  box("a").every("5 / 60", hit);
  expectToldApart("wait 1", "wait 2", "wait 2");
}

TEST_F(Hashes, AStatesSpentTimer) {
  first().after(0, hit, "trail");
  expectToldApart("wait 1", "set trail 1; wait 1; set trail 0; set hits 0", "set trail 1; wait 1");
}

TEST_F(Hashes, AMode) {
  ObjectText& a = box("a").onKey("k", become("on")).onKey("j", set("hits", "is(self, on)"));
  a.mode("off");
  a.mode("on");
  expectToldApart("wait 1", "tap k", "tap j");
}

TEST_F(Hashes, AModesDrag) {
  ObjectText& a =
      box("a").onKey("k", become("on")).onKey("j", set("self.vx", 8)).every(0, set("hits", "self.x"));
  a.mode("on").drag("trail");
  expectToldApart("tap k", "set trail 0.5; tap k; set trail 0", "tap j; wait 1");
}

TEST_F(Hashes, WhichLinkHoldsAnObject) {
  link("one");
  link("two");
  box("a", 5);
  first().key("j", set("one", "a")).key("k", set("two", "a")).key("l", set("hits", "one.x"));
  expectToldApart("tap j", "tap k", "tap l");
}

TEST_F(Hashes, TheSequenceOfDraws) {
  first().key("k", set("hits", random(0, 1)));
  expectToldApart("wait 1", "tap k; set hits 0", "tap k");
}

TEST_F(Hashes, ThePointer) {
  first().key("k", set("hits", "mouse.x"));
  expectToldApart("point 1 1", "point 2 1", "tap k");
}

TEST_F(Hashes, AConditionThatHasFired) {
  box("a").onlyWhile("trail").condition("once='true'", when(1) + hit);
  expectToldApart("wait 1", "set trail 1; wait 1; set trail 0; set hits 0", "set trail 1; wait 1");
}

TEST_F(Hashes, ATouchThatLasts) {
  box("a").rule("once='true'", hit).onKey("k", move("right", 1)).onKey("o", "<reset/>");
  box("b").collides();
  expectToldApart("wait 1", "tap k; tap o; set hits 0", "tap k");
}

TEST_F(Hashes, KeptOutOrDead) {
  box("a").onlyWhile("trail").onKey("k", "<die/>").every(0, hit);
  expectToldApart("wait 1", "tap k", "set trail 1; wait 1");
}

TEST_F(Hashes, AnArrivalToCome) {
  box("a").onlyWhile("trail").arrives(hit);
  expectToldApart("wait 1", "set trail 1; wait 1; set trail 0; set hits 0", "set trail 1; wait 1");
}

TEST_F(Hashes, ATie) {
  box("a").onKey("k", attach("b")).onKey("j", move("right", 1));
  box("b").condition("", when(1) + set("hits", "self.x"));
  expectToldApart("wait 1", "tap k", "tap j");
}

TEST_F(Hashes, AGuardedKeyThatWasForgotten) {
  box("a")
      .onKey("k", when("trail") + move("right", 1))
      .onKey("s", "<stop/>")
      .condition("", when(1) + set("hits", "self.x"));
  expectToldApart("hold k", "hold k; tap s", "set trail 1; wait 1");
}

TEST_F(Hashes, HowOftenAPlaceInAPoolWasUsedDoesNotCount) {
  link("last");
  pool("a", 1);
  first().key("k", on("die", "a") + spawn("a", set("last", "it")));
  now().play("tap k; wait 1");
  const std::uint64_t once = now().world().hash();
  now().play("tap k; wait 1");
  EXPECT_EQ(now().world().hash(), once);
}

TEST_F(Hashes, WhichActionAKeyHoldsThroughAWith) {
  box("a")
      .onlyWhile("trail = 2")
      .action("walk", move("right", 1))
      .action("run", move("right", 5))
      .condition("", when(1) + set("hits", "self.x"));
  box("b");
  first().key("k", with("object='b'", when("trail = 0") + trigger("a", "walk")) +
                       with("object='b'", when("trail = 1") + trigger("a", "run")));
  expectToldApart("hold k; wait 1", "set trail 1; hold k; wait 1; set trail 0", "set trail 2; wait 1");
}

}  // namespace
}  // namespace xge::test
