#include "cli/playing.hpp"

namespace xge::test {
namespace {

class Watching : public Playing {
public:
  bool comesToShowErrors() const {
    return eventually([&] {
      const Picture seen = screen.capture(window);
      return !seen.pixels.empty() && seen.pixels[seen.width - 1].r > 4 * seen.pixels[seen.width - 1].g;
    });
  }
};

TEST_F(Watching, EditsShowInTheGameInPlayAndABrokenOneShowsOverIt) {
  start({"walk", "--watch"});
  writeGame("walk.xml", "state=\"paused\"", "state=\"pasued\"");
  ASSERT_TRUE(comesToShowErrors());
  screen.xdotool({"key", "p"});
  ASSERT_TRUE(comesToShow(310, 190, green));
  writeGame("walk.xml", "<width>320", "<width>500");
  EXPECT_TRUE(comesToShow(499, 0, background));
  EXPECT_TRUE(comesToShow(310, 190, green));
  EXPECT_TRUE(ended(stop(), 0, "walk.xml:39:27: error: no state is named 'pasued'"));
}

TEST_F(Watching, AGameThatIsBrokenAtLaunchWaitsInAWindow) {
  write("walk.xml", "<game>");
  game.emplace(onScreen({"walk", "--watch"}), folder.path());
  window = screen.focus("walk.xml");
  ASSERT_TRUE(comesToShowErrors());
  writeGame("walk.xml");
  EXPECT_EQ(screen.focus("Walk"), window);
  EXPECT_TRUE(comesToShow(1, 1, red));
  EXPECT_TRUE(ended(stop(), 0, "waiting for the game to be mended"));
}

TEST_F(Watching, ScriptsCannotGoWithIt) {
  EXPECT_TRUE(ended(xge({"walk", "--watch", "--record", "r.play"}), 2, "--record cannot go with --watch"));
  EXPECT_TRUE(ended(xge({"walk", "--watch", "--replay", "r.play"}), 2, "--replay cannot go with --watch"));
  EXPECT_FALSE(std::filesystem::exists(folder / "r.play"));
}

}  // namespace
}  // namespace xge::test
