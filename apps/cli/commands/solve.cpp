#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "language/decimal_comma.hpp"
#include "loading.hpp"
#include "progress.hpp"
#include "report.hpp"
#include "xge/solver.hpp"

namespace xge::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t mostThreads = 1024;

/// With no goal and no `<agent>`, the question is whether the game can be won.
Goal winningOf(const Game& game) {
  Goal goal;
  std::vector<std::string> all;
  for (const StateInfo& state : game.states()) {
    const std::string name = lowerCase(state.name);
    all.push_back(inQuotes(state.name));
    for (const std::string_view word : {"win", "won", "victory"}) {
      if (name.find(word) == std::string::npos) continue;
      goal.states.push_back(state.name);
      break;
    }
  }
  if (!goal.states.empty()) return goal;
  throw UsageError(fmt::format(
      "no state's name sounds like winning, so give --goal, --explore, or --state with one of: {}",
      fmt::join(all, ", ")));
}

std::string describe(const Goal& goal) {
  if (goal.states.empty()) return inQuotes(goal.expression);
  std::string text = "state";
  for (const std::string& state : goal.states) {
    text += fmt::format("{} {}", &state == goal.states.data() ? "" : " or", inQuotes(state));
  }
  return text;
}

std::string describe(const SearchProgress& work) {
  return fmt::format("{} in {:.1f} s", counted(work.frames, "frame"), work.seconds);
}

class Solve : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, gameHelp);
    syntax.option("--goal", "EXPR", expression_, "Make this expression true");
    syntax.option("--state", "NAME", state_,
                  "Reach this state (default: win as the game's <agent>, or earn the most reward)");
    syntax.flag("--explore", explore_, "List the states never reached, the rules never run, and the faults");
    syntax.option("--seconds", "N", seconds_, "How long to search (default: 30)");
    syntax.option("--seed", seed_, "The game's random seed (default: 0)");
    syntax.option("--threads", threads_, "How many threads to use (default: one for each core)");
    syntax.option("-o,--output", "F.play", output_, "Save the script here (default: print it)");
    xml_.declare(syntax);
  }

  Status run() override {
    if (int{expression_.has_value()} + int{state_.has_value()} + int{explore_} > 1) {
      throw UsageError("give only one of --goal, --state and --explore");
    }
    SearchOptions options{.seed = seed_.value_or(0), .threads = static_cast<int>(threads_.value_or(0))};
    if (seconds_) options.seconds = parseReal(*seconds_).value_or(0);
    if (!(options.seconds > 0)) {
      throw UsageError(fmt::format("--seconds needs a number above 0, not {}{}", inQuotes(*seconds_),
                                   commaAdvice(*seconds_)));
    }
    if (threads_ == 0U || threads_ > mostThreads) {
      throw UsageError(fmt::format("--threads must be from 1 to {}", mostThreads));
    }

    const XmlParser parser = xml_.parser();
    file_ = gameNamed(game_);
    const Game game = load(file_, parser);
    if (output_) requireWritable(*output_, filesOf(game, file_));
    options.onProgress = [&](const SearchProgress& work) {
      progress_.show(fmt::format("searched {} of {:g}, keeping {}", describe(work), options.seconds,
                                 counted(work.worlds, "world")));
    };
    if (explore_) return playTest(game, options);
    const Agent agent = agentsOf(game).front();
    return state_ || expression_ || agent.reward.empty() ? reach(game, options)
                                                         : playAs(game, agent, options);
  }

private:
  Status reach(const Game& game, const SearchOptions& options) {
    const Goal goal = state_ ? Goal{{*state_}} : expression_ ? Goal{{}, *expression_} : winningOf(game);
    const Solution solution = solve(game, goal, options);
    progress_.clear();
    report(solution.faults);
    if (!solution.script) {
      reportError(fmt::format(
          "found no way to {} with seed {} after trying {}; there may still be one, so try more --seconds",
          describe(goal), options.seed, describe(solution.work)));
      return Status::failure;
    }
    give(*solution.script, "reached " + describe(goal), solution.work);
    return Status::success;
  }

  Status playAs(const Game& game, const Agent& agent, const SearchOptions& options) {
    const BestEpisode best = solveAs(game, agent, options);
    progress_.clear();
    report(best.faults);
    give(best.script, fmt::format("{} a reward of {}", best.isWon ? "won with" : "earned", best.reward),
         best.work);
    if (best.isWon || std::ranges::count(agent.endings, Result::won, &Agent::Ending::result) == 0) {
      return Status::success;
    }
    reportError(fmt::format("found no win with seed {}; there may still be one, so try more --seconds",
                            options.seed));
    return Status::failure;
  }

  void give(const Script& script, const std::string& feat, const SearchProgress& work) const {
    const std::string outcome = printable(
        fmt::format("{} at frame {}, after trying {}", feat, withCommas(script.frames()), describe(work)));
    if (output_) {
      saveScript(script, *output_, file_);
      std::cout << fmt::format("{}; wrote {}\n", outcome, printable(*output_));
    } else {
      std::cout << fmt::format("# {}\n{}", outcome, toText(script));
    }
  }

  Status playTest(const Game& game, const SearchOptions& options) {
    const Exploration found = explore(game, options);
    progress_.clear();
    for (const auto* list : {&found.statesNeverReached, &found.rulesNeverRun}) {
      for (const Diagnostic& each : *list) std::cout << toText(each);
    }
    for (std::size_t index = 0; index < found.faults.size(); ++index) show(found.faults[index], index + 1);
    const std::size_t states = found.stateCount;
    std::cout << fmt::format("after {}: reached {} of {}, ran {} of {}, and met {}\n", describe(found.work),
                             states - found.statesNeverReached.size(), counted(states, "state"),
                             found.ruleCount - found.rulesNeverRun.size(), counted(found.ruleCount, "rule"),
                             counted(found.faults.size(), "fault"));
    if (!found.statesNeverReached.empty() || !found.rulesNeverRun.empty()) {
      std::cout << "more time or another seed may reach the rest\n";
    }
    return found.faults.empty() ? Status::success : Status::failure;
  }

  void show(const ShownFault& shown, std::size_t number) const {
    std::cout << toText(shown.fault);
    if (!output_) {
      std::cout << "   this script shows it:\n" << toText(shown.script) << '\n';
      return;
    }
    fs::path file = *output_;
    if (number > 1) file.replace_extension(fmt::format("{}{}", number, file.extension().string()));
    saveScript(shown.script, file, file_);
    std::cout << fmt::format("   {} shows it\n", printable(file.string()));
  }

  std::string game_;
  std::optional<std::string> expression_, state_, seconds_, output_;
  std::optional<std::uint64_t> seed_, threads_;
  bool explore_ = false;
  ParserOption xml_;
  fs::path file_;
  Progress progress_;
};

}  // namespace

std::unique_ptr<Command> solveCommand() { return std::make_unique<Solve>(); }

}  // namespace xge::cli
