#include <filesystem>

#include "engine/dice.hpp"
#include "play/saved_games.hpp"

namespace xge::test {
namespace {

World carried(const World& world, const Game& into) { return carryOver(world, into.start(world.seed())); }

World busyFair() { return after(fair(), "seed 5\nhold w\ntap space\nwait 69"); }

TEST(CarryOver, AnUnrelatedEditLeavesTheFutureOfEveryShippedGame) {
  int games = 0;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(XGE_SOURCE_DIR "/games")) {
    if (file.extension() != ".xml") continue;
    const Game game = loadGame(file).game.value();
    const Game commented =
        loadGame(readFile(file) + "<!-- edited -->", "other.xml", *folderAssets(file.parent_path()))
            .game.value();
    World world = game.start(7);
    World twin = world;
    Stepper stepper(world);
    Stepper twinStepper(world);
    KeyMasher masher(game, 7);
    for (int frame = 0; frame < 900; ++frame) {
      if (frame % 37 == 0) twin = carried(twin, frame % 2 == 0 ? commented : game);
      const std::vector<Input> inputs = masher.next(world);
      stepper.step(world, inputs);
      twinStepper.step(twin, inputs);
      ASSERT_EQ(twin.hash(), world.hash()) << file << " at frame " << frame;
    }
    ++games;
  }
  EXPECT_GE(games, 14);
}

TEST(CarryOver, AGameThatIsRemadeWholeStillGivesASoundWorld) {
  int games = 0;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(XGE_SOURCE_DIR "/games/base")) {
    if (file.extension() != ".xml") continue;
    const std::array forms{loadGame(file).game.value(),
                           loadGame(file.parent_path() / ".." / file.filename()).game.value()};
    World world = forms[0].start(3);
    for (std::size_t round = 0; round < 30; ++round) {
      const Game& game = forms.at(round % 2);
      world = carried(world, game);
      ASSERT_EQ(parseSave(game, saveText(world), "").world.hash(), world.hash()) << file << ", " << round;
      Stepper stepper(world);
      KeyMasher masher(game, round);
      for (int frame = 0; frame < 150; ++frame) stepper.step(world, masher.next(world));
    }
    EXPECT_EQ(world.frame(), 30U * 150U) << file;
    ++games;
  }
  EXPECT_EQ(games, 6);
}

TEST(CarryOver, AChangedStartReplacesWhatPlayMadeOfItAndTheRestStays) {
  const World before = busyFair();
  const World world = carried(before, fair({{"name=\"score\">0", "name=\"score\">50"},
                                            {"name=\"fuel\">900", "name=\"fuel\">7"},
                                            {"<x>250</x>", "<x>33</x>"},
                                            {"<heading>10", "<heading>90"},
                                            {"<x>0.7</x>", "<x>-3</x>"},
                                            {">bug</link>", ">hero</link>"}}));
  for (const char* edit : {"score == 50", "ship.fuel == 7", "ship.x == 33", "ship.heading == 90",
                           "raft.vx == -3", "quarry == hero"}) {
    EXPECT_EQ(valueIn(before, edit), 0) << edit;
    EXPECT_EQ(valueIn(world, edit), 1) << edit;
  }
  for (const char* same : {"ship.y", "ship.vx", "raft.x", "ticks", "luck", "sparks.1.y", "is(bug, angry)"}) {
    EXPECT_EQ(valueIn(world, same), valueIn(before, same)) << same;
  }
  EXPECT_EQ(world.frame(), before.frame());
}

TEST(CarryOver, HidingAnObjectHidesItAndANewFirstModeIsEntered) {
  const World world =
      carried(busyFair(), fair({{"<drag>0.02</drag>", "<drag>0.02</drag><hidden>true</hidden>"},
                                {"<modes>", "<modes><mode name='fresh' />"}}));
  EXPECT_EQ(valueIn(world, "remaining(ship)"), 0);
  EXPECT_EQ(valueIn(world, "is(bug, fresh)"), 1);
}

TEST(CarryOver, AShotInFlightIgnoresWhereItsPoolWaits) {
  const World before = busyFair();
  const World world =
      carried(before, fair({{"<x>0</x><y>0</y></position>", "<x>-9</x><y>-9</y></position>"}}));
  EXPECT_EQ(valueIn(world, "sparks.1.y"), valueIn(before, "sparks.1.y"));
  EXPECT_EQ(valueIn(world, "sparks.2.y"), -9);
}

TEST(CarryOver, WhatIsRenamedBeginsAfreshAndIsNeverAnError) {
  const World before = busyFair();
  const Game game = fair({{"name=\"Fair\"", "name=\"Fete\""},
                          {"raft", "boat"},
                          {"ticks", "beats"},
                          {"fuel", "oil"},
                          {"angry", "cross"},
                          {"sparks", "embers"}},
                         "fete.xml");
  const World world = carried(before, game);
  EXPECT_EQ(valueIn(world, "boat.x == 100 and beats == 0 and ship.oil == 900 and is(bug, asleep)"), 1);
  EXPECT_EQ(valueIn(world, "bug.ax == 0 and bug.ay == 0 and remaining(embers) == 0"), 1);
  EXPECT_EQ(valueIn(world, "ship.x"), valueIn(before, "ship.x"));
  EXPECT_EQ(after(game, "wait 100", Restored{world}).frame(), before.frame() + 100);
}

TEST(CarryOver, RenamingTheFirstModeLeavesAnObjectInAnother) {
  EXPECT_EQ(valueIn(carried(busyFair(), fair({{"asleep", "dozing"}})), "is(bug, angry)"), 1);
}

TEST(CarryOver, TheStackStaysButForTheStatesThatAreGone) {
  using Stack = std::vector<std::size_t>;
  const World paused = after(fair(), "tap p\nwait 2");
  EXPECT_EQ(carried(paused, fair({{"<states>", "<states><state name='new'><shows /></state>"}})).stack(),
            (Stack{1, 2}));
  EXPECT_EQ(carried(paused, fair({{"\"paused\"", "\"still\""}})).stack(), Stack{0});
  EXPECT_EQ(carried(paused, fair({{"\"playing\"", "\"going\""}})).stack(), (Stack{0, 1}));
}

TEST(CarryOver, AHeldKeyDrivesWhatItIsNowBoundTo) {
  const World before = after(fair(), "hold a\nwait 3");
  const auto speedIn = [&](const Game& game) {
    return valueIn(after(game, "wait 1", Restored{carried(before, game)}), "hero.vx");
  };
  EXPECT_EQ(speedIn(fair({{"name=\"pace\">2", "name=\"pace\">5"}})), -5);
  EXPECT_EQ(speedIn(fair({{"west", "back"}})), -2);
  EXPECT_EQ(speedIn(fair({{"<move direction=\"left\">", "<move direction=\"right\">"}})), 2);
  EXPECT_EQ(speedIn(fair({{"button=\"a left\"", "button=\"left\""}})), 0);
}

TEST(CarryOver, AKeptScoreOutlastsAnEditToItsStart) {
  const Game game = fair({{"keep=\"true\">0", "keep=\"true\">3"}});
  EXPECT_EQ(valueIn(carried(after(fair(), "set best 40"), game), "best"), 40);
  EXPECT_EQ(valueIn(carried(fair().start(0), game), "best"), 3);
}

TEST(CarryOver, NeedsAStartOfTheSameSeed) {
  EXPECT_THAT(errorOf([] { carryOver(fair().start(1), fair().start(2)); }), testing::HasSubstr("same seed"));
}

}  // namespace
}  // namespace xge::test
