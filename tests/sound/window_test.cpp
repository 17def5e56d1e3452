#include <algorithm>
#include <csignal>

#include "cli/workspace.hpp"
#include "sound/listening.hpp"

namespace xge::test {
namespace {

class PlayingSound : public Workspace {
public:
  PlayingSound() {
    write("game.xml",
          gameWith("<sound name='hum' wave='sine'><note pitch='200'>100</note></sound>"
                   "<sound name='beep' wave='sine'><volume>0.5</volume><note pitch='700'>100</note></sound>",
                   "<inputs><input button='a'><play sound='beep' /></input></inputs><music sound='hum' />"));
    write("short.play", "tap a\nwait 2");
  }

  /// SDL's `disk` driver writes what a device would get into a file.
  static Words command(const std::string& driver, Words words) {
    words.insert(words.begin(),
                 {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=" + driver, "SDL_DISKAUDIOFILE=heard.raw",
                  "ALSA_CONFIG_PATH=alsa.conf", "ASAN_OPTIONS=detect_leaks=0", XGE_PROGRAM});
    return words;
  }

  Signal heard() const { return readDeviceFile(folder / "heard.raw"); }
};

TEST_F(PlayingSound, SoundsAndMusicReachTheDeviceAndFadeWhenPlayEnds) {
  write("long.play", "tap a\nwait 100000");
  Process game(command("disk", {"game", "--audio", "SDL2", "--replay", "long.play"}), folder.path());
  ASSERT_TRUE(eventually([&] { return heard().size() > sampleRate / 2; }));
  game.signal(SIGINT);
  EXPECT_TRUE(ended(game.wait(), 0));
  const Signal signal = heard();
  EXPECT_NEAR(strengthAt(between(signal, 0.3, 0.5), 200), 0.3, 1e-3);
  EXPECT_NEAR(strengthAt(between(signal, 0.3, 0.5), 700), 0.5, 1e-3);
  EXPECT_LT(steepestStep(signal), slopeOfSine(200, 0.3) + slopeOfSine(700, 0.5) + 0.8 / rampLength);
  EXPECT_EQ(signal.back(), 0);
}

TEST_F(PlayingSound, WithNoDeviceItPlaysOnAfterOneNotice) {
  write("alsa.conf", "# No cards\n");
  for (const char* driver : {"alsa", "absent"}) {
    const Outcome outcome = run(command(driver, {"game", "--replay", "short.play"}), folder.path());
    EXPECT_TRUE(ended(outcome, 0, "playing without sound: no sound device"));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  }
}

TEST_F(PlayingSound, NoneAndAGameWithoutSoundsOpenNoDevice) {
  write("mute.xml", gameWith(""));
  for (const Words& words :
       {Words{"game", "-aNone", "--replay", "short.play"}, {"mute", "--replay", "short.play"}}) {
    const Outcome outcome = run(command("absent", words), folder.path());
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(outcome.err, "");
  }
}

TEST_F(PlayingSound, AnUnknownBackendListsThoseInTheBuild) {
  EXPECT_TRUE(ended(xge({"game", "-a", "openal"}), 2, "no audio library named 'openal'; it has: sdl2, none"));
}

}  // namespace
}  // namespace xge::test
