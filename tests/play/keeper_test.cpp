#include "xge/keeper.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <cstdlib>
#include <limits>
#include <thread>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "platform/kept_file.hpp"
#include "play/small_games.hpp"
#include "xge/data_folder.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

Game keepingGame(const std::string& owner = "p") {
  return gameOf(
      box(owner,
          "<variables><variable name='best' keep='true'>0</variable>"
          "<variable name='wins' keep='true'>0</variable><variable name='lives'>3</variable></variables>"),
      "<state name='only'><shows><show object='" + owner + "' /></shows></state>");
}

/// One launch of a game.
struct Launch {
  explicit Launch(const fs::path& file, const Game& game = keepingGame())
      : playthrough(game, {}, {.record = true}), keeper(file, playthrough) {}

  double best() const { return playthrough.world().kept().at(0).value; }

  void store(const std::string& name, double value) {
    playthrough.set(name, value);
    keeper.flush(playthrough.world());
  }

  Playthrough playthrough;
  Keeper keeper;
};

class Store : public testing::Test {
public:
  Store() {
    setenv("XDG_DATA_HOME", data.path().c_str(), 1);
    writeFile(game, "a game");
    file = gameDataFolder(game) / "kept.json";
  }

  void put(std::string_view text) const {
    fs::create_directories(file.parent_path());
    writeFile(file, text);
  }

  KeptFile::Values stored() const {
    return KeptFile(game, [](const std::string& notice) { FAIL() << notice; }).read();
  }

  ScratchFolder data, games;
  fs::path game = games / "game.xml";
  fs::path file;
};

TEST_F(Store, NumbersComeBackExactly) {
  using Limits = std::numeric_limits<double>;
  for (const double value :
       {0.1, 1.0 / 3, -0.0, 9007199254740994.0, 1e22, Limits::lowest(), Limits::denorm_min()}) {
    Launch(game).store("p.best", value);
    EXPECT_EQ(std::bit_cast<std::uint64_t>(Launch(game).best()), std::bit_cast<std::uint64_t>(value))
        << value;
  }
}

TEST_F(Store, NothingIsWrittenUntilAKeptValueChanges) {
  Launch(game).store("p.lives", 1);
  EXPECT_TRUE(fs::is_empty(data.path()));
}

TEST_F(Store, ReadsTheFirstFormatAndPreservesWhatTheGameNoLongerKeeps) {
  put("\xEF\xBB\xBF{\"version\": 1,\r\n\"variables\": {\"p.best\": 7, \"p.lives\": 9, \"gone\": 2.5}}\r\n");
  Launch launch(game);
  EXPECT_THAT(toText(launch.playthrough.recording()), testing::StartsWith("seed 0\nset p.best 7\nexpect "));
  launch.store("p.wins", 1);
  EXPECT_THAT(stored(),
              ElementsAre(Pair("gone", 2.5), Pair("p.best", 7), Pair("p.lives", 9), Pair("p.wins", 1)));
  EXPECT_THAT(launch.keeper.takeNotices(), IsEmpty());
}

TEST_F(Store, ARecordingReplaysWhateverTheVariableIsCalled) {
  const Game odd = keepingGame("player \"#1\"");
  Launch(game, odd).store("player \"#1\".best", 12);
  const std::string text = toText(Launch(game, odd).playthrough.recording());
  const Playthrough replay(odd, parseScript(text, ""), {});
  EXPECT_FALSE(replay.failed());
  EXPECT_EQ(replay.world().kept().at(0).value, 12);
}

TEST_F(Store, WatchingWritesTwiceASecondAtMost) {
  const auto watchedUntil = [&](Clock::Time end) {
    {
      Launch launch(game);
      launch.playthrough.set("p.best", 1);
      launch.keeper.watch(launch.playthrough.world(), 0s);
      launch.playthrough.set("p.best", 2);
      // A turn is missed while the last is still being written.
      do {
        launch.keeper.watch(launch.playthrough.world(), end);
        std::this_thread::yield();
      } while (stored()["p.best"] != (end < 500ms ? 1 : 2));
    }
    return stored().at("p.best");
  };
  EXPECT_EQ(watchedUntil(499ms), 1);
  EXPECT_EQ(watchedUntil(500ms), 2);
}

