#include <algorithm>
#include <csignal>

#include "cli/playing.hpp"
#include "play/saved_games.hpp"
#include "xge/game.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using Starting = Workspace;

TEST_F(Starting, WithNoDisplayItSaysSoAfterItsChoices) {
  const std::string firstParser(xmlParserNames().front());
  const std::string lastParser(xmlParserNames().back());
  const Outcome outcome = xge({"-wSDL2", "--xml", lastParser, "--seed", "7"});
  EXPECT_TRUE(ended(outcome, 1, "there is no display"));
  EXPECT_THAT(outcome.out,
              ContainsRegex("^game: .*/games/pong.xml\nwindow: sdl2\nxml: " + lastParser + "\nseed: 7\n$"));
  EXPECT_THAT(xge({"-gbreakout"}).out,
              ContainsRegex("/breakout.xml\nwindow: sdl2\nxml: " + firstParser + "\nseed: [0-9]+\n$"));
  EXPECT_NE(xge({}).out, xge({}).out);
}

TEST_F(Starting, WhatIsWrongIsRefusedBeforeAWindowOpens) {
  EXPECT_TRUE(ended(xge({"-w", "raylib"}), 2, "no window library named 'raylib'; it has: sdl2"));
  EXPECT_TRUE(ended(xge({"pnog"}), 1, "did you mean 'pong'?"));
  EXPECT_TRUE(ended(xge({"--record", "no/run.play"}), 1, "cannot write 'no/run.play'"));
  write("run.play", "tap spcae\n");
  EXPECT_TRUE(ended(xge({"--replay", "run.play"}), 1, "run.play:1:5: "));
  EXPECT_TRUE(ended(xge({"--record", "run.play"}), 1, "there is no display"));
  EXPECT_EQ(read("run.play"), "tap spcae\n");
}

TEST_F(Playing, RealKeysMoveAnObjectAndTheRecordingReplays) {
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

TEST_F(Playing, AReplayThatFailsExitsWithOne) {
  write("walk.play", "tap d\nexpect box.x == 0");
  EXPECT_TRUE(ended(run(onScreen({"walk", "--replay", "walk.play"}), folder.path()), 1, "but box.x is 4"));
}

TEST_F(Playing, AnUnknownWayToDrawIsRefused) {
  wayToDraw = "crayons";
  EXPECT_TRUE(ended(run(onScreen({"walk"}), folder.path()), 1, "'pixels' or 'triangles', not 'crayons'"));
}

TEST_F(Playing, AHaltIsRecorded) {
  writeHaltingGame("halt.xml");
  EXPECT_TRUE(ended(run(onScreen({"halt", "--record", "halt.play"}), folder.path()), 1, "the game halted"));
  EXPECT_THAT(read("halt.play"), HasSubstr("\nwait 1\nexpect state walking\n"));
}

TEST_F(Playing, KeysOfEveryKindReachTheGame) {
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
  for (const auto& [symbol, name] : keys) {
    EXPECT_THAT(read("walk.play"), ContainsRegex("(hold|tap) " + name + "\n"));
  }
}

TEST_F(Playing, AKeyLetGoInAnotherWindowDoesNotStayDown) {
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

TEST_F(Playing, AGameThatAsksFillsTheScreenUntilAltEnter) {
  writeGame("walk.xml", "<fullscreen>false", "<fullscreen>true");
  start({"walk"});
  EXPECT_TRUE(comesToShow(VirtualScreen::width - 1, 60, background));
  EXPECT_TRUE(comesToShow(0, VirtualScreen::height - 1, black));
  screen.xdotool({"key", "alt+Return"});
  EXPECT_TRUE(eventually([&] { return screen.capture(window).width == 320; }));
  EXPECT_TRUE(comesToShow(0, 0, red));
}

class Drawing : public Playing, public testing::WithParamInterface<std::pair<const char*, const char*>> {
public:
  Drawing() { std::tie(renderer, wayToDraw) = GetParam(); }

  bool comesToMatchTheSoftwareRenderer() const {
    Picture wanted;
    render(Painter().draw(loadGame(folder / "walk.xml").game.value().start(0)), wanted);
    return eventually([&] {
      const std::vector<Color> seen = screen.capture(window).pixels;
      return std::equal(seen.begin(), seen.end(), wanted.pixels.begin(), wanted.pixels.end(), looksLike);
    });
  }
};

TEST_P(Drawing, MatchesTheSoftwareRendererAndIsLetterboxedWhenResized) {
  start({"walk"});
  EXPECT_TRUE(comesToMatchTheSoftwareRenderer());
  screen.xdotool({"windowmove", window, "0", "0", "windowsize", window, "640", "600"});
  EXPECT_TRUE(comesToShow(39, 139, red));
  EXPECT_TRUE(comesToShow(40, 140, background));
  EXPECT_TRUE(comesToShow(0, 99, black));
  EXPECT_TRUE(comesToShow(639, 499, background));
  EXPECT_TRUE(comesToShow(639, 500, black));
}

TEST_P(Drawing, APictureWiderThanATextureHasNoSeam) {
  writeGame("walk.xml", "<object name=\"moon\">",
            "<object name='moon'><sprite><line><from><x>0</x><y>0</y></from><to><x>9000</x><y>90</y></to>"
            "<thickness>3</thickness></line></sprite><position><x>-8100</x><y>60</y></position></object>"
            "<object name='unseen'>");
  start({"walk"});
  EXPECT_TRUE(comesToMatchTheSoftwareRenderer());
}

TEST_P(Drawing, PanesAreCutAndObjectsFadeAsInTheSoftwareRenderer) {
  // The words, the moon and the veil each cross a side of some pane.
  write("walk.xml", edited(read("walk.xml"),
                           {{"<y>80.6</y></position>", "<y>80.6</y></position><opacity>0.6</opacity>"},
                            {"<y>90</y></position>", "<y>90</y></position><opacity>0.5</opacity>"},
                            {"</objects>",
                             "<seat name='one' class='player'><camera/></seat>"
                             "<seat name='two' class='player'><camera><x>85</x><y>95</y></camera></seat>"
                             "<seat name='three' class='player'><camera><y>60</y></camera></seat></objects>"},
                            {"<show object=\"veil\" />", "<show object='veil'/><show class='player'/>"}}));
  start({"walk"});
  EXPECT_TRUE(comesToMatchTheSoftwareRenderer());
}

TEST_P(Drawing, AGameWiderThanTheScreenAndATextureIsShrunk) {
  writeGame("walk.xml", "<width>320</width><height>200</height>", "<width>9600</width><height>240</height>");
  start({"walk"});
  EXPECT_TRUE(comesToShow(VirtualScreen::width - 1, 19, background));
  EXPECT_TRUE(comesToShow(0, 0, red));
  EXPECT_EQ(screen.capture(window).height, 20);
}

INSTANTIATE_TEST_SUITE_P(Renderers, Drawing,
                         testing::Values(std::pair("opengl", "triangles"), std::pair("opengl", "pixels"),
                                         std::pair("software", "")));

}  // namespace
}  // namespace xge::test
