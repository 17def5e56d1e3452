#include "seats/stage.hpp"

namespace xge::test {
namespace {

class SeatKeys : public Stage {
public:
  ObjectText& one = seat("one", "a", "a=left d=right f=fire e=dash");
  ObjectText& two = seat("two", "b", "j=left l=right");

  SeatKeys() {
    global("hits", 0);
    b.action("dash", move("right", 5));
  }
};

TEST_F(SeatKeys, EachWorksItsOwnBody) {
  after("hold d; hold j; hold f; wait 5; release d; wait 5",
        "a.x == 105; b.x == 190; a.shots == 1; b.shots == 0");
}

TEST_F(SeatKeys, ABodyThatLacksTheActionDoesNothing) { after("hold e; wait 5", "a.x == 100; b.x == 200"); }

TEST_F(SeatKeys, TheGameListsThem) {
  const Game& game = now().game();
  ASSERT_EQ(game.seats().size(), 2U);
  EXPECT_EQ(game.seats()[1].name, "two");
  EXPECT_EQ(nameOf(game.seats()[1].keys.at(1).control), "l");
  EXPECT_EQ(game.seats()[1].keys.at(1).action, "right");
  EXPECT_EQ(game.states()[0].keys.at(0).effect, "one left");
  EXPECT_NE(game.describe(0).find("seat two body=b\n  key j: left\n  key l: right\n"), std::string::npos);
}

TEST_F(SeatKeys, LastThroughAPauseWithNoSecondPress) {
  addPause();
  after("hold d; hold f; wait 2; tap p; wait 9", "state paused; a.x == 102");
  after("tap p; wait 2", "a.x == 105; a.shots == 1");
}

TEST_F(SeatKeys, FollowWhatHappenedInThePause) {
  addPause();
  after("hold d; wait 2; tap p; release d; hold j; hold f; wait 1; tap p",
        "a.x == 102; b.x == 199; a.shots == 0");
}

TEST_F(SeatKeys, DoNothingInAStateThatDoesNotShowTheSeat) {
  first().key("n", "<push state='other'/>");
  state("other").shows("a b two").key("n", "<pop/>");
  after("hold d; hold l; wait 2; tap n; wait 2; tap f", "a.x == 102; b.x == 206; a.shots == 0");
  after("tap n", "a.x == 103");
}

TEST_F(SeatKeys, RunBeforeAStatesInputForTheSameKey) {
  first().key("f", set("hits", "a.shots * 10"));
  after("tap f", "hits == 10");
}

TEST_F(SeatKeys, OneThatGoesDownWhileTheBodyIsAwayHoldsOnlyItsMoves) {
  global("here", 0);
  a.onlyWhile("here");
  after("hold d; hold f; wait 3; set here 1; wait 2", "a.x == 102; a.shots == 0");
}

TEST_F(SeatKeys, ADeadBodyDoesNothingAndKeepsItsSeat) {
  first().key("k", on("die", "a")).key("r", on("reset", "a"));
  after("tap k; tap f", "a.shots == 0; (a.seat == one) == 1");
  after("tap r; hold d; wait 2", "a.x == 102");
}

TEST_F(SeatKeys, StopAndGoOnWithTheSeatsWhile) {
  global("here", 1);
  one.onlyWhile("here");
  after("hold d; wait 2; set here 0; wait 2; tap f", "a.x == 102; a.shots == 0; (a.seat == one) == 1");
  after("hold f; wait 1; set here 1; wait 3", "a.x == 105; a.shots == 0");
}

TEST_F(SeatKeys, ASeatThatLeavesLetsGoOfNothingThatTheStateHolds) {
  global("here", 1);
  one.onlyWhile("here");
  first().key("s", trigger("a", "down"));
  after("hold s; hold d; wait 2; set here 0; wait 2; set here 1; wait 1", "a.y == 105; a.x == 103");
}

TEST_F(SeatKeys, GoOverToABodyThatIsSet) {
  body("c", 300, 100);
  first().key("n", set("one.body", "c"));
  after("hold d; hold f; wait 2; tap n; wait 2", "a.x == 102; c.x == 303; c.shots == 0");
  after("release d; wait 2", "c.x == 303");
}

TEST_F(SeatKeys, TakeHoldAgainAfterAFullReset) {
  first().key("n", swap("a", "b")).key("r", "<reset/>");
  after("hold d; tap n; wait 2; tap r; wait 1", "a.x == 102; b.x == 200; (a.seat == one) == 1");
}

TEST_F(SeatKeys, ANewStateAndANewBodyAtOnceFitInTheRoomForHolds) {
  box("c", 50, 50).action("dash", move("right", 1));
  box("d", 50, 80).action("sink", move("down", 1));
  first().key("q", trigger("c", "dash")).key("n", "<goto state='other'/>" + set("one.body", "c"));
  first().key("s", trigger("d", "sink"));
  state("other").shows("c d one").key("s", trigger("d", "sink"));
  after("hold q; hold e; hold s; wait 1; tap n; wait 1", "c.x == 53; d.y == 83; d.x == 50");
}

using Players = SeatKeys;

TEST_F(Players, WorkOnlyTheirOwnKeys) {
  after("seat two; hold d; hold l; wait 2", "a.x == 100; b.x == 202");
  after("seat one; release l; hold d; wait 2", "a.x == 102; b.x == 204");
  after("seat local; release l; release d; wait 2", "a.x == 102; b.x == 204");
}

TEST_F(Players, UseTheInputsThatAllowThem) {
  first().key("x", inc("hits", 1)).key("y", inc("hits", 10)).key("z", inc("hits", 100));
  allow("y", "two");
  allow("z", "all");
  after("seat one; tap x; tap y; tap z", "hits == 101");
  after("seat two; tap x; tap y; tap z", "hits == 211");
  after("tap x; tap y; tap z", "hits == 322");
}

TEST_F(Players, CanLetGoOfAKeyInAStateThatDoesNotAllowIt) {
  addPause();
  allow("p", "all");
  after("seat two; tap p; tap p", "state paused");
  after("seat one; tap p", "state main");
}

TEST_F(Players, CanOnlyTapAnothersKeyAndOnlyWhereThatSeatDoesNotShow) {
  first().key("n", "<push state='menu'/>").key("d", inc("hits"));
  state("menu").key("a", "<pop/>");
  allow("d", "all");
  allow("a", "all");
  after("seat two; tap d", "hits == 0");
  after("tap n; seat two; hold a; wait 5", "state main; a.x == 100");
}

TEST_F(Players, PastTheLastSeatWorkNothing) {
  first().key("z", inc("hits"));
  allow("z", "all");
  for (const int seat : {3, 17, 40, 255}) {
    const auto from = static_cast<std::uint8_t>(seat);
    now().stepper().step(now().world(),
                         std::vector<Input>{{findControl("z").value(), 1, from}, {pointerX, 5, from}});
  }
  now().expect("hits == 0; one.mouse.x == 200; two.mouse.x == 200; mouse.x == 200");
}

TEST_F(Players, HaveAPointerEach) {
  after("seat two; point 10 20; wait 1",
        "two.mouse.x == 10; b.seat.mouse.y == 20; one.mouse.x == 200; mouse.x == 200");
  after("seat one; point 900 -1; wait 1",
        "one.mouse.x == 400; mouse.x == 400; mouse.y == 0; two.mouse.x == 10");
  after("point 5 6; wait 1", "one.mouse.x == 5; two.mouse.y == 6; mouse.x == 5");
}

TEST_F(Players, ChangeTheHashByAPointerThatTheGameReads) {
  two.every(1, set("hits", "self.mouse.x"));
  now().play("wait 1");
  const std::uint64_t unmoved = now().world().hash();
  restart();
  now().play("seat two; point 1 1; wait 1");
  EXPECT_NE(now().world().hash(), unmoved);
}

}  // namespace
}  // namespace xge::test
