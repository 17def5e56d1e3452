#include "cli/playing.hpp"

namespace xge::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST_P(InEveryWindow, RealKeysMoveAnObjectAndTheRecordingReplays) {
  start({"walk", "--record", "walk.play"});
  ASSERT_TRUE(comesToShow(10, 10, red));
  screen.xdotool({"key", "Escape", "keydown", "d"});
  ASSERT_TRUE(comesToShow(319, 10, red));
  screen.xdotool({"keyup", "d", "key", "p"});
  ASSERT_TRUE(comesToShow(310, 190, green));
  EXPECT_TRUE(ended(stop(), 0));

  const std::string recording = read("walk.play");
  EXPECT_THAT(recording, ContainsRegex("\nexpect state paused\nexpect hash [0-9a-f]{16}\n$"));
  EXPECT_THAT(recording, HasSubstr("hold d\n"));
  EXPECT_EQ(recording.find("hold d\n"), recording.rfind("hold d\n")) << "auto-repeat was recorded";
  EXPECT_TRUE(ended(xge({"test", "walk"}), 0));
  EXPECT_TRUE(
      ended(run(onScreen({"walk", "--replay", "walk.play", "--record", "again.play"}), folder.path()), 0));
  EXPECT_EQ(read("again.play"), "game walk.xml\n" + recording);
}

TEST_P(InEveryWindow, KeysOfEveryKindReachTheGame) {
  start({"walk", "--record", "walk.play"});
  ASSERT_TRUE(comesToShow(10, 10, red));
  const std::vector<std::pair<std::string, std::string>> keys{{"z", "z"},
                                                              {"0", "num0"},
                                                              {"KP_Begin", "numpad5"},
                                                              {"KP_Add", "add"},
                                                              {"F12", "f12"},
                                                              {"Return", "enter"},
                                                              {"Prior", "pageup"},
                                                              {"Left", "left"},
                                                              {"grave", "~"},
                                                              {"semicolon", ";"},
                                                              {"backslash", "\\\\"},
                                                              {"Shift_L", "lshift"},
                                                              {"Control_L", "lcontrol"},
                                                              {"Menu", "menu"},
                                                              {"space", "space"}};
  for (const auto& [symbol, name] : keys) screen.xdotool({"key", symbol});
  screen.xdotool({"key", "p"});
  ASSERT_TRUE(comesToShow(310, 190, green));
  EXPECT_TRUE(ended(stop(SIGTERM), 0));
  EXPECT_FALSE(std::filesystem::exists(folder / "screenshot000.png")) << "raylib took F12 for itself";
  for (const auto& [symbol, name] : keys) {
    EXPECT_THAT(read("walk.play"), ContainsRegex("(hold|tap) " + name + "\n"));
  }
}

TEST_P(InEveryWindow, AKeyLetGoInAnotherWindowDoesNotStayDown) {
  writeGame("other.xml", "\"Walk\"", "\"Other\"");
  const Process other(onScreen({"other"}), folder.path());
  screen.xdotool({"windowmove", screen.focus("Other"), "0", "0"});
  start({"walk", "--record", "walk.play"});
  ASSERT_TRUE(comesToShow(10, 10, red));
  screen.xdotool({"keydown", "d"});
  ASSERT_TRUE(comesToShow(10, 10, background));
  screen.focus("Other");
  screen.xdotool({"keyup", "d"});
  screen.focus("Walk");
  screen.xdotool({"key", "p"});
  ASSERT_TRUE(comesToShow(310, 190, green));
  EXPECT_TRUE(ended(stop(), 0));
  EXPECT_THAT(read("walk.play"), HasSubstr("release d\n"));
}

TEST_P(InEveryWindow, AGameThatAsksFillsTheScreenUntilAltEnter) {
  writeGame("walk.xml", "<fullscreen>false", "<fullscreen>true");
  start({"walk"});
  EXPECT_TRUE(comesToShow(VirtualScreen::width - 1, 60, background));
  EXPECT_TRUE(comesToShow(0, VirtualScreen::height - 1, black));
  for (const int width : {320, VirtualScreen::width, 320}) {
    screen.xdotool({"key", "alt+Return"});
    // SFML makes a new window each time.
    ASSERT_TRUE(eventually([&] { return screen.capture(window = screen.focus("Walk")).width == width; }));
    EXPECT_TRUE(comesToShow(0, width == 320 ? 0 : 60, red));
  }
}

TEST_P(InEveryWindow, ClosingItEndsPlayAndItsLibraryPrintsNothing) {
  start({"walk", "--seed", "1"});
  ASSERT_TRUE(comesToShow(10, 10, red));
  screen.askToClose(window);
  const Outcome outcome = game->wait();
  EXPECT_TRUE(ended(outcome, 0));
  EXPECT_THAT(outcome.out,
              testing::MatchesRegex("game: walk.xml\nwindow: " + backend + "\nxml: [a-z0-9]+\nseed: 1\n"));
  EXPECT_EQ(outcome.err, "");
}

TEST_P(InEveryWindow, WithNoDisplayItSaysSoAndNothingElse) {
  for (const char* const display : {"DISPLAY=", "DISPLAY=none"}) {
    // D-Bus, which SDL starts, leaks when the display is not there.
    const Outcome outcome =
        run({display, "ASAN_OPTIONS=detect_leaks=0", XGE_PROGRAM, "walk", "-w", backend}, folder.path());
    EXPECT_TRUE(ended(outcome, 1, "there is no display"));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  }
}

TEST_P(InEveryWindow, WithNoOpenGlOnlySdlPlays) {
  const VirtualScreen bare({"-extension", "GLX"});
  write("short.play", "wait 2");
  const Outcome outcome = run({bare.setting(), "ASAN_OPTIONS=detect_leaks=0", XGE_PROGRAM, "walk", "-w",
                               backend, "--replay", "short.play"},
                              folder.path());
  EXPECT_TRUE(backend == "sdl2" ? ended(outcome, 0) : ended(outcome, 1, "could not make"));
}

INSTANTIATE_TEST_SUITE_P(Windows, InEveryWindow, everyWindow(), namedByWindow);

TEST_F(Playing, AnInstalledProgramFindsEveryWindowOrSaysWhatIsWrong) {
  const std::filesystem::path prefix = folder / "prefix";
  ASSERT_TRUE(ended(run({XGE_CMAKE, "--install", XGE_BINARY_DIR, "--prefix", prefix.string()}), 0));
  write("short.play", "wait 2");
  const auto playIn = [&](std::string_view name) {
    backend = name;
    Words words = onScreen({"walk", "--replay", "short.play"});
    std::ranges::replace(words, std::string(XGE_PROGRAM), (prefix / "bin/xge").string());
    return run(words, folder.path());
  };
  for (const WindowBackend& each : windowBackends()) EXPECT_TRUE(ended(playIn(each.name), 0)) << each.name;

  for (const auto& entry : std::filesystem::recursive_directory_iterator(prefix)) {
    const std::string name = entry.path().stem().string();
    if (!findWindowBackend(name)) continue;
    std::filesystem::resize_file(entry, 0);
    EXPECT_TRUE(ended(playIn(name), 1, "the " + name + " window cannot be loaded: " + entry.path().string()));
  }
}

}  // namespace
}  // namespace xge::test
