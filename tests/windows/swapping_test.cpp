#include <atomic>

#include "windows/opened.hpp"
#include "xge/audio.hpp"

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

}  // namespace
}  // namespace xge::test
