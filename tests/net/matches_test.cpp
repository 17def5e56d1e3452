#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "net/at_a_match.hpp"
#include "support/shipped_games.hpp"

namespace xge::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

double onServer(const Room& room, std::string_view expression) {
  return valueIn(room.server.world(), expression);
}

class Players : public testing::TestWithParam<int> {};

TEST_P(Players, EndOnTheServersHashThroughAStorm) {
  Room room(party, {}, storm);
  for (int count = 0; count < GetParam(); ++count) {
    Visitor& player = room.joinAs("player");
    ASSERT_EQ(player->seat(), count + 1);
    player.hand = restlessHand(room.game, player->seat());
  }
  Visitor& watcher = room.join({.watches = true});
  room.run(5s);
  EXPECT_NEAR(room.visitors.front()->connection().roundTrip / 1ms, 160, 30);
  ASSERT_TRUE(room.finish());
  for (Visitor& visitor : room.visitors) {
    expectToEndAlike(visitor, room.server);
    EXPECT_EQ(visitor->connection().rollbacks == 0, &visitor == &watcher);
    EXPECT_EQ(visitor->keysConfirmed() == 0, &visitor == &watcher);
  }
}

INSTANTIATE_TEST_SUITE_P(FromTwoToEight, Players, testing::Values(2, 5, 8));

TEST(Matches, EveryShippedGameCanBeJoinedInMidPlay) {
  for (const std::filesystem::path& file : everyShippedGame()) {
    if (file.parent_path().filename() == "base") continue;
    SCOPED_TRACE(file.string());
    Room room(file, {.seed = 5});
    Visitor& first = room.joinAs("first");
    first.keys = {down("space"), up("space")};
    first.hand = restlessHand(room.game, 1);
    room.run(700ms);
    Visitor& late = room.joinAs("late");
    EXPECT_EQ(late->seat(), room.game.seats().size() > 1 ? 2 : 0);
    room.run(600ms);
    ASSERT_TRUE(room.finish());
    for (Visitor& visitor : room.visitors) expectToEndAlike(visitor, room.server);
  }
}

TEST(Matches, AKeyShowsAtOnceAndReachesTheServerInTime) {
  Room room(party, {}, {.delay = 75ms});
  Visitor& ann = room.joinAs("ann");
  room.run(2s);
  ann.keys = {down("d")};
  room.run(20ms);
  EXPECT_GT(valueIn(ann->world(), "body1.x"), 100);
  EXPECT_EQ(onServer(room, "body1.x"), 100);
  ann.keys = {up("d")};
  room.run(1s);
  EXPECT_EQ(onServer(room, "body1.x"), valueIn(ann->world(), "body1.x"));
  EXPECT_EQ(ann->connection().rollbacks, 0U);
}

TEST(Matches, AClientWorksOnlyItsOwnSeat) {
  Room room(party);
  Visitor& bob = room.join({.name = "bob", .seat = "two"});
  Visitor& watcher = room.join({.watches = true});
  bob.keys = {down("d"), {findControl("d").value(), 1, 1}, down("right")};
  watcher.keys = {down("d")};
  room.run(1s);
  EXPECT_EQ(onServer(room, "body1.x"), 100);
  EXPECT_GT(onServer(room, "body2.x"), 160);
  EXPECT_EQ(valueIn(bob->world(), "body1.x"), 100);
}

TEST(Matches, TheFirstFrameWaitsForItsPlayersAndTheLastIsAsAsked) {
  Room room(pong, {.players = 2, .frames = 45});
  Visitor& ann = room.joinAs("ann");
  room.join({.watches = true});
  room.run(1s);
  EXPECT_EQ(room.server.world().frame(), 0U);
  EXPECT_EQ(ann->roster().awaited, 1U);
  EXPECT_EQ(ann->roster().watchers, 1U);
  room.joinAs("bob");
  ASSERT_TRUE(room.runUntil([&] { return room.server.isClosed(); }));
  EXPECT_EQ(room.server.world().frame(), 45U);
  for (Visitor& visitor : room.visitors) expectToEndAlike(visitor, room.server);
  EXPECT_THAT([] { Room(pong, {.players = 3}); }, ThrowsMessage<Error>(HasSubstr("has room for 2")));
}

TEST(Matches, AClientThatDiffersIsSentAFreshWorld) {
  Room room(party, {}, storm);
  Visitor& ann = room.joinAs("ann");
  Visitor& bob = room.joinAs("bob");
  ann.hand = restlessHand(room.game, 1);
  room.run(1s);
  const_cast<World&>(ann->confirmed()).set("body8.coins", 1000);
  room.run(4s);
  EXPECT_LT(valueIn(ann->world(), "body8.coins"), 1000);
  ASSERT_TRUE(room.finish());
  expectToEndAlike(ann, room.server, 1);
  expectToEndAlike(bob, room.server);
}

