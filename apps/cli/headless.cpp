#include "headless.hpp"

#include "progress.hpp"
#include "report.hpp"

namespace xge::cli {

void playHeadless(Playthrough& playthrough, std::uint64_t frames, const std::function<void()>& afterFrame) {
  report(playthrough.takeProblems());
  Progress progress;
  for (std::uint64_t done = 0; done < frames && !playthrough.world().halted(); ++done) {
    playthrough.step();
    if (playthrough.hasProblems()) {
      progress.clear();
      report(playthrough.takeProblems());
    }
    if (afterFrame) afterFrame();
    progress.update(done + 1, frames);
  }
}

}  // namespace xge::cli
