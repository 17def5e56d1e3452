#include "project.hpp"

#include <emscripten.h>
#include <fmt/format.h>

#include "base/asset_paths.hpp"
#include "base/spelling.hpp"
#include "common/checking.hpp"
#include "common/web_page.hpp"
#include "xge/playthrough.hpp"

namespace xge::web {
namespace {

class NotingAssets final : public AssetSource {
public:
  explicit NotingAssets(const std::map<std::string, std::string>& files) : source_(memoryAssets(files)) {}

  std::string read(std::string_view path) const override {
    wanted.push_back(normalAssetPath(std::string(path)));
    return source_->read(path);
  }

  mutable std::vector<std::string> wanted;

private:
  std::shared_ptr<const AssetSource> source_;
};

}  // namespace

val Project::load(bool reviews) {
  game_.reset();
  std::vector<Diagnostic> problems;
  const NotingAssets assets(files_);
  try {
    LoadResult loaded = loadAndBundle(files_[mainFile_], mainFile_, assets, bundle_);
    problems = reviews ? allProblemsOf(loaded, mainFile_) : loaded.diagnostics;
    game_ = std::move(loaded.game);
  } catch (...) {
    problems = caughtProblems();
  }
  return objectOf({{"isPlayable", game_.has_value()},
                   {"problems", problemsOf(problems)},
                   {"wanted", val::array(assets.wanted)}});
}

val Project::test(const std::string& name, const std::string& script, double mostSeconds) const {
  try {
    Playthrough playthrough(game_.value(), parseScript(script, name), {});
    const double deadline = emscripten_get_now() + 1000 * mostSeconds;
    while (playthrough.scriptIsPlaying() && !playthrough.world().halted()) {
      playthrough.step();
      if (playthrough.world().frame() % 64 != 0 || emscripten_get_now() < deadline) continue;
      throw Error(fmt::format("{} was stopped at the playground's limit of {} seconds; 'xge test' has none",
                              inQuotes(name), mostSeconds));
    }
    return objectOf({{"hasPassed", !playthrough.failed()},
                     {"frames", static_cast<double>(playthrough.world().frame())},
                     {"hash", hashText(playthrough.world().hash())},
                     {"problems", problemsOf(playthrough.takeProblems())}});
  } catch (...) {
    return objectOf({{"hasPassed", false}, {"problems", problemsOf(caughtProblems())}});
  }
}

val Project::webPage(const std::string& runtime) const {
  try {
    return objectOf({{"html", webPageOf(runtime, game_.value(), bundle_)}, {"problems", val::array()}});
  } catch (...) {
    return objectOf({{"problems", problemsOf(caughtProblems())}});
  }
}

}  // namespace xge::web
