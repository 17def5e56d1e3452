#include "cli/playing.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// P adds one to the kept variable `best`, and shows the green box.
class Keeping : public Playing {
public:
  Keeping() {
    writeGame("walk.xml", "<variables>", "<variables><variable name='best' keep='true'>0</variable>");
    std::string text = read("walk.xml");
    write("walk.xml", text.insert(text.find("<push"), "<inc variable='best' />"));
  }

  void score(const Words& words) {
    start(words);
    screen.xdotool({"key", "p"});
    ASSERT_TRUE(comesToShow(310, 190, green));
  }

  std::string stored() const {
    if (!fs::exists(data / "xge")) return "";
    for (const fs::path& each : fs::directory_iterator(data / "xge")) {
      if (fs::exists(each / "kept.json")) return readFile(each / "kept.json");
    }
    return "";
  }
};

TEST_F(Keeping, AValueOutlivesEveryWayOfStopping) {
  score({"walk"});
  EXPECT_TRUE(ended(stop(SIGINT), 0));
  EXPECT_THAT(stored(), HasSubstr("\"best\": 1.0"));
  score({"./walk.xml"});
  EXPECT_TRUE(ended(stop(SIGTERM), 0));
  EXPECT_THAT(stored(), HasSubstr("\"best\": 2.0"));
  score({"walk"});
  EXPECT_TRUE(eventually([&] { return stored().find("\"best\": 3.0") != std::string::npos; }));
  EXPECT_TRUE(ended(stop(SIGKILL), 128 + SIGKILL));
}

TEST_F(Keeping, ARecordingCarriesTheStoredValuesAndOnlyLivePlayUsesTheStore) {
  score({"walk"});
  stop();
  score({"walk", "--record", "walk.play"});
  stop();
  EXPECT_THAT(read("walk.play"), HasSubstr("\nset best 1\n"));

  const std::string before = stored();
  write("walk.fresh.play", "expect best == 0\ntap p\nexpect best == 1\n");
  EXPECT_TRUE(ended(xge({"test", "walk"}), 0));
  EXPECT_TRUE(ended(xge({"sim", "walk", "--play", "walk.fresh.play"}), 0));
  for (const char* script : {"walk.play", "walk.fresh.play"}) {
    EXPECT_TRUE(ended(run(onScreen({"walk", "--replay", script}), folder.path()), 0));
  }
  EXPECT_EQ(stored(), before);
}

TEST_F(Keeping, WithNowhereToStoreItSaysSoOnceAndPlays) {
  writeFile(data / "xge", "a file where the folder should be");
  score({"walk"});
  const Outcome outcome = stop();
  EXPECT_TRUE(ended(outcome, 0, "xge: note: kept variables are not being stored: "));
  EXPECT_EQ(outcome.err.find("xge: note"), outcome.err.rfind("xge: note"));
}

}  // namespace
}  // namespace xge::test