TEST(Matches, AClientCatchesUpAfterAShortGapAndALongOne) {
  for (const net::Time gap : {3s, 33s}) {
    Room room(pong, {.patience = 100s});
    Visitor& ann = room.join({.patience = 100s});
    ann.keys = {down("space")};
    room.run(500ms);
    room.relay.weather.loss = 1;
    room.run(gap);
    EXPECT_LT(ann->world().frame(), 100U) << "it guesses a second at most";
    EXPECT_GT(ann->connection().silence, gap - 1s);
    room.relay.weather.loss = 0;
    ASSERT_TRUE(room.runUntil([&] { return ann->world().frame() > room.server.world().frame(); }));
    ASSERT_TRUE(room.finish());
    expectToEndAlike(ann, room.server);
  }
}

TEST(Matches, ARunOfLossesIsNotTakenForSilence) {
  Room room(pong, {.players = 2}, {.delay = 75ms, .loss = 0.3});
  Visitor& ann = room.joinAs("ann");
  room.run(3min);
  EXPECT_EQ(ann.error, "");
}

TEST(Matches, AClientWithNoTimeToGuessStillPlays) {
  Room room(party, {}, storm);
  Visitor& ann = room.join({.longestRollback = 0s});
  ann.keys = {down("d")};
  room.run(2s);
  EXPECT_EQ(ann->world().hash(), ann->confirmed().hash());
  EXPECT_GT(valueIn(ann->world(), "body1.x"), 100);
  ASSERT_TRUE(room.finish());
  expectToEndAlike(ann, room.server);
}

TEST(Matches, KeysThatWaitedThroughAStallKeepTheirSpacing) {
  Room room(party);
  Visitor& ann = room.joinAs("ann");
  room.run(1s);
  ann.isFrozen = true;
  room.run(600ms);
  ann.isFrozen = false;
  ann.hand = [frame = 0]() mutable {
    return ++frame == 1 ? std::vector{down("d")} : frame == 11 ? std::vector{up("d")} : std::vector<Input>();
  };
  room.run(1s);
  EXPECT_NEAR(onServer(room, "body1.x"), 130, 3);
}

TEST(Matches, AStallOfBothEndsIsNobodysSilence) {
  Room room(pong, {.patience = 3s}, {.delay = 75ms});
  Visitor& host = room.join({.patience = 3s});
  for (int stall = 0; stall < 10; ++stall) {
    room.run(130ms);
    auto jobs = std::exchange(room.jobs, {});
    room.run(5s);
    room.jobs = std::move(jobs);
  }
  ASSERT_TRUE(room.finish());
  expectToEndAlike(host, room.server);
}

TEST(Matches, CloseSoonThoughAClientIsDead) {
  Room room(pong, {.patience = 600s});
  Visitor& ann = room.joinAs("ann");
  room.run(500ms);
  ann.isFrozen = true;
  room.server.end();
  EXPECT_TRUE(room.runUntil([&] { return room.server.isClosed(); }, 4s));
}

TEST(Matches, AssetsComeWithTheGame) {
  const ScratchFolder folder;
  std::filesystem::copy(XGE_SOURCE_DIR "/games", folder.path(), std::filesystem::copy_options::recursive);
  Room room(folder / "arena.xml");
  std::filesystem::remove_all(folder / "arena");
  EXPECT_EQ(room.bundle.assets.size(), 13U);
  Visitor& ann = room.joinAs("ann");
  ASSERT_EQ(ann.error, "");
  EXPECT_EQ(ann->game().window().title, "Arena");
}

TEST(Seats, AreTakenInOrderOrByNameAndThenPeopleWatch) {
  Room room(pong);
  EXPECT_EQ(room.join({.name = "ann", .seat = "rightPlayer"})->seat(), 2);
  EXPECT_THAT(room.join({.name = "bob", .seat = "rightPlayer"}).error, HasSubstr("that seat is taken"));
  EXPECT_THAT(room.join({.name = "bob", .seat = "middle"}).error, HasSubstr("no seat of that name"));
  Visitor& namesake = room.joinAs("ann");
  EXPECT_EQ(namesake->name(), "ann 2");
  EXPECT_EQ(namesake->seat(), 1);
  EXPECT_EQ(room.joinAs("cy")->seat(), 0);
  room.run(1s);
  EXPECT_EQ(namesake->roster().places.at(1).player, "ann");
}

