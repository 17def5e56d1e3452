#include "cli/playing.hpp"
#include "net/serving.hpp"

namespace xge::test {
namespace {

class Joining : public InEveryWindow {
public:
  Process server{{XGE_PROGRAM, "serve", "walk.xml", "--port", "0", "--players", "0", "--timeout", "60"},
                 folder.path()};
};

TEST_P(Joining, KeysPlayUnlessALineOfChatIsOpen) {
  start({"join", addressOf(server), "--name", "ann"});
  ASSERT_TRUE(comesToShow(5, 5, red));
  // Each row of text at the foot of the window darkens its left edge.
  const auto leftEdge = [&] {
    const Picture seen = screen.capture(window);
    int light = 0;
    for (int y = 0; y < seen.height; ++y) light += seen.pixels[y * seen.width].r;
    return light;
  };
  const int withNoLine = leftEdge();
  screen.xdotool({"key", "Return"});
  ASSERT_TRUE(eventually([&] { return leftEdge() < withNoLine; }));
  screen.xdotool({"type", "p <d> Dx"});
  screen.xdotool({"key", "BackSpace", "Return"});
  ASSERT_TRUE(comesToSay(server, "<ann> p <d> D\n")) << server.outSoFar();
  EXPECT_TRUE(comesToShow(0, 5, red));
  screen.xdotool({"keydown", "d"});
  EXPECT_TRUE(comesToShow(0, 5, background));
  screen.askToClose(window);
  EXPECT_TRUE(ended(game->wait(), 0));
  EXPECT_TRUE(comesToSay(server, "has left"));
}

INSTANTIATE_TEST_SUITE_P(Windows, Joining, everyWindow(), namedByWindow);

TEST_F(Playing, AHostPlaysInAWindowAndClosingItEndsTheMatch) {
  start({"serve", "walk.xml", "--port", "0", "--play", "--name", "host", "--record", "match.play"});
  Process watcher({XGE_PROGRAM, "join", addressOf(*game), "--headless"});
  ASSERT_TRUE(comesToSay(watcher, "watching"));
  screen.xdotool({"keydown", "d"});
  EXPECT_TRUE(comesToShow(0, 5, background));
  screen.askToClose(window);
  const Outcome served = game->wait();
  EXPECT_TRUE(ended(served, 0));
  EXPECT_THAT(watcher.wait().out,
              testing::EndsWith("\nended at " + restOfLine(served.out, "\nended at ") + "\n"));
  EXPECT_TRUE(ended(xge({"test", "match.play"}), 0));
}

TEST_F(Playing, AClosedPipeLosesNoRecording) {
  // The failed expectation is reported in the middle of play, when the reader has gone.
  write("late.play", "wait 30\nexpect 1 == 2\nwait 5");
  run({dataSetting(), "SDL_VIDEODRIVER=dummy", "sh", "-c",
       R"("$0" walk.xml -w sdl2 -a none --replay late.play --record out.play 2>&1 | true)", XGE_PROGRAM},
      folder.path());
  EXPECT_THAT(xge({"sim", "walk.xml", "--play", "out.play"}).out, testing::StartsWith("frame 35,"));
}

}  // namespace
}  // namespace xge::test
