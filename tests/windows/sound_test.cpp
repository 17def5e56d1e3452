#include "cli/playing.hpp"
#include "sound/listening.hpp"

namespace xge::test {
namespace {

using WithSound = InEveryWindow;

TEST_P(WithSound, ARealKeyPlaysASoundOnTheDevice) {
  write("game.xml", gameWith("<sound name='beep' wave='sine'><note pitch='700'>100</note></sound>",
                             "<inputs><input button='a'><play sound='beep' /></input></inputs>"));
  Words command = onScreen({"game"});
  command.insert(command.begin(), {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard.raw"});
  game.emplace(command, folder.path());
  screen.focus("Sound");
  screen.xdotool({"key", "a"});
  const auto heard = [&] { return readDeviceFile(folder / "heard.raw"); };
  ASSERT_TRUE(eventually([&] { return heard().size() > sampleRate / 5; }));
  EXPECT_TRUE(ended(stop(), 0));
  EXPECT_NEAR(pitchOf(between(heard(), 0.1, 0.2)), 700, 1);
}

INSTANTIATE_TEST_SUITE_P(Windows, WithSound, everyWindow(), namedByWindow);

}  // namespace
}  // namespace xge::test
