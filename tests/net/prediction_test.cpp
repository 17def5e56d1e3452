#include "net/prediction.hpp"

#include "net/at_a_match.hpp"
#include "net/match.hpp"
#include "support/seated_text.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `a` starts at 0 and `b` at 100. A bell rings as `a` reaches x = 3, and whenever `b` fires.
Game twoSeats() {
  SeatedText text;
  text.body("a", 0, 0).variable("rung", 0).every(0, "<play sound='bell' />" + set("self.rung", 1),
                                                 "self.x atleast 3 and not self.rung");
  text.body("b", 100, 0).action("ring", "<play sound='bell' />");
  text.seat("one", "a", "d=right");
  text.seat("two", "b", "right=right up=ring");
  text.edit("<objects>", "<sounds><sound name='bell'><note pitch='A4'>0.1</note></sound></sounds><objects>");
  LoadResult loaded = loadGame(text.xml(), "two.xml", *memoryAssets({}));
  if (!loaded.game) throw Error(loaded.diagnostics);
  return std::move(*loaded.game);
}

/// The first seat's view, with the test as the network.
class Predicting : public testing::Test {
public:
  void give(Input key) { own.give({&key, 1}); }
  void sendKeys() { match.hear(1, own.keysAfter(match.keysHeard(1))); }
  void otherGives(Input key) {
    match.hear(
        2, {.first = match.keysHeard(2), .keys = {{0, key.control, static_cast<std::uint16_t>(key.value)}}});
  }
  void serveUpTo(std::uint64_t frame) {
    while (match.log().frame() < frame) match.step();
  }
  void hearFrames() {
    own.hear(match.log().framesAfter(own.heardFrame()));
    own.showFrame(own.shownFrame());
  }

  Game game = twoSeats();
  net::Match match{game, 1};
  net::Prediction own{match.world(), 0, 0, 1, 60};
};

TEST_F(Predicting, OwnKeysActAtOnceAndARightGuessIsNotRolledBack) {
  give(down("d"));
  own.showFrame(10);
  EXPECT_EQ(valueIn(own.shown(), "a.x"), 10);
  EXPECT_EQ(own.confirmed().frame(), 0U);
  sendKeys();
  serveUpTo(10);
  hearFrames();
  EXPECT_EQ(own.rollbacks(), 0U);
  EXPECT_EQ(own.shown().hash(), match.world().hash());
}

TEST_F(Predicting, AnotherPlayersKeyRollsBackAndIsTakenToStayDown) {
  give(down("d"));
  own.showFrame(20);
  sendKeys();
  serveUpTo(4);
  otherGives(down("right"));
  serveUpTo(8);
  hearFrames();
  EXPECT_EQ(own.rollbacks(), 1U);
  EXPECT_EQ(valueIn(own.confirmed(), "b.x"), 104);
  EXPECT_EQ(valueIn(own.shown(), "b.x"), 116);
  EXPECT_EQ(valueIn(own.shown(), "a.x"), 20);
}

TEST_F(Predicting, OnlyConfirmedFramesAreComparedWithTheServers) {
  own.showFrame(60);
  otherGives(down("right"));
  serveUpTo(60);
  ASSERT_NE(own.shown().hash(), match.world().hash());
  net::Frames frames = match.log().framesAfter(0);
  ASSERT_EQ(frames.checks.size(), 2U);
  hearFrames();
  EXPECT_FALSE(own.hasDiverged());

  serveUpTo(90);
  frames = match.log().framesAfter(60);
  ++frames.checks.at(0).hash;
  own.hear(frames);
  own.showFrame(90);
  EXPECT_TRUE(own.hasDiverged());
}

TEST_F(Predicting, ASoundPlaysOnceHoweverOftenItsFrameDoes) {
  give(down("d"));
  own.showFrame(20);
  EXPECT_THAT(own.takeSounds(), ElementsAre(0));
  // The key arrives two frames late, which moves the sound.
  serveUpTo(2);
  sendKeys();
  for (std::uint64_t frame = 3; frame < 20; ++frame) {
    otherGives(frame % 2 == 0 ? down("right") : up("right"));
    serveUpTo(frame);
    hearFrames();
  }
  EXPECT_EQ(own.rollbacks(), 17U);
  EXPECT_THAT(own.takeSounds(), IsEmpty());
}

TEST_F(Predicting, ASoundThatTheGuessMissedPlaysWhenTheTruthComes) {
  own.showFrame(20);
  otherGives(down("up"));
  serveUpTo(5);
  hearFrames();
  EXPECT_THAT(own.takeSounds(), ElementsAre(0));
}

TEST_F(Predicting, ATapThatComesLateStillMoves) {
  give(down("d"));
  own.showFrame(2);
  give(up("d"));
  own.showFrame(20);
  serveUpTo(10);
  sendKeys();
  serveUpTo(20);
  hearFrames();
  EXPECT_EQ(valueIn(match.world(), "a.x"), 1);
  EXPECT_EQ(own.shown().hash(), match.world().hash());
  EXPECT_EQ(own.keysConfirmed(), 2U);
}

TEST_F(Predicting, FramesThatComeTwiceOrAfterAGapChangeNothing) {
  otherGives(down("right"));
  serveUpTo(10);
  own.hear(match.log().framesAfter(5));
  EXPECT_EQ(own.heardFrame(), 0U);
  own.hear(match.log().framesAfter(0));
  serveUpTo(12);
  own.hear(match.log().framesAfter(0));
  own.showFrame(12);
  EXPECT_EQ(own.confirmed().hash(), match.world().hash());
}

TEST_F(Predicting, AFreshWorldKeepsTheKeysThatItHasNotPlayed) {
  give(down("d"));
  own.showFrame(10);
  sendKeys();
  give(up("d"));
  own.showFrame(20);
  serveUpTo(6);
  own.restart(match.world(), 6, match.keysPlayed(1));
  own.showFrame(20);
  EXPECT_EQ(valueIn(own.shown(), "a.x"), 10);
}

}  // namespace
}  // namespace xge::test
