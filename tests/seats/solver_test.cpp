#include "seats/stage.hpp"
#include "solve/solving.hpp"
#include "xge/benchmark.hpp"

namespace xge::test {
namespace {

/// To win, the player must swap into `b` and walk it up to a post. A mind fires whatever it drives, once.
class SearchingSeats : public Stage {
public:
  SearchingSeats() {
    box("post", 200, 20).collides();
    a.action("jump", swap("b"));
    b.rule("object='post'", "<goto state='won'/>");
    seat("one", "a", "w=up a=left e=jump");
    mind("brain", "b").every(0, hold("fire"));
    state("won");
  }
};

TEST_F(SearchingSeats, TheSolverWinsByASeatsKeys) {
  expectSolved(now().game(), {{"won"}}, within(2'000'000));
}

TEST_F(SearchingSeats, ThePlayTesterMissesOnlyTheActionsThatNothingHolds) {
  const Exploration found = explore(now().game(), within(200'000));
  EXPECT_TRUE(found.statesNeverReached.empty());
  // They are `right` and `down`, of both bodies.
  EXPECT_EQ(found.rulesNeverRun.size(), 4U) << textOf(found.rulesNeverRun);
}

TEST_F(SearchingSeats, TheRandomPlayerPressesASeatsKeys) {
  RandomPlayer player(now().game(), 1);
  bool hasMoved = false;
  for (int round = 0; round < 20; ++round) {
    player.play(50);
    hasMoved |= player.world().evaluate(player.world().compile("a.x != 100 or b.x != 200")) != 0;
  }
  EXPECT_TRUE(hasMoved);
}

}  // namespace
}  // namespace xge::test
