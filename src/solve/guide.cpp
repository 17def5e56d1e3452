#include "solve/guide.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <set>
#include <utility>

#include "language/query.hpp"
#include "sim/conditions.hpp"
#include "solve/chance.hpp"

namespace xge {
namespace {

// Progress is told apart finely, and danger coarsely, or a draining tank would make every frame a new
// standing.
constexpr unsigned progressBits = 9;
constexpr unsigned dangerBits = 2;
constexpr std::size_t mostConditionsRead = 32;

double gapOf(const WorldView& world, const Condition& condition, unsigned bits) {
  Senses senses;
  return roughly(
      std::ceil(std::clamp(shortfallOf(Reader{world, senses}, condition), 0.0, limits::coordinate)), bits);
}

/// Every list that can run in a state, but for the actions, which triggers lead to.
std::vector<Range> listsOf(const Model& model, const State& state) {
  std::vector<Range> lists;
  for (const Binding& binding : state.bindings) {
    for (const KeyRule& rule : binding.rules.of(model.keyRules)) lists.push_back(rule.commands);
  }
  for (const Condition& condition : state.conditions) lists.push_back(condition.commands);
  for (const Range run : state.shown) {
    for (ObjectId id = run.first; id < run.end; id = model.familyOf(id).objects.end) {
      for (const EdgeRule& rule : model.familyOf(id).edgeRules.of(model.edgeRules)) {
        lists.push_back(rule.commands);
      }
      for (const ObjectRule& rule : model.rulesOf(id)) lists.push_back(rule.commands);
    }
  }
  return lists;
}

std::uint32_t destinationOf(const Command& command) {
  return command.verb == Verb::push ? command.index : command.verb == Verb::resetGame ? 0 : none;
}

}  // namespace

template <typename Visit>
void Guide::forEachCommand(Range commands, Visit&& visit) const {
  for (const Command& command : commands.of(model_.commands)) {
    visit(command);
    if (command.verb != Verb::trigger || command.index == none) continue;
    for (const Action& action : model_.actionSets[command.index].actions.of(model_.actions)) {
      for (const Command& triggered : action.commands.of(model_.commands)) visit(triggered);
    }
  }
}

Guide::Guide(const Model& model, Target target)
    : model_(model), target_(std::move(target)), outlooks_(model.states.size()) {
  if (target_.expression) shortfall_.emplace(target_.expression->program, target_.expression->code);
  measureSteps();
  for (std::uint32_t state = 0; state < outlooks_.size(); ++state) sortConditions(state);
}

void Guide::measureSteps() {
  std::vector<std::vector<std::uint32_t>> comesFrom(outlooks_.size());
  for (std::uint32_t state = 0; state < outlooks_.size(); ++state) {
    Outlook& outlook = outlooks_[state];
    for (const Range list : listsOf(model_, model_.states[state])) {
      forEachCommand(list, [&](const Command& command) {
        outlook.canPop |= command.verb == Verb::pop;
        outlook.isLively |= command.verb >= Verb::die;
        if (destinationOf(command) != none) comesFrom[destinationOf(command)].push_back(state);
      });
    }
  }
  std::deque<std::uint32_t> queue(target_.states.begin(), target_.states.end());
  for (const std::uint32_t state : queue) outlooks_[state].steps = 0;
  for (; !queue.empty(); queue.pop_front()) {
    for (const std::uint32_t earlier : comesFrom[queue.front()]) {
      if (outlooks_[earlier].steps != none) continue;
      outlooks_[earlier].steps = outlooks_[queue.front()].steps + 1;
      queue.push_back(earlier);
    }
  }
}

bool Guide::leadsOn(std::uint32_t state, Range commands) const {
  bool leads = false;
  forEachCommand(commands, [&](const Command& command) {
    leads |=
        destinationOf(command) != none && outlooks_[destinationOf(command)].steps < outlooks_[state].steps;
  });
  return leads;
}

void Guide::sortConditions(std::uint32_t state) {
  Outlook& outlook = outlooks_[state];
  const std::vector<Condition>& conditions = model_.states[state].conditions;
  std::set<std::uint32_t> wanted;
  for (const Instruction& each : target_.expression ? target_.expression->code : Code{}) {
    if (each.op == Op::read && each.source == Source::variable) wanted.insert(each.index);
  }
  for (const Condition& condition : conditions) {
    if (condition.commands.number != target_.condition && !leadsOn(state, condition.commands)) continue;
    outlook.aims.push_back(&condition);
    if (condition.test == Condition::Test::remaining || condition.subjects == none) continue;
    wanted.insert(model_.watched[condition.subjects].begin(), model_.watched[condition.subjects].end());
  }
  for (const Condition& condition : conditions) {
    bool helps = false;
    bool leaves = false;
    forEachCommand(condition.commands, [&](const Command& command) {
      helps |= command.verb <= Verb::dec && wanted.contains(command.index);
      leaves |= command.verb == Verb::pop || destinationOf(command) != none;
    });
    if (std::ranges::find(outlook.aims, &condition) != outlook.aims.end()) continue;
    if (helps || leaves) (helps ? outlook.means : outlook.hazards).push_back(&condition);
  }
  for (auto* list : {&outlook.aims, &outlook.means, &outlook.hazards}) {
    list->resize(std::min(list->size(), mostConditionsRead));
  }
}

std::uint32_t Guide::stepsFrom(const WorldView& world) const {
  std::uint32_t best = none;
  const auto stack = world.stack();
  for (std::uint32_t pops = 0; pops < stack.size(); ++pops) {
    const Outlook& outlook = outlooks_[stack[stack.size() - 1 - pops]];
    if (outlook.steps != none) best = std::min(best, outlook.steps + pops);
    if (!outlook.canPop) break;
  }
  return best;
}

Standing Guide::standingOf(const WorldView& world) const {
  const Outlook& outlook = outlooks_[world.header->state];
  Fingerprint key(world.header->state);
  const auto nearest = [&](const std::vector<const Condition*>& conditions) {
    double least = std::numeric_limits<double>::infinity();
    for (const Condition* condition : conditions) {
      least = std::min(least, gapOf(world, *condition, progressBits));
    }
    key.number(least);
    return least;
  };
  const double aim = nearest(outlook.aims);
  const double means = nearest(outlook.means);
  double safety = 1;
  for (const Condition* hazard : outlook.hazards) {
    const double gap = gapOf(world, *hazard, dangerBits);
    key.number(gap);
    safety *= 1 + gap;
  }
  if (target_.states.empty()) {
    const double shortfall = shortfall_ ? roughly(std::ceil((*shortfall_)(world)), progressBits) : 0;
    const std::uint32_t idle = outlook.isLively ? 0 : 1;
    return {{shortfall, static_cast<double>(idle), means, -safety}, key.number(shortfall).value(), idle};
  }
  const std::uint32_t steps = stepsFrom(world);
  return {{static_cast<double>(steps), aim, means, -safety}, key.word(steps).value(), steps};
}

}  // namespace xge
