#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/review/review.hpp"
#include "solve/search.hpp"
#include "solve/tidy.hpp"
#include "xge/solver.hpp"

namespace xge {
namespace {

// A share of the whole time. Each pass gives every target twice as long as the pass before.
constexpr double firstSlice = 1.0 / 256;
constexpr std::size_t mostListsInAPass = 8;
constexpr std::size_t mostFaultsTidied = 16;

std::string describeUnrun(const Document& document, std::uint32_t offset) {
  const std::string_view text = std::string_view(document.source.text()).substr(offset + 1);
  return fmt::format("this <{}> never ran", text.substr(0, text.find_first_of(" \t\r\n/>")));
}

class Explorer {
public:
  Explorer(const Game& game, const SearchOptions& options)
      : game_(game),
        start_(game.start(options.seed)),
        model_(*WorldView::reading(start_).model),
        logbook_(start_, options) {
    const auto parts = statesUsedAsParts(*model_.cast);
    for (std::uint32_t state = 0; state < model_.states.size(); ++state) {
      const bool isEntered =
          state == 0 || !logbook_.occasions.meansTo({{{Fact::Kind::state, state}, 0}}).empty();
      if (isEntered || !parts.contains(game.states()[state].name)) states_.push_back(state);
    }
  }

  Exploration explore() {
    excuseSolidsOfCells();
    for (double slice = firstSlice; logbook_.shareSpent() < 1; slice *= 2) {
      pursue({}, slice);
      for (const std::uint32_t state : states_) {
        if (logbook_.statesSeen[state] == 0 || hasUnrunInput(state)) pursue({{state}}, slice);
      }
      pursueUnrunLists(slice);
    }
    return report();
  }

private:
  bool hasUnrunInput(std::uint32_t state) const {
    return std::ranges::any_of(model_.states[state].bindings, [&](const Binding& binding) {
      return std::ranges::any_of(binding.rules.of(model_.keyRules), [&](const KeyRule& rule) {
        return logbook_.listsRun[rule.commands.number] == 0;
      });
    });
  }

  /// Takes a few in turn, of those that have something to measure and stand in a state that has been seen.
  void pursueUnrunLists(double slice) {
    std::map<std::uint32_t, const Occasion*> unrun;
    for (const Occasion& occasion : logbook_.occasions.all()) {
      const bool isInSight = std::ranges::any_of(
          *occasion.states, [&](std::uint32_t state) { return logbook_.statesSeen[state] != 0; });
      if (logbook_.listsRun[occasion.list] == 0 && isInSight && !occasion.hurdles.empty()) {
        unrun.emplace(occasion.list, &occasion);
      }
    }
    for (std::size_t turn = 0; turn < mostListsInAPass && !unrun.empty();) {
      auto next = unrun.upper_bound(lastPursued_);
      if (next == unrun.end()) next = unrun.begin();
      lastPursued_ = next->first;
      if (logbook_.listsRun[lastPursued_] == 0) {
        pursue({*next->second->states, lastPursued_}, slice);
        ++turn;
      }
      unrun.erase(next);
    }
  }

  /// It does not stop at the target, as what lies round that is untried too.
  void pursue(Target target, double slice) {
    if (logbook_.shareSpent() >= 1) return;
    search(game_, start_, {.target = std::move(target), .share = slice, .everyKey = true}, logbook_);
  }

  ShownFault show(const Logbook::Fault& fault, bool tidied) const {
    const Arrival shows = [&](const World&, Stepper& stepper) {
      return stepper.hasFaults() && std::ranges::any_of(stepper.takeFaults(), [&](const Diagnostic& each) {
               return isSameFault(each, fault.diagnostic);
             });
    };
    return {fault.diagnostic,
            scriptOf(tidied ? tidy(start_, fault.route, shows, true) : fault.route, start_.seed())};
  }

  /// An object on cells keeps clear of its solids, so their rules work without ever running.
  void excuseSolidsOfCells() {
    const auto excuse = [&](const Rule& rule) { logbook_.listsRun[rule.commands.number] |= rule.sticks; };
    for (const Conduct& conduct : model_.conducts) {
      if (conduct.cell == 0) continue;
      const Family& family = model_.families[conduct.family];
      std::ranges::for_each(family.edgeRules.of(model_.edgeRules), excuse);
      std::ranges::for_each(family.objectRules.of(model_.objectRules), excuse);
    }
  }

  Exploration report() {
    Exploration found{.work = logbook_.work, .stateCount = states_.size()};
    for (const std::uint32_t state : states_) {
      if (logbook_.statesSeen[state] != 0) continue;
      found.statesNeverReached.push_back(model_.diagnose(
          Severity::warning, model_.cast->states[state]->offset,
          fmt::format("the state {} was never reached", inQuotes(game_.states()[state].name))));
    }
    // What `like` hands down is written once, and has run if any of its copies has.
    std::map<std::uint32_t, bool> ranAt;
    for (std::size_t list = 1; list < model_.listOffsets.size(); ++list) {
      ranAt[model_.listOffsets[list]] |= logbook_.listsRun[list] != 0;
    }
    found.ruleCount = ranAt.size();
    for (const auto& [offset, ran] : ranAt) {
      if (ran) continue;
      found.rulesNeverRun.push_back(
          model_.diagnose(Severity::warning, offset, describeUnrun(*model_.cast->document, offset)));
    }
    std::ranges::sort(logbook_.faults, {}, [&](const Logbook::Fault& each) {
      return std::tuple{model_.cast->document->source.numberOfFile(each.diagnostic.file),
                        each.diagnostic.line, each.diagnostic.column};
    });
    for (const Logbook::Fault& fault : logbook_.faults) {
      found.faults.push_back(show(fault, found.faults.size() < mostFaultsTidied));
    }
    return found;
  }

  const Game& game_;
  World start_;
  const Model& model_;
  Logbook logbook_;
  std::vector<std::uint32_t> states_;  ///< Those that are meant to be entered.
  std::uint32_t lastPursued_ = 0;
};

}  // namespace

Exploration explore(const Game& game, const SearchOptions& options) {
  return Explorer(game, options).explore();
}

}  // namespace xge
