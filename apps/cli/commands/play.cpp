#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <random>
#include <utility>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "load_option.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "xge/keeper.hpp"
#include "xge/painter.hpp"
#include "xge/real_time.hpp"
#include "xge/watch.hpp"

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

template <typename Backend>
std::vector<std::string_view> namesOf(const std::vector<Backend>& backends) {
  std::vector<std::string_view> names(backends.size());
  std::ranges::transform(backends, names.begin(), &Backend::name);
  return names;
}

Speaker openSpeaker(const Game& game, const AudioBackend& backend) {
  try {
    return {game.sounds(), backend};
  } catch (const Error& error) {
    reportNote(fmt::format("playing without sound: {}", error.what()));
    return {};
  }
}

template <typename Store>
void reportNotices(std::optional<Store>& store) {
  if (!store) return;
  for (const std::string& notice : store->takeNotices()) reportNote(notice);
}

class Play : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, fmt::format("{} (default: pong)", gameHelp));
    syntax.option("-g,--game", "GAME", gameOption_, "The same as GAME");
    syntax.option("-w,--window", "WINDOW", window_,
                  fmt::format("The window library: {} (default: the first)",
                              fmt::join(namesOf(windowBackends()), ", ")));
    syntax.option(
        "-a,--audio", "AUDIO", audio_,
        fmt::format("The audio library: {} (default: the first)", fmt::join(namesOf(audioBackends()), ", ")));
    xml_.declare(syntax);
    syntax.flag("--fullscreen", fullscreen_, "Fill the screen; Alt+Enter switches during play");
    syntax.option("--seed", seed_, "The random seed (default: the replayed script's, or a fresh one)");
    load_.declare(syntax);
    syntax.flag("--watch", watch_, "Reload when the game or one of its files changes, and play on");
    syntax.option("--record", "FILE", record_, "Save what is played as a play script");
    syntax.option("--replay", "FILE", replay_, "Show a play script, and close when it ends");
  }

  Status run() override {
    if (game_ && gameOption_) throw UsageError("the game can be given only once, bare or with --game");
    load_.refuseWith(seed_);
    if (load_.isGiven() && record_) {
      throw UsageError("--record cannot go with --load, since a script plays from the start of a game");
    }
    if (watch_ && (record_ || replay_)) {
      throw UsageError(
          fmt::format("{} cannot go with --watch, since a script holds only for the game as it was",
                      record_ ? "--record" : "--replay"));
    }
    if (windowBackends().empty()) {
      throw Error("this build has no window library; install SDL2, SFML, GLFW or raylib and build again");
    }
    if (const auto named = findWindowBackend(window_.value_or(""))) window_ = named->name;
    const WindowBackend backend =
        windowBackends()[chooseBackend("window library", window_, namesOf(windowBackends()))];
    const AudioBackend audio =
        audioBackends()[chooseBackend("audio library", audio_, namesOf(audioBackends()))];
    const XmlParser parser = xml_.parser();
    file_ = gameNamed(game_.value_or(gameOption_.value_or("pong")));
    std::cout << fmt::format("game: {}\nwindow: {}\nxml: {}\n", printable(file_.string()), backend.name,
                             xml_.name())
              << std::flush;

    return watch_ ? watch(parser, backend, audio) : start(load(file_, parser), backend, audio);
  }

