#include "cli/playing.hpp"

namespace xge::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Mouse : public InEveryWindow {
public:
  /// At twice the game's size, with bars of 100 pixels above and below.
  void startResized() {
    start({"walk", "--record", "walk.play"});
    // SFML shows its window before it has been placed.
    ASSERT_TRUE(comesToShow(10, 10, red));
    screen.xdotool({"windowmove", window, "0", "0", "windowsize", window, "640", "600"});
    ASSERT_TRUE(comesToShow(39, 139, red));
  }

  std::string finishRecording() {
    screen.xdotool({"key", "p"});
    EXPECT_TRUE(comesToShow(620, 480, green));
    EXPECT_TRUE(ended(stop(), 0));
    return read("walk.play");
  }
};

TEST_P(Mouse, ClicksAreMappedBackThroughTheLetterboxAndReplay) {
  writeGame("walk.xml", "<input button=\"p\">",
            "<input button='mouse.left'><inc variable='speed'>mouse.x * 1000 + mouse.y</inc></input>"
            "<input button='p'>");
  startResized();
  screen.xdotool({"mousemove", "101", "141", "click", "1", "mousemove", "639", "20", "click", "3",
                  "mousemove", "0", "599", "click", "2", "click", "4"});
  const std::string recording = finishRecording();
  EXPECT_THAT(recording, ContainsRegex("point 50 20\n(wait [0-9]+\n)?(hold|tap) mouse.left\n.*"
                                       "point 319 0\n(wait [0-9]+\n)?(hold|tap) mouse.right\n.*"
                                       "point 0 199\n(wait [0-9]+\n)?(hold|tap) mouse.middle\n"));
  write("walk.play", recording + "expect speed == 4 + 50020\n");
  EXPECT_TRUE(ended(xge({"test", "walk"}), 0));
}

TEST_P(Mouse, AGameThatIgnoresThePointerRecordsOnlyTheButtons) {
  startResized();
  screen.xdotool({"mousemove", "101", "141", "click", "1"});
  EXPECT_THAT(finishRecording(), testing::AllOf(HasSubstr(" mouse.left\n"), Not(HasSubstr("point"))));
}

INSTANTIATE_TEST_SUITE_P(Windows, Mouse, everyWindow(), namedByWindow);

}  // namespace
}  // namespace xge::test
