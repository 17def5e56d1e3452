#include <fmt/format.h>

#include "windows/opened.hpp"
#include "xge/audio.hpp"

namespace xge::test {
namespace {

/// SFML 2.5 knows keys only by what is printed on them.
bool knowsPlaces(std::string_view backend) { return backend != "sfml" || XGE_SFML_KNOWS_PLACES; }

TEST_P(EachWindow, BothWaysGiveTheSoftwareRenderersPixelsAsPicturesComeAndGo) {
  for (const char* const way : {"triangles", "pixels"}) {
    drawAs(way);
    open(GetParam());
    for (int round = 0; round < 8; ++round) {
      ASSERT_TRUE(comesToShow(nextFrame(round == 0 ? 5000 : 150))) << way << round;
    }
  }
}

TEST_P(EachWindow, PixelsAndTrianglesTakeTurnsAsAFrameOutgrowsATexture) {
  drawAs("pixels");
  open(GetParam());
  for (int round = 0; round < 2; ++round) {
    ASSERT_TRUE(comesToShow(nextFrame(100)));
    const auto picture = std::make_shared<Picture>(Picture{9000, 900, std::vector(9000 * 900, green)});
    const DrawList wide{18000, 900, red, {picture}, {{9000, 0, 9000, 900, 0}}};
    EXPECT_TRUE(eventually([&] {
      window->draw(wide);
      const std::vector<Color> seen = screen().capture(id).pixels;
      return seen.at(0) == black && seen.at(75 * width + 50) == red && seen.at(75 * width + 150) == green;
    }));
  }
}

TEST_P(EachWindow, AStillPictureFollowsAResizeIfDrawnOnlyWhenAsked) {
  const DrawList frame{width, height, red};
  for (const char* const way : {"triangles", "pixels"}) {
    drawAs(way);
    open(GetParam());
    ASSERT_TRUE(comesToShow(frame));
    screen().xdotool({"windowmove", id, "0", "0"});
    ASSERT_TRUE(comesToShow(frame));
    screen().xdotool({"windowsize", "--sync", id, std::to_string(2 * width), std::to_string(2 * height)});
    EXPECT_TRUE(eventually([&] {
      if (std::ranges::count(window->poll(), WindowEvent::Kind::needsDrawing, &WindowEvent::kind) > 0) {
        window->draw(frame);
      }
      return std::ranges::count(screen().capture(id).pixels, red) == 4 * width * height;
    })) << way;
  }
}

TEST_P(EachWindow, TapsAndClicksBetweenTwoPollsAreNotLost) {
  screen().xdotool({"key", "a", "a"});
  EXPECT_EQ(keysUntil("-a"), "+a -a +a -a");
  screen().xdotool({"mousemove", "--window", id, "5", "5", "click", "1", "click", "3"});
  EXPECT_EQ(keysUntil("-mouse.right"), "+mouse.left -mouse.left +mouse.right -mouse.right");
}

TEST_P(EachWindow, AHeldKeyDoesNotRepeat) {
  // The server begins to repeat after 0.66 s.
  screen().xdotool({"keydown", "a", "sleep", "0.9", "keyup", "a"});
  EXPECT_EQ(keysUntil("-a"), "+a -a");
}

TEST_P(EachWindow, EveryKeyHasItsName) {
  // By X's numbers for the places on a keyboard. A virtual one has no F13 to F15.
  const std::vector<std::pair<int, Words>> runs{
      {9, {"escape", "num1",   "num2", "num3",      "num4",     "num5", "num6", "num7",  "num8",     "num9",
           "num0",   "-",      "=",    "backspace", "tab",      "q",    "w",    "e",     "r",        "t",
           "y",      "u",      "i",    "o",         "p",        "[",    "]",    "enter", "lcontrol", "a",
           "s",      "d",      "f",    "g",         "h",        "j",    "k",    "l",     ";",        "'",
           "~",      "lshift", "\\",   "z",         "x",        "c",    "v",    "b",     "n",        "m",
           ",",      ".",      "/",    "rshift",    "multiply", "lalt", "space"}},
      {67, {"f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10"}},
      {79,
       {"numpad7", "numpad8", "numpad9", "subtract", "numpad4", "numpad5", "numpad6", "add", "numpad1",
        "numpad2", "numpad3", "numpad0"}},
      {95, {"f11", "f12"}},
      {104, {"enter", "rcontrol", "divide"}},
      {108, {"ralt"}},
      {110, {"home", "up", "pageup", "left", "right", "end", "down", "pagedown", "insert", "delete"}},
      {127, {"pause"}},
      {133, {"lsystem", "rsystem", "menu"}}};
  for (auto [code, names] : runs) {
    for (const std::string& name : names) {
      // With one digit it would be the key that has that digit.
      screen().xdotool({"key", "--delay", "0", "0" + std::to_string(code++)});
      ASSERT_EQ(keysUntil("-" + name), fmt::format("+{0} -{0}", name));
    }
  }
}

TEST_P(EachWindow, KeysGoByTheirPlaceOnAFrenchKeyboard) {
  ASSERT_TRUE(ended(run({screen().setting(), "setxkbmap", "fr"}), 0));
  open(GetParam());
  screen().xdotool({"key", "25", "key", "65"});
  EXPECT_THAT(keysUntil("-space"), testing::StartsWith(knowsPlaces(GetParam()) ? "+w" : "+z"));
  EXPECT_TRUE(ended(run({screen().setting(), "setxkbmap", "us"}), 0));
}

TEST_P(EachWindow, ItFollowsNewSettings) {
  // From 3.1, SFML sets a title beyond ASCII only for a window manager, and here there is none.
  settings.title = GetParam() == "sfml" && XGE_SFML_NEEDS_MANAGER ? "Renamed" : "Größe 遊び";
  settings.width = 120;
  settings.framerate = 0;
  window->follow(settings);
  DrawList frame = nextFrame(50);
  frame.width = 120;
  EXPECT_TRUE(comesToShow(frame));
  EXPECT_EQ(screen().xdotool({"getwindowname", id}), settings.title);

  for (const bool fills : {true, false}) {
    settings = {.title = "Opened", .width = 120, .height = height, .fullscreen = fills};
    window->follow(settings);
    EXPECT_TRUE(eventually([&] {
      listen();
      return screen().capture(id = screen().focus("Opened")).width == (fills ? VirtualScreen::width : 120);
    }));
  }
  EXPECT_TRUE(comesToShow(frame));
}

TEST_P(EachWindow, AnotherIsRefusedWhileItIsOpen) {
  for (const WindowBackend& other : windowBackends()) {
    EXPECT_THAT([&] { other.open(settings); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("must be closed first")));
  }
  EXPECT_TRUE(comesToShow(nextFrame(50)));
}

INSTANTIATE_TEST_SUITE_P(Windows, EachWindow, everyWindow(), namedByWindow);

TEST(Backends, AreFoundByNameInAnyCase) {
  EXPECT_EQ(findAudioBackend("None").value().name, "none");
  EXPECT_FALSE(findWindowBackend("allegro"));
  EXPECT_EQ(findWindowBackend("SFML3").has_value(), findWindowBackend("sfml").has_value());
}

}  // namespace
}  // namespace xge::test