private:
  Status watch(XmlParser parser, const WindowBackend& backend, const AudioBackend& audio) {
    const std::uint64_t seed = seed_.value_or(std::random_device()());
    if (!load_.isGiven()) seed_ = seed;
    const std::unique_ptr<EditionSource> editions = watchGame(file_, parser, seed);
    LiveEditing editing{.editions = *editions,
                        .report =
                            [](const std::vector<Diagnostic>& diagnostics) {
                              report(diagnostics);
                              if (hasErrors(diagnostics)) reportNote("waiting for the game to be mended");
                            },
                        .fullscreen = fullscreen_};
    std::optional<Edition> edition = editions->take(seed);
    editing.report(edition.value().diagnostics);
    if (!edition->game) {
      openWindow(backend, waitingWindow(file_));
      edition = waitUntilMended(
          *edition, seed, *opened_, steadyClock(), [] { return interrupted == 0; }, editing);
      if (!edition) return Status::failure;
    }
    const Game game = edition->game.value();
    edition.reset();
    return start(game, backend, audio, &editing);
  }

  void openWindow(const WindowBackend& backend, WindowSettings settings) {
    settings.fullscreen |= fullscreen_;
    catchSignals();
    opened_ = backend.open(settings);
  }

  Status start(const Game& game, const WindowBackend& backend, const AudioBackend& audio,
               LiveEditing* editing = nullptr) {
    Script script = replay_ ? readScript(*replay_) : Script{};
    std::optional<Restored> loaded = load_.read(game, script);
    if (!script.seed) script.seed = loaded ? loaded->world.seed() : std::random_device()();
    Playthrough::Options options{.seed = seed_, .record = record_.has_value()};
    // A replay starts from the save as it is. A player's kept variables are fetched first, and outlast it.
    if (replay_) options.from = std::exchange(loaded, std::nullopt);
    Playthrough playthrough(game, std::move(script), options);
    std::cout << fmt::format("seed: {}\n", playthrough.world().seed()) << std::flush;
    std::vector<std::filesystem::path> inputs = filesOf(game, file_);
    inputs.emplace_back(replay_.value_or(""));
    if (record_) requireWritable(*record_, inputs);

    if (!opened_) openWindow(backend, game.window());
    const std::unique_ptr<Window> window = std::move(opened_);
    play(playthrough, std::move(loaded), *window, audio, editing);
    const bool failed = editing != nullptr ? playthrough.world().halted() : playthrough.failed();
    return failed ? Status::failure : Status::success;
  }

  void play(Playthrough& playthrough, std::optional<Restored> loaded, Window& window,
            const AudioBackend& audio, LiveEditing* editing) const {
    // A replay must go the same way everywhere, and its scores are not the player's.
    std::optional<Keeper> keeper;
    std::optional<SaveSlot> slot;
    if (!replay_) {
      keeper.emplace(file_, playthrough);
      slot.emplace(file_, playthrough.game());
      if (editing != nullptr) editing->keeper = &*keeper;
    }
    if (loaded) resumeKeeping(playthrough, std::move(loaded->world));
    const auto finish = [&] {
      if (keeper) keeper->flush(playthrough.world());
      reportNotices(keeper);
      reportNotices(slot);
      saveRecording(playthrough);
    };
    const auto goOn = [&] {
      report(playthrough.takeProblems());
      reportNotices(keeper);
      reportNotices(slot);
      if (keeper) keeper->watch(playthrough.world(), steadyClock().now());
      return interrupted == 0 && (!replay_ || playthrough.scriptIsPlaying());
    };
    try {
      // Opening the sound device can take longer than all that has gone before.
      window.draw(Painter().draw(playthrough.world()));
      playInRealTime(playthrough, window, steadyClock(), goOn, openSpeaker(playthrough.game(), audio),
                     slot ? &*slot : nullptr, editing);
    } catch (...) {
      finish();
      throw;
    }
    finish();
  }

  void saveRecording(const Playthrough& playthrough) const {
    if (!record_) return;
    const Script script = playthrough.recording();
    saveScript(script, *record_, file_);
    std::cout << fmt::format("recorded {} in {}\n", counted(script.frames(), "frame"), printable(*record_));
  }

  std::optional<std::string> game_, gameOption_, window_, audio_, record_, replay_;
  std::optional<std::uint64_t> seed_;
  bool fullscreen_ = false;
  bool watch_ = false;
  LoadOption load_;
  ParserOption xml_;
  std::filesystem::path file_;
  std::unique_ptr<Window> opened_;
};

}  // namespace

std::unique_ptr<Command> playCommand() { return std::make_unique<Play>(); }

}  // namespace xge::cli
