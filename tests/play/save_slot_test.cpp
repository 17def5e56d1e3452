#include "xge/save_slot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "play/desk.hpp"
#include "play/saved_games.hpp"
#include "xge/data_folder.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Slot : public testing::Test {
public:
  Slot() {
#ifdef _WIN32
    _putenv_s("XDG_DATA_HOME", (folder / "data").string().c_str());
#else
    setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
#endif
    writeFile(gameFile, "");
    file = gameDataFolder(gameFile) / "save.json";
  }

  Playthrough playUntil(Clock::Time end, const Game& game, const Playthrough::Options& options = {}) {
    Playthrough playthrough(game, {}, options);
    SaveSlot slot(gameFile, game);
    playInRealTime(
        playthrough, desk, desk, [&] { return desk.time < end; }, {}, &slot);
    said = fmt::format("{}", fmt::join(slot.takeNotices(), "\n"));
    return playthrough;
  }

  ScratchFolder folder;
  fs::path gameFile = folder / "game.xml";
  fs::path file;
  Desk desk;
  std::string said;
};

TEST_F(Slot, AKeyThatWasDownAtTheSaveIsNotStuckAfterTheLoad) {
  desk.events = {{0s, {down("d")}}, {1s, {down("f5")}}, {2s, {up("d")}}, {3s, {down("f9")}}};
  EXPECT_EQ(valueIn(playUntil(4s, walkingGame()).world(), "walker.x"), 120);
  EXPECT_THAT(said, HasSubstr("saved frame 60 in "));
  EXPECT_THAT(said, HasSubstr("loaded frame 60 from "));
}

TEST_F(Slot, NorIsOneInASaveThatPlayStartsFrom) {
  const Restored from{played("hold d\nwait 5").world()};
  EXPECT_EQ(valueIn(playUntil(1s, walkingGame(), {.from = from}).world(), "walker.x"), 10);
}

TEST_F(Slot, AKeyThatIsDownAtTheLoadGoesOnDriving) {
  desk.events = {{0s, {down("f5")}}, {1s, {down("d")}}, {2s, {down("f9")}}};
  EXPECT_EQ(valueIn(playUntil(3s, walkingGame()).world(), "walker.x"), 120);
}

TEST_F(Slot, ANoticeIsDrawnForAMoment) {
  desk.events = {{1s, {down("f9")}}};
  playUntil(4s, walkingGame());
  EXPECT_EQ(desk.quadsDrawn.lower_bound(500ms)->second, 1U);
  EXPECT_EQ(desk.quadsDrawn.lower_bound(2s)->second, 3U);
  EXPECT_EQ(desk.quadsDrawn.lower_bound(3500ms)->second, 1U);
  EXPECT_THAT(said, HasSubstr("there is no save yet"));
  EXPECT_FALSE(fs::exists(folder / "data"));
}

TEST_F(Slot, ARefusedSaveStaysAndTheNextSaveSetsItAside) {
  fs::create_directories(file.parent_path());
  writeFile(file, "half a sa");
  writeFile(file.parent_path() / "save.refused-1.json", "older");
  desk.events = {{1s, {down("f9")}}};
  EXPECT_EQ(playUntil(2s, walkingGame()).world().frame(), 120U);
  EXPECT_THAT(said, HasSubstr("not loaded: "));
  EXPECT_EQ(readFile(file), "half a sa");

  desk.events = {{3s, {down("f5")}}, {4s, {down("f5")}}};
  playUntil(5s, walkingGame());
  EXPECT_EQ(readFile(file.parent_path() / "save.refused-1.json"), "older");
  EXPECT_EQ(readFile(file.parent_path() / "save.refused-2.json"), "half a sa");
  EXPECT_FALSE(fs::exists(file.parent_path() / "save.refused-3.json"));
  EXPECT_EQ(readSave(walkingGame(), file).world.frame(), 120U);
}

TEST_F(Slot, WithNowhereToSaveItSaysSoAndPlaysOn) {
  writeFile(folder / "data", "a file where the folder should be");
  desk.events = {{1s, {down("f5")}}};
  EXPECT_EQ(playUntil(2s, walkingGame()).world().frame(), 120U);
  EXPECT_THAT(said, HasSubstr("not saved: "));
}

TEST_F(Slot, ALoadLeavesKeptVariablesAsTheyAre) {
  desk.events = {{0s, {down("f5")}}, {1s, {down("p")}}, {2s, {up("p"), down("f9")}}};
  const World world = playUntil(3s, fair()).world();
  EXPECT_EQ(valueIn(world, "score"), 0);
  EXPECT_EQ(valueIn(world, "best"), 100);
}

TEST_F(Slot, ARecordingEndsAtALoadAndStillReplays) {
  desk.events = {{0s, {down("d")}}, {1s, {down("f5")}}, {2s, {down("f9")}}, {3s, {down("f9")}}};
  const Script script = playUntil(4s, walkingGame(), {.record = true}).recording();
  EXPECT_THAT(said, HasSubstr("the recording ends at this load"));
  const Playthrough replay = played(toText(script));
  EXPECT_EQ(replay.world().frame(), 120U);
  EXPECT_EQ(replay.expectations(), 2U);
  EXPECT_FALSE(replay.failed());
}

TEST_F(Slot, AGameKeepsTheKeysThatItBinds) {
  desk.events = {{1s, {down("f5")}}, {2s, {down("f6")}}};
  EXPECT_EQ(valueIn(playUntil(3s, fair({{"button=\"p\"", "button=\"f5\""}})).world(), "score"), 100);
  EXPECT_THAT(said, testing::StartsWith("the game uses F5, so F6 saves\nsaved frame 120 "));
}

}  // namespace
}  // namespace xge::test
