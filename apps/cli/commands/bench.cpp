#include <fmt/format.h>

#include <cmath>
#include <iostream>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "loading.hpp"
#include "progress.hpp"
#include "report.hpp"
#include "xge/batch.hpp"
#include "xge/json.hpp"

namespace xge::cli {
namespace {

std::string rateText(double rate) {
  return rate < 100 ? fmt::format("{:.1f}", rate)
                    : withCommas(static_cast<std::uint64_t>(std::llround(rate)));
}

void print(const BenchmarkResult& result) {
  const auto row = [](std::string_view label, const std::string& value) {
    std::cout << fmt::format("{:<17}{}\n", label, value);
  };
  if (result.batch) {
    row("worlds",
        fmt::format("{} on {}", withCommas(result.batch->worlds), counted(result.batch->threads, "thread")));
  }
  row("frames a second", rateText(result.framesPerSecond));
  row("copies a second", rateText(result.copiesPerSecond));
  row("state size",
      fmt::format("{} for {}", counted(result.stateBytes, "byte"), counted(result.objects, "object")));
  row("frames",
      fmt::format("{} ({:.1f}% in play)", withCommas(result.timed.frames), 100 * result.shareInPlay()));
  row("touches", withCommas(result.timed.touches));
  row("episodes",
      fmt::format("{}, starting in state {}", withCommas(result.timed.episodes), inQuotes(result.playState)));
}

void checkCount(std::string_view option, std::optional<std::uint64_t> count, std::uint64_t most) {
  if (count == 0U || count > most) {
    throw UsageError(fmt::format("{} must be from 1 to {}", option, withCommas(most)));
  }
}

class Bench : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, gameHelp);
    syntax.option("--frames", frames_,
                  "How many frames to time in each world (default: about a second's worth)");
    syntax.option("--seed", seed_, "The first episode's seed (default: 0)");
    syntax.option("--worlds", worlds_, "Play this many worlds as a batch, and go by elapsed time");
    syntax.option("--threads", threads_, "The most threads for the batch (default: one for each core)");
    syntax.flag("--json", json_, "Print the figures as JSON");
    xml_.declare(syntax);
  }

  Status run() override {
    if (frames_ == 0U) throw UsageError("--frames must be at least 1");
    checkCount("--worlds", worlds_, Batch::mostWorlds);
    checkCount("--threads", threads_, Batch::mostThreads);
    if (threads_ && !worlds_) throw UsageError("--threads needs --worlds, since one world uses one thread");
    const XmlParser parser = xml_.parser();
    const BenchmarkResult result = measure(load(gameNamed(game_), parser));
    if (json_) {
      writeJson(std::cout, result);
    } else {
      print(result);
    }
    return Status::success;
  }

private:
  BenchmarkResult measure(const Game& game) const {
    Progress progress;
    const auto onProgress = [&](std::uint64_t done, std::uint64_t total) { progress.update(done, total); };
    BenchmarkOptions options{.frames = frames_, .seed = seed_.value_or(0), .onProgress = onProgress};
    if (worlds_) {
      options.batch = {static_cast<std::size_t>(*worlds_), static_cast<std::size_t>(threads_.value_or(0))};
    }
    return benchmark(game, options);
  }

  std::string game_;
  std::optional<std::uint64_t> frames_, seed_, worlds_, threads_;
  bool json_ = false;
  ParserOption xml_;
};

}  // namespace

std::unique_ptr<Command> benchCommand() { return std::make_unique<Bench>(); }

}  // namespace xge::cli
