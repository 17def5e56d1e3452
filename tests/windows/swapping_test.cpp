#include <atomic>

#include "windows/opened.hpp"
#include "xge/real_time.hpp"

namespace xge::test {
namespace {

class Swapping : public Opened, public testing::WithParamInterface<std::tuple<std::string, std::string>> {
public:
  /// Leaves a held key, a tap and a request to close that the window has not reported.
  void useAndAbandon(const std::string& backend, const char* way) {
    SCOPED_TRACE(backend + ", " + way);
    drawAs(way);
    hasFocus = false;
    open(backend);
    EXPECT_TRUE(comesToShow(nextFrame(100)));
    screen().xdotool({"keyup", "d", "key", "a"});
    EXPECT_THAT(keysUntil("-a"), testing::AnyOf("+a -a", "+d -d +a -a"));
    EXPECT_TRUE(hasFocus);
    screen().xdotool({"key", "b", "keydown", "d"});
    screen().askToClose(id);
    window.reset();
  }

  ~Swapping() override { run({screen().setting(), "xdotool", "keyup", "d"}); }

  static auto countIn(const char* folder) {
    const std::filesystem::directory_iterator entries(folder);
    return std::distance(begin(entries), end(entries));
  }
};

TEST_P(Swapping, EachFollowsTheOtherAndSoundGoesOn) {
  const auto& [first, second] = GetParam();
  std::atomic<int> buffers = 0;
  const AudioBackend audio = audioBackends().front();
  const auto device = audio.open == nullptr ? nullptr : audio.open([&](std::span<Sample> samples) {
    std::ranges::fill(samples, Sample{});
    ++buffers;
  });

  useAndAbandon(first, "triangles");
  useAndAbandon(second, "triangles");
  const auto files = countIn("/dev/fd");
  useAndAbandon(first, "pixels");
  useAndAbandon(second, "pixels");
  EXPECT_EQ(countIn("/dev/fd"), files);
  EXPECT_NE(run({screen().setting(), "xdotool", "search", "--name", "Opened"}).status, 0)
      << "a window is left";

  buffers = 0;
  EXPECT_TRUE(!device || eventually([&] { return buffers > 2; }));
}

INSTANTIATE_TEST_SUITE_P(Windows, Swapping, testing::Combine(everyWindow(), everyWindow()),
                         [](const auto& each) {
                           return std::get<0>(each.param) + "_" + std::get<1>(each.param);
                         });

TEST_F(Opened, ARunningGameGoesThroughEveryWindowWithItsWorldAndSpeaker) {
  static int devicesClosed = 0;
  struct Device : AudioDevice {
    ~Device() override { ++devicesClosed; }
  };
  devicesClosed = 0;
  // NOLINTNEXTLINE(performance-unnecessary-value-param): the backend's signature.
  Speaker speaker({Sound{.length = 1}}, {"counted", [](auto /*source*/) -> std::unique_ptr<AudioDevice> {
                                           return std::make_unique<Device>();
                                         }});
  const Game game = loadGame(XGE_SOURCE_DIR "/tests/cli/walk.xml").game.value();
  Playthrough playthrough(game, {}, {.record = true});
  const auto playUntilKeysDown = [&](std::size_t count) {
    const Clock::Time end = steadyClock().now() + std::chrono::minutes(1);
    speaker = playInRealTime(
        playthrough, *window, steadyClock(),
        [&] { return playthrough.keysDown().size() != count && steadyClock().now() < end; },
        std::move(speaker));
    return playthrough.keysDown().size() == count;
  };

  settings = game.window();
  double walked = 0;
  for (const WindowBackend& backend : windowBackends()) {
    SCOPED_TRACE(backend.name);
    open(std::string(backend.name));
    EXPECT_TRUE(playUntilKeysDown(0)) << "a key of the last window is stuck";
    screen().xdotool({"keydown", "d"});
    EXPECT_TRUE(playUntilKeysDown(1));
    window.reset();
    screen().xdotool({"keyup", "d"});
    const World& world = playthrough.world();
    const double x = world.evaluate(world.compile("box.x"));
    EXPECT_GT(x, walked);
    walked = x;
  }
  EXPECT_EQ(devicesClosed, 0);

  Playthrough unswapped(game, playthrough.recording(), {});
  while (unswapped.scriptIsPlaying()) unswapped.step();
  EXPECT_EQ(unswapped.world().hash(), playthrough.world().hash());
}

}  // namespace
}  // namespace xge::test
