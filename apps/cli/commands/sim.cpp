#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <limits>
#include <set>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "headless.hpp"
#include "interruption.hpp"
#include "load_option.hpp"
#include "loading.hpp"
#include "xge/json.hpp"
#include "xge/painter.hpp"
#include "xge/save.hpp"

namespace xge::cli {
namespace {

class Sim : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, gameHelp);
    syntax.option("--seed", seed_, "The random seed (default: the script's, or 0)");
    load_.declare(syntax);
    syntax.option("--play", "FILE", script_, "Play this script first");
    syntax.option("--frames", frames_, "Then play this many more frames (default: 0)");
    syntax.option("--save", "FILE", save_, "Save the final world, for --load");
    syntax.flag("--dump", dump_, "Print the final world as JSON");
    syntax.option("--screenshot", "F.png", screenshot_, "Save the last frame as a PNG");
    syntax.option("--gif", "F.gif", gif_, "Save the whole run as an animated GIF");
    syntax.option("--wav", "F.wav", wav_, "Save the whole run's sound as a WAV file");
    xml_.declare(syntax);
  }

  Status run() override {
    load_.refuseWith(seed_);
    const XmlParser parser = xml_.parser();
    const std::filesystem::path file = gameNamed(game_);
    const Game game = load(file, parser);
    Script script = script_ ? readScript(*script_) : Script{};
    const std::uint64_t room = std::numeric_limits<std::uint64_t>::max() - script.frames();
    const std::uint64_t frames = script.frames() + std::min(frames_.value_or(0), room);
    const Playthrough::Options options{.seed = seed_, .from = load_.read(game, script)};
    Playthrough playthrough(game, std::move(script), options);

    checkOutputs(game, file);
    play(playthrough, frames);

    const World& world = playthrough.world();
    if (screenshot_) saveScreenshot(world, *screenshot_);
    if (save_) writeSave(world, *save_, playthrough.pending());
    if (dump_) {
      writeJson(std::cout, game, world);
    } else {
      std::cout << fmt::format("frame {}, state {}, hash {}\n", world.frame(),
                               printable(game.states()[world.state()].name), hashText(world.hash()));
    }
    return playthrough.failed() ? Status::failure : Status::success;
  }

private:
  void checkOutputs(const Game& game, const std::filesystem::path& gameFile) const {
    namespace fs = std::filesystem;
    std::vector<fs::path> inputs = filesOf(game, gameFile);
    inputs.emplace_back(script_.value_or(""));
    if (save_) requireWritable(*save_, inputs);
    // Only a save may take the place of the one that was loaded.
    inputs.emplace_back(load_.file());
    for (const auto& output : {screenshot_, gif_, wav_}) {
      if (output) requireWritable(*output, inputs);
    }
    std::set<fs::path> places;
    for (const auto& output : {save_, screenshot_, gif_, wav_}) {
      if (!output || places.insert(fs::weakly_canonical(fs::absolute(*output))).second) continue;
      if (!fs::is_other(*output)) {
        throw UsageError(fmt::format("{} is named for two outputs", inQuotes(*output)));
      }
    }
  }

  void play(Playthrough& playthrough, std::uint64_t frames) const {
    if (!gif_ && !wav_) return playHeadless(playthrough, frames);
    const WindowSettings& window = playthrough.game().window();
    catchSignals();
    std::optional<WavWriter> wav;
    std::optional<GifWriter> gif;
    if (wav_) wav.emplace(*wav_, playthrough.game().sounds(), window.framesPerSecond(), frames);
    if (gif_) gif.emplace(*gif_, window.width, window.height, window.framesPerSecond());
    Painter painter;
    if (gif && frames == 0) gif->add(painter.draw(playthrough.world()));
    playHeadless(playthrough, frames, [&] {
      if (isInterrupted()) throw Error("interrupted, so no file is written");
      if (wav) wav->add(playthrough.sounds(), playthrough.music());
      if (gif) gif->add(painter.draw(playthrough.world()));
    });
    if (wav) wav->finish();
    if (gif) gif->finish();
  }

  std::string game_;
  std::optional<std::uint64_t> seed_, frames_;
  std::optional<std::string> script_, save_, screenshot_, gif_, wav_;
  LoadOption load_;
  bool dump_ = false;
  ParserOption xml_;
};

}  // namespace

std::unique_ptr<Command> simCommand() { return std::make_unique<Sim>(); }

}  // namespace xge::cli
