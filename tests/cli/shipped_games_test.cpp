#include "base/files.hpp"
#include "cli/workspace.hpp"
#include "xge/xml_parser.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class ShippedGames : public Workspace {
public:
  void SetUp() override {
    for (const fs::directory_entry& file : fs::directory_iterator(XGE_SOURCE_DIR "/games")) {
      if (file.path().extension() == ".xml") games.push_back(file);
    }
    ASSERT_FALSE(games.empty());
  }

  std::vector<fs::path> games;
};

TEST_F(ShippedGames, HaveNoWarningsUnderAnyParser) {
  for (const fs::path& game : games) {
    for (const std::string_view parser : xmlParserNames()) {
      const Outcome outcome = xge({"check", game, "-x", std::string(parser)});
      EXPECT_TRUE(ended(outcome, 0));
      EXPECT_EQ(outcome.err, "");
    }
  }
}

TEST_F(ShippedGames, PassTheirScriptsAndHaveADemo) {
  for (const fs::path& game : games) {
    const Outcome outcome = xge({"test", game.stem()});
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr("/" + game.stem().string() + ".play ("));
  }
}

TEST_F(ShippedGames, TheBaseVersionsOfTheRemadeOnesPlayAsTheyDid) {
  for (const char* name : {"asteroids", "breakout", "kaboom", "lunarlander", "pong", "spaceinvaders"}) {
    const Outcome outcome = xge({"test", std::string("base/") + name});
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr(std::string("base/") + name + ".play ("));
  }
}

TEST_F(ShippedGames, ThoseThatTheSolverIsJudgedOnCanBeWon) {
  Words words{"test"};
  for (const fs::directory_entry& file : fs::directory_iterator(XGE_SOURCE_DIR "/bench/solver")) {
    if (file.path().extension() == ".xml") words.push_back(file.path());
  }
  const Outcome outcome = xge(words);
  EXPECT_TRUE(ended(outcome, 0));
  EXPECT_THAT(outcome.out, HasSubstr("10 passed, 0 failed"));
}

TEST_F(ShippedGames, MatchTheSchemaAsDoesANewGame) {
  ASSERT_TRUE(ended(xge({"new", "fresh"}), 0));
  for (const fs::path& file : fs::recursive_directory_iterator(XGE_SOURCE_DIR "/games")) {
    // The parts and the base versions.
    if (file.extension() == ".xml" && std::ranges::count(games, file) == 0) games.push_back(file);
  }
  games.push_back(folder / "fresh.xml");
  for (const fs::path& game : games) {
    EXPECT_TRUE(
        ended(run({"xmllint", "--noout", "--nonet", "--schema", "schema/xge.xsd", game}, XGE_SOURCE_DIR), 0));
  }
}

TEST_F(ShippedGames, AreListedWithTheirKeys) {
  const Outcome outcome = xge({"list"});
  EXPECT_TRUE(ended(outcome, 0));
  for (const fs::path& game : games) {
    EXPECT_THAT("\n" + outcome.out, HasSubstr("\n" + game.stem().string() + "\n  "));
  }
  EXPECT_THAT(outcome.out, HasSubstr("space"));
}

TEST_F(ShippedGames, AreReallyPlayedByBench) {
  for (const fs::path& game : games) {
    const Outcome outcome = xge({"bench", game, "--frames", "5000"});
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_THAT(outcome.out, testing::ContainsRegex("\\((100|99)\\..% in play\\)")) << game;
    if (readFile(game).find("<collision ") == std::string::npos) continue;
    EXPECT_THAT(outcome.out, testing::ContainsRegex("touches +[1-9]")) << game;
  }
}

TEST_F(ShippedGames, AreFoundWhereverTheProgramIsInstalled) {
  ASSERT_TRUE(ended(run({XGE_CMAKE, "--install", XGE_BINARY_DIR, "--prefix", folder / "first"}), 0));
  fs::rename(folder / "first", folder / "moved");
  const Outcome outcome = run({folder / "moved/bin/xge", "test", "pong"}, folder.path());
  EXPECT_TRUE(ended(outcome, 0));
  EXPECT_THAT(outcome.out, HasSubstr("/moved/share/xge/games/pong.play"));
  for (const fs::path& game : games) {
    EXPECT_TRUE(ended(run({folder / "moved/bin/xge", "check", game.stem()}, folder.path()), 0));
  }
  EXPECT_TRUE(fs::exists(folder / "moved/share/xge/schema/xge.xsd"));
  EXPECT_TRUE(fs::exists(folder / "moved/include/xge/game.hpp"));
}

}  // namespace
}  // namespace xge::test
