#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "base/files.hpp"
#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "common/web_page.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "sound/sound_file.hpp"

namespace xge::cli {
namespace {

void convertSounds(const Game& game, Bundle& bundle) {
  for (auto& asset : bundle.assets) {
    const auto playsIt = [&](const Sound& sound) { return sound.file && *sound.file == asset.second; };
    if (std::ranges::any_of(game.sounds(), playsIt)) asset.second = inCommonForm(asset.second);
  }
}

class Export : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, gameHelp);
    syntax.option("-o,--output", "FILE", output_, "The page to write (default: the game's name, with .html)");
    syntax.option("--runtime", "FILE", runtime_, "The web runtime (default: the one installed with xge)");
    xml_.declare(syntax);
  }

  Status run() override {
    const XmlParser parser = xml_.parser();
    const std::filesystem::path file = gameNamed(game_);
    Bundle bundle;
    const Game game = gameOf(loadAndBundle(file, bundle, parser));
    const std::filesystem::path runtime = runtime_ ? std::filesystem::path(*runtime_) : webRuntimeFile();
    if (std::error_code ignored; !std::filesystem::exists(runtime, ignored)) {
      throw Error(
          fmt::format("the web runtime is not at {}; in XGE's source, './dev web' builds it, and "
                      "'cmake --install' then installs it with the program",
                      inQuotes(runtime.string())));
    }
    const std::string output = output_.value_or(file.stem().string() + ".html");
    std::vector<std::filesystem::path> inputs = filesOf(game, file);
    inputs.push_back(runtime);
    requireWritable(output, inputs);
    convertSounds(game, bundle);
    const std::string page = webPageOf(readFile(runtime), game, bundle);
    writeFile(output, page);
    std::cout << fmt::format("wrote {} ({})\n", printable(output), counted(page.size(), "byte"));
    return Status::success;
  }

private:
  std::string game_;
  std::optional<std::string> output_, runtime_;
  ParserOption xml_;
};

}  // namespace

std::unique_ptr<Command> exportCommand() { return std::make_unique<Export>(); }

}  // namespace xge::cli
