#include <fmt/format.h>

#include <csignal>
#include <iostream>
#include <random>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "game_files.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "xge/keeper.hpp"
#include "xge/real_time.hpp"

namespace xge::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// The first signal ends play as closing the window does, so that everything is saved. A second one kills.
void onSignal(int signal) {
  interrupted = 1;
  std::signal(signal, SIG_DFL);
}

void catchSignals() {
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
#ifdef SIGHUP
  std::signal(SIGHUP, onSignal);
#endif
}

std::vector<std::string_view> windowNames() {
  std::vector<std::string_view> names;
  for (const WindowBackend& backend : windowBackends()) names.push_back(backend.name);
  return names;
}

void reportNotices(Keeper& keeper) {
  for (const std::string& notice : keeper.takeNotices()) reportNote(notice);
}

class Play : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, fmt::format("{} (default: pong)", gameHelp));
    syntax.option("-g,--game", "GAME", gameOption_, "The same as GAME");
    syntax.option("-w,--window", "WINDOW", window_,
                  fmt::format("The window library: {} (default: the first)", fmt::join(windowNames(), ", ")));
    xml_.declare(syntax);
    syntax.flag("--fullscreen", fullscreen_, "Fill the screen; Alt+Enter switches during play");
    syntax.option("--seed", seed_, "The random seed (default: the replayed script's, or a fresh one)");
    syntax.option("--record", "FILE", record_, "Save what is played as a play script");
    syntax.option("--replay", "FILE", replay_, "Show a play script, and close when it ends");
  }

  Status run() override {
    if (game_ && gameOption_) throw UsageError("the game can be given only once, bare or with --game");
    if (windowBackends().empty()) {
      throw Error("this build has no window library; install SDL2 and build again");
    }
    const WindowBackend backend = windowBackends()[chooseBackend("window library", window_, windowNames())];
    const XmlParser parser = xml_.parser();
    file_ = findGame(game_.value_or(gameOption_.value_or("pong")));
    std::cout << fmt::format("game: {}\nwindow: {}\nxml: {}\n", printable(file_.string()), backend.name,
                             xml_.name())
              << std::flush;

    const Game game = load(file_, parser);
    Script script = replay_ ? readScript(*replay_) : Script{};
    if (!script.seed) script.seed = std::random_device()();
    Playthrough playthrough(game, std::move(script), {.seed = seed_, .record = record_.has_value()});
    std::cout << fmt::format("seed: {}\n", playthrough.world().seed()) << std::flush;
    if (record_) requireWritable(*record_, std::array<std::filesystem::path, 2>{file_, replay_.value_or("")});

    WindowSettings settings = game.window();
    settings.fullscreen |= fullscreen_;
    catchSignals();
    play(playthrough, *backend.open(settings));
    return playthrough.failed() ? Status::failure : Status::success;
  }

private:
  void play(Playthrough& playthrough, Window& window) const {
    // A replay must go the same way everywhere, and its scores are not the player's.
    std::optional<Keeper> keeper;
    if (!replay_) keeper.emplace(file_, playthrough);
    const auto finish = [&] {
      if (keeper) {
        keeper->flush(playthrough.world());
        reportNotices(*keeper);
      }
      saveRecording(playthrough);
    };
    try {
      playInRealTime(playthrough, window, steadyClock(), [&] {
        report(playthrough.takeProblems());
        if (keeper) {
          reportNotices(*keeper);
          keeper->watch(playthrough.world(), steadyClock().now());
        }
        return interrupted == 0 && (!replay_ || playthrough.scriptIsPlaying());
      });
    } catch (...) {
      finish();
      throw;
    }
    finish();
  }

  void saveRecording(const Playthrough& playthrough) const {
    if (!record_) return;
    saveScript(playthrough.recording(), *record_, file_);
    std::cout << fmt::format("recorded {} in {}\n", counted(playthrough.world().frame(), "frame"),
                             printable(*record_));
  }

  std::optional<std::string> game_, gameOption_, window_, record_, replay_;
  std::optional<std::uint64_t> seed_;
  bool fullscreen_ = false;
  ParserOption xml_;
  std::filesystem::path file_;
};

}  // namespace

std::unique_ptr<Command> playCommand() { return std::make_unique<Play>(); }

}  // namespace xge::cli