TEST(Seats, APlayerWhoLeavesLetsGoOfTheKeysAndTheSeat) {
  Room room(party);
  Visitor& ann = room.joinAs("ann");
  Visitor& bob = room.joinAs("bob");
  ann.keys = {down("d")};
  room.run(500ms);
  ann.client.reset();
  room.run(200ms);
  EXPECT_GT(onServer(room, "body1.x"), 100);
  EXPECT_EQ(onServer(room, "body1.vx"), 0);
  EXPECT_THAT(bob.heard, Contains(": ann has left"));
  EXPECT_EQ(room.joinAs("cy")->seat(), 1);
}

TEST(Seats, APlayerWhoDropsStallsNobodyAndComesBackToTheSameSeat) {
  Room room(party, {.patience = 3s}, storm);
  Visitor& ann = room.joinAs("ann");
  Visitor& bob = room.joinAs("bob");
  bob.isFrozen = true;
  const std::uint64_t before = ann->confirmed().frame();
  room.run(4s);
  EXPECT_GT(ann->confirmed().frame(), before + 200);
  EXPECT_THAT(room.log, HasSubstr("was dropped: it stopped answering"));
  EXPECT_TRUE(ann->roster().places.at(1).isKept);
  EXPECT_EQ(room.joinAs("cy")->seat(), 3);
  Visitor& back = room.joinAs("bob");
  EXPECT_EQ(back->seat(), 2);
  back.keys = {down("right")};
  room.run(2s);
  EXPECT_GT(onServer(room, "body2.x"), 160);
  EXPECT_THAT(ann.heard, Contains(": bob has dropped out"));
  ASSERT_TRUE(room.finish());
  expectToEndAlike(back, room.server);
}

TEST(Seats, APlayerWhoIsBackBeforeTheServerHasNoticedKeepsNameAndSeat) {
  Room room(pong);
  Visitor& crashed = room.joinAs("ann");
  room.run(500ms);
  crashed.isFrozen = true;
  Visitor& back = room.joinAs("ann");
  EXPECT_EQ(back->name(), "ann");
  EXPECT_EQ(back->seat(), 1);
  EXPECT_THAT(room.log, HasSubstr("has joined again"));
}

TEST(Seats, AreKeptForTwoMinutes) {
  Room room(pong, {.players = 2, .patience = 3s});
  Visitor& ann = room.joinAs("ann");
  room.run(500ms);
  ann.isFrozen = true;
  room.run(2min);
  EXPECT_THAT(room.join({.name = "bob", .seat = "leftPlayer"}).error, HasSubstr("is kept for a player"));
  room.run(5s);
  EXPECT_EQ(room.joinAs("bob")->seat(), 1);
}

TEST(Seats, AMachineHoldsOneUntilAPlayerComes) {
  Room room(party, {.hasStandIns = true});
  Visitor& ann = room.joinAs("ann");
  ASSERT_TRUE(room.runUntil([&] { return onServer(room, "body2.vx") != 0; }));
  room.joinAs("bob");
  room.run(200ms);
  const double place = onServer(room, "body2.x");
  room.run(1s);
  EXPECT_EQ(onServer(room, "body2.x"), place);
  ASSERT_TRUE(room.finish());
  expectToEndAlike(ann, room.server);
  EXPECT_THAT([] { Room(XGE_SOURCE_DIR "/tests/cli/walk.xml", {.hasStandIns = true}); },
              ThrowsMessage<Error>(HasSubstr("an <agent> with a <reward>")));
}

TEST(Seats, AMachineLeavesMenusAlone) {
  for (const char* game : {"blocks", "breakout", "galaxian", "meadow"}) {
    Room room(std::string(XGE_SOURCE_DIR "/games/") + game + ".xml", {.players = 0, .hasStandIns = true});
    room.run(2s);
    EXPECT_EQ(room.server.world().state(), 0U) << game;
  }
}

TEST(Chat, ReachesEveryoneAsItWasTypedButNotInAFlood) {
  Room room(pong, {}, storm);
  Visitor& ann = room.joinAs("Zoë");
  Visitor& watcher = room.join({.watches = true});
  ann->say("<b>{0} %s ¡hola!");
  for (int line = 2; line <= 12; ++line) ann->say(std::to_string(line));
  room.run(5s);
  EXPECT_THAT(watcher.heard, Contains("Zoë: <b>{0} %s ¡hola!"));
  EXPECT_THAT(watcher.heard, Contains("Zoë: 8"));
  EXPECT_THAT(watcher.heard, Not(Contains("Zoë: 12")));
  EXPECT_THAT(ann.heard, Contains(HasSubstr("was not passed on")));
  EXPECT_THAT([&] { ann->say("a\nb"); }, ThrowsMessage<Error>(HasSubstr("no control character")));
}

}  // namespace
}  // namespace xge::test
