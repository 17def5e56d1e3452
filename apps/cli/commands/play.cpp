#include <fmt/format.h>

#include <iostream>
#include <random>
#include <utility>

#include "base/spelling.hpp"
#include "closed_pipes.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "interruption.hpp"
#include "load_option.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "window_options.hpp"
#include "xge/keeper.hpp"
#include "xge/painter.hpp"
#include "xge/real_time.hpp"
#include "xge/watch.hpp"

namespace xge::cli {
namespace {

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
    window_.declare(syntax);
    xml_.declare(syntax);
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
    window_.check();
    const XmlParser parser = xml_.parser();
    file_ = gameNamed(game_.value_or(gameOption_.value_or("pong")));
    outliveClosedPipes();
    std::cout << fmt::format("game: {}\nwindow: {}\nxml: {}\n", printable(file_.string()),
                             window_.window().name, xml_.name())
              << std::flush;

    return watch_ ? watch(parser) : start(load(file_, parser));
  }

private:
  Status watch(XmlParser parser) {
    const std::uint64_t seed = seed_.value_or(std::random_device()());
    if (!load_.isGiven()) seed_ = seed;
    const std::unique_ptr<EditionSource> editions = watchGame(file_, parser, seed);
    LiveEditing editing{.editions = *editions,
                        .report =
                            [](const std::vector<Diagnostic>& diagnostics) {
                              report(diagnostics);
                              if (hasErrors(diagnostics)) reportNote("waiting for the game to be mended");
                            },
                        .fullscreen = window_.isFullscreen()};
    std::optional<Edition> edition = editions->take(seed);
    editing.report(edition.value().diagnostics);
    if (!edition->game) {
      opened_ = window_.openWindow(waitingWindow(file_));
      edition = waitUntilMended(
          *edition, seed, *opened_, steadyClock(), [] { return !isInterrupted(); }, editing);
      if (!edition) return Status::failure;
    }
    const Game game = edition->game.value();
    edition.reset();
    return start(game, &editing);
  }

  Status start(const Game& game, LiveEditing* editing = nullptr) {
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

    if (!opened_) opened_ = window_.openWindow(game.window());
    const std::unique_ptr<Window> window = std::move(opened_);
    play(playthrough, std::move(loaded), *window, editing);
    const bool failed = editing != nullptr ? playthrough.world().halted() : playthrough.failed();
    return failed ? Status::failure : Status::success;
  }

  void play(Playthrough& playthrough, std::optional<Restored> loaded, Window& window,
            LiveEditing* editing) const {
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
      return !isInterrupted() && (!replay_ || playthrough.scriptIsPlaying());
    };
    try {
      // Opening the sound device can take longer than all that has gone before.
      window.draw(Painter().draw(playthrough.world()));
      playInRealTime(playthrough, window, steadyClock(), goOn, window_.openSpeaker(playthrough.game()),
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

  std::optional<std::string> game_, gameOption_, record_, replay_;
  std::optional<std::uint64_t> seed_;
  bool watch_ = false;
  WindowOptions window_;
  LoadOption load_;
  ParserOption xml_;
  std::filesystem::path file_;
  std::unique_ptr<Window> opened_;
};

}  // namespace

std::unique_ptr<Command> playCommand() { return std::make_unique<Play>(); }

}  // namespace xge::cli
