#include "awkward.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "awkward_scenes.hpp"
#include "timing.hpp"
#include "xge/stepper.hpp"

namespace xge::bench {
namespace {

constexpr int growth = 10;
constexpr std::uint64_t framesToSettle = 12;
constexpr double secondsForARound = 0.02;

class Play {
public:
  explicit Play(std::string xml) : world_(fromText(std::move(xml)).start(1)), stepper_(world_) {
    play(framesToSettle);
    touchesBefore_ = stepper_.touches();
  }

  void play(std::uint64_t frames) {
    for (; frames > 0; --frames) stepper_.step(world_);
    if (world_.halted()) throw Error(stepper_.takeFaults());
  }
  std::uint64_t frame() const { return world_.frame(); }
  double touchesAFrame() const {
    return static_cast<double>(stepper_.touches() - touchesBefore_) /
           static_cast<double>(world_.frame() - framesToSettle);
  }

private:
  World world_;
  Stepper stepper_;
  std::uint64_t touchesBefore_ = 0;
};

void timeScene(const AwkwardScene& scene) {
  const int smallSize = scene.size / growth;
  Play small(scene.xml(smallSize));
  Play large(scene.xml(scene.size));
  const std::array<Work, 2> works{[&](std::uint64_t count) { small.play(count); },
                                  [&](std::uint64_t count) { large.play(count); }};
  // Both play the same frames, since some scenes change as they go.
  const std::uint64_t frames = repeatsFor(works[1], secondsForARound);
  small.play(large.frame() - small.frame());
  const auto [smallTime, largeTime] = timeInTurns(works, {frames, frames});
  const auto loadOf = [&](int size, const Play& play) {
    return scene.inPlayForEach * size + scene.alwaysInPlay + play.touchesAFrame();
  };
  fmt::print("| {} | {} | {} | {:.1f} | {:.1f} | {:.0f} | {:.0f} | {:.1f}x | {:.1f}x |\n", scene.name,
             scene.variant, scene.size, smallTime * 1e6, largeTime * 1e6, small.touchesAFrame(),
             large.touchesAFrame(), largeTime / smallTime,
             loadOf(scene.size, large) / loadOf(smallSize, small));
  std::fflush(stdout);
}

}  // namespace

void timeAwkwardScenes() {
  fmt::print(
      "| scene | form | N | µs a frame at N/10 | at N | touches a frame at N/10 | at N | time grows | "
      "objects plus touches grow |\n"
      "|---|---|---|---|---|---|---|---|---|\n");
  for (const auto& scenes : {awkwardMotion(), awkwardRules()}) {
    for (const AwkwardScene& scene : scenes) timeScene(scene);
  }
}

}  // namespace xge::bench
