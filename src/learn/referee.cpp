#include "learn/referee.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "play/expectations.hpp"

namespace xge {
namespace {

/// Null for an empty text.
Query compiled(const World& world, const std::string& expression, std::string_view role) {
  try {
    return expression.empty() ? nullptr : world.compile(expression);
  } catch (const Error& error) {
    throw Error(fmt::format("in {} {}: {}", role, inQuotes(expression), error.what()));
  }
}

}  // namespace

Referee::Referee(const Game& game, const World& world, const Agent& agent)
    : reward_(compiled(world, agent.reward, "the reward")), mayEndIn_(game.states().size()) {
  for (const Agent::Action& action : agent.actions) {
    points.push_back({compiled(world, action.x, "the point"), compiled(world, action.y, "the point")});
  }
  for (const std::string& value : agent.values) values.push_back(compiled(world, value, "the feature"));
  if (std::ranges::count(values, nullptr) != 0) throw Error("a feature's expression is empty");
  for (const Agent::Ending& written : agent.endings) {
    if (written.states.empty() && written.test.empty()) throw Error("an ending needs a state or a test");
    Ending& ending =
        endings_.emplace_back(Ending{written.result, {}, compiled(world, written.test, "the ending")});
    for (const std::string& name : written.states) {
      mayEndIn_[ending.states.emplace_back(stateNamed(game, name))] = 1;
    }
    if (ending.states.empty()) std::ranges::fill(mayEndIn_, 1);
  }
}

Result Referee::judge(const WorldView& world) const {
  for (const Ending& ending : endings_) {
    if (!ending.states.empty() && std::ranges::count(ending.states, world.header->state) == 0) continue;
    if (!ending.test || countsAsTrue(valueOf(world, ending.test))) return ending.result;
  }
  return Result::playing;
}

}  // namespace xge
