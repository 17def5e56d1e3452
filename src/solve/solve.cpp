#include <algorithm>

#include "play/expectations.hpp"
#include "solve/search.hpp"
#include "solve/tidy.hpp"
#include "xge/playthrough.hpp"
#include "xge/solver.hpp"

namespace xge {
namespace {

Quest questFor(const Game& game, const World& start, const Goal& goal) {
  Quest quest;
  for (const std::string& name : goal.states) quest.target.states.push_back(stateNamed(game, name));
  if (!goal.states.empty()) {
    quest.arrived = [states = quest.target.states](const World& world, Stepper&) {
      return !world.halted() && std::ranges::find(states, world.state()) != states.end();
    };
    return quest;
  }
  quest.target.expression = start.compile(goal.expression);
  quest.arrived = [query = quest.target.expression](const World& world, Stepper&) {
    return countsAsTrue(world.evaluate(query)) && !world.halted();
  };
  return quest;
}

/// Plays the script as `xge test` would, to learn what it should expect.
Script withExpectation(const Game& game, Script script, const Goal& goal) {
  Playthrough playthrough(game, script, {});
  while (playthrough.scriptIsPlaying()) playthrough.step();
  script.add(goal.states.empty() ? expectationOf(goal.expression)
                                 : expectationOfState(game, playthrough.world()));
  return script;
}

}  // namespace

Solution solve(const Game& game, const Goal& goal, const SearchOptions& options) {
  const World start = game.start(options.seed);
  const Quest quest = questFor(game, start, goal);
  Logbook logbook(start, options);
  Stepper stepper(start);
  const auto route = quest.arrived(start, stepper) ? Route{} : search(game, start, quest, logbook);

  Solution solution{.work = logbook.work};
  for (Logbook::Fault& fault : logbook.faults) solution.faults.push_back(std::move(fault.diagnostic));
  if (!route) return solution;
  solution.script =
      withExpectation(game, scriptOf(tidy(start, *route, quest.arrived, false), options.seed), goal);
  solution.work.seconds = logbook.secondsGone();
  return solution;
}

}  // namespace xge
