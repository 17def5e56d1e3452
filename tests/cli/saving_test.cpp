#include "cli/playing.hpp"

namespace xge::test {
namespace {

using Saving = Playing;

TEST_F(Saving, F9InAnotherLaunchBringsBackWhatF5Saved) {
  start({"walk"});
  screen.xdotool({"key", "p"});
  ASSERT_TRUE(comesToShow(310, 190, green));
  screen.xdotool({"key", "F5"});
  EXPECT_TRUE(comesToShow(1, 198, black));
  EXPECT_TRUE(ended(stop(), 0, "xge: note: saved frame "));

  start({"walk"});
  ASSERT_TRUE(comesToShow(310, 190, background));
  screen.xdotool({"key", "F9"});
  EXPECT_TRUE(comesToShow(310, 190, green));
  EXPECT_TRUE(ended(stop(), 0, "xge: note: loaded frame "));
}

TEST_F(Saving, AWindowStartsFromAFileAndAReplayLeavesTheDataFolderAlone) {
  write("pause.play", "tap p\n");
  write("on.play", "expect state paused\nwait 2\n");
  ASSERT_TRUE(ended(xge({"sim", "walk", "--play", "pause.play", "--save", "s.json"}), 0));
  EXPECT_TRUE(ended(run(onScreen({"walk", "--load", "s.json", "--replay", "on.play"}), folder.path()), 0));
  EXPECT_TRUE(std::filesystem::is_empty(data.path()));
  start({"walk", "--load", "s.json"});
  EXPECT_TRUE(comesToShow(310, 190, green));
  EXPECT_TRUE(ended(stop(), 0));
}

}  // namespace
}  // namespace xge::test