TEST_F(Store, TwoCopiesAtOnceKeepEachOthersChanges) {
  Launch first(game);
  Launch second(game);
  const auto count = [&](Launch& launch, const std::string& name) {
    for (int value = 1; value <= 30; ++value) {
      launch.store(name, value);
      EXPECT_EQ(stored()[name], value);
    }
  };
  std::thread other([&] { count(first, "p.best"); });
  count(second, "p.wins");
  other.join();
  EXPECT_THAT(stored(), ElementsAre(Pair("p.best", 30), Pair("p.wins", 30)));
}

TEST_F(Store, EachDamagedFileIsSetAsideUnderAFreshName) {
  const std::vector<std::string> damaged{"",
                                         R"({"version": 1, "variables": {"p.best": 7)",
                                         "[1]",
                                         "\xFF",
                                         std::string(100'000, '['),
                                         R"({"variables": {}})",
                                         R"({"version": 1, "variables": [3]})",
                                         R"({"version": 1, "variables": {"p.best": 1e999}})",
                                         R"({"version": 1, "variables": {"p.best": "7"}})"};
  for (const std::string& text : damaged) {
    put(text);
    Launch launch(game);
    EXPECT_EQ(launch.best(), 0);
    launch.store("p.best", 5);
    EXPECT_THAT(launch.keeper.takeNotices(), ElementsAre(HasSubstr("is set aside as")));
    EXPECT_THAT(stored(), ElementsAre(Pair("p.best", 5)));
  }
  for (std::size_t index = 0; index < damaged.size(); ++index) {
    EXPECT_EQ(readFile(file.parent_path() / fmt::format("kept.damaged-{}.json", index + 1)), damaged[index]);
  }
}

TEST_F(Store, WhatCannotBeReadIsSetAsideTooAndDamageInPlayLosesNothing) {
  Launch(game).store("p.best", 5);
  Launch launch(game);
  fs::remove(file);
  fs::create_directory(file);
  launch.store("p.wins", 1);
  EXPECT_TRUE(fs::is_directory(file.parent_path() / "kept.damaged-1.json"));
  EXPECT_THAT(stored(), ElementsAre(Pair("p.best", 5), Pair("p.wins", 1)));
}

TEST_F(Store, ANewerVersionsFileIsLeftAlone) {
  const std::string newer = R"({"version": 2, "variables": {"p.best": [7]}})";
  put(newer);
  Launch launch(game);
  launch.store("p.best", 5);
  EXPECT_THAT(launch.keeper.takeNotices(), ElementsAre(HasSubstr("from a newer version")));
  EXPECT_EQ(readFile(file), newer);
}

TEST_F(Store, AFolderThatCannotBeMadeGivesOneNoticeAndIsTriedAgain) {
  writeFile(data / "xge", "in the way");
  Launch launch(game);
  launch.store("p.best", 5);
  launch.store("p.best", 6);
  EXPECT_THAT(launch.keeper.takeNotices(), ElementsAre(HasSubstr("not being stored")));
  fs::remove(data / "xge");
  launch.store("p.wins", 1);
  EXPECT_THAT(stored(), ElementsAre(Pair("p.best", 6), Pair("p.wins", 1)));
}

TEST_F(Store, AGameIsKnownByItsRealPathAlone) {
  const fs::path folder = gameDataFolder(game);
  fs::create_directory(games / "other");
  fs::copy_file(game, games / "other/game.xml");
  fs::create_symlink(game, games / "link.xml");
  writeFile(game, "an edit");
  EXPECT_EQ(gameDataFolder(games / "other/../game.xml"), folder);
  EXPECT_EQ(gameDataFolder(games / "link.xml"), folder);
  EXPECT_NE(gameDataFolder(games / "other/game.xml"), folder);

  writeFile(games / "..My caf\xE9.xml", "");
  EXPECT_THAT(gameDataFolder(games / "..My caf\xE9.xml").lexically_relative(data.path()).string(),
              testing::MatchesRegex("xge/__my_caf_-[0-9a-f]{16}"));
}

TEST_F(Store, AFoldersNameIsTheSameInEveryRelease) {
  EXPECT_EQ(gameDataFolder("/dev/null"), data / "xge/null-ef5fe9bff9f4deeb");
}

TEST_F(Store, AnEmptySettingMeansTheUsualPlaceInTheHomeFolder) {
  setenv("XDG_DATA_HOME", "", 1);
  setenv("HOME", (data / "home").c_str(), 1);
  EXPECT_THAT(gameDataFolder(game).string(), testing::StartsWith((data / "home/").string()));
  unsetenv("HOME");
  EXPECT_THAT(Launch(game).keeper.takeNotices(), ElementsAre(HasSubstr("there is no data folder")));
}

}  // namespace
}  // namespace xge::test
