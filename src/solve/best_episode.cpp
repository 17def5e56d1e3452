#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "learn/episode.hpp"
#include "play/expectations.hpp"
#include "solve/search.hpp"
#include "xge/playthrough.hpp"

namespace xge {
namespace {

/// Of several ways to win, a search can head for the states of all, or else for the test of the first.
Target targetOf(const Game& game, const World& start, const Agent& agent) {
  Target target;
  for (const Agent::Ending& ending : agent.endings) {
    if (ending.result != Result::won) continue;
    for (const std::string& name : ending.states) target.states.push_back(stateNamed(game, name));
    if (ending.states.empty() && !target.expression) target.expression = start.compile(ending.test);
  }
  if (!target.states.empty()) target.expression = nullptr;
  return target;
}

}  // namespace

BestEpisode solveAs(const Game& game, const Agent& agent, const SearchOptions& options) {
  const Ruleset checked(game, {agent}, {});
  World start = game.start(options.seed);
  Stepper stepper(start);
  std::vector<KeyChange> opening;
  playStart(agent, [&](std::span<const Input> inputs, std::uint64_t frames) {
    addChanges(opening, static_cast<std::uint32_t>(start.frame()), inputs);
    for (; frames > 0; --frames) stepper.step(start, inputs);
  });

  Role role{agent, Referee(game, start, agent), start.frame() + usualEpisodeFrames};
  const double firstMerit = role.bestMerit = role.referee.meritOf(WorldView::reading(start));
  if (!std::isfinite(firstMerit)) {
    throw Error(fmt::format("the agent's reward is {} as the episode starts", firstMerit));
  }
  role.best.frames = start.frame();
  const auto isWon = [&](const World& world, Stepper&) {
    return role.referee.resultOf(WorldView::reading(world)) == Result::won;
  };
  const Quest quest{.target = targetOf(game, start, agent), .arrived = isWon, .role = &role};
  role.heedsReward = quest.target.states.empty() && !quest.target.expression;
  Logbook logbook(start, options);
  const std::optional<Route> win = search(game, start, quest, logbook);

  Route route = win.value_or(role.best);
  route.changes.insert(route.changes.begin(), opening.begin(), opening.end());
  BestEpisode episode{
      .script = scriptOf(route, options.seed), .isWon = win.has_value(), .work = logbook.work};
  for (Logbook::Fault& fault : logbook.faults) episode.faults.push_back(std::move(fault.diagnostic));
  Playthrough playthrough(game, episode.script, {});
  while (playthrough.scriptIsPlaying()) playthrough.step();
  const double merit =
      agent.reward.empty() ? 0 : playthrough.world().evaluate(playthrough.world().compile(agent.reward));
  episode.reward = merit - firstMerit;
  if (!agent.reward.empty() && std::isfinite(merit)) {
    episode.script.add(expectationOf(fmt::format("({}) == {}", agent.reward, merit)));
  }
  if (win) episode.script.add(expectationOfState(game, playthrough.world()));
  return episode;
}

}  // namespace xge
