#include <algorithm>
#include <bit>
#include <map>

#include "language/compilation.hpp"
#include "language/key_reach.hpp"

// Works out which objects each key may drive, and so how many holds each needs room for.
namespace xge {
namespace {

void findSoles(Model& model) {
  for (Action& action : model.actions) {
    if (!std::has_single_bit(action.channels)) continue;
    for (std::uint32_t index = action.commands.first; index < action.commands.end; ++index) {
      if (model.commands[index].verb == Verb::hold) action.soleHold = index;
    }
  }
  for (ActionSet& set : model.actionSets) {
    if (model.actions[set.actions.first].guard.isOpen()) set.sole = set.actions.first;
  }
}

void markGrips(Model& model) {
  for (ActionSet& set : model.actionSets) {
    set.isGripped = set.channels != 0 && set.sole == none;
  }
  // What a key reaches through a link, a <with> or another action can differ from press to press.
  std::vector<bool> isInKeyRule(model.commands.size());
  for (const KeyRule& rule : model.keyRules) {
    std::fill_n(isInKeyRule.begin() + rule.commands.first, rule.commands.size(), true);
  }
  const auto grip = [&](std::uint32_t set) {
    model.actionSets[set].isGripped |= model.actionSets[set].channels != 0;
  };
  for (std::size_t index = 0; index < model.commands.size(); ++index) {
    const Command& command = model.commands[index];
    if ((command.verb != Verb::trigger && command.verb != Verb::press) ||
        (isInKeyRule[index] && command.target.who == Who::fixed)) {
      continue;
    }
    if (command.lookup == none) {
      grip(command.index);
      continue;
    }
    for (const Lookup::Entry& entry : model.program.lookups[command.lookup].entries) {
      grip(entry.meaning.index);
    }
  }
  for (const Question& question : model.program.questions) {
    if (question.kind == Question::Kind::held) model.actionSets[question.index].isGripped = true;
  }
}

/// Marks the action sets that minds hold, and counts the holds that they can give an object of each family.
std::vector<std::uint32_t> planMinds(Model& model) {
  const Cast& cast = *model.cast;
  std::vector<std::uint32_t> holds(model.families.size());
  if (model.drivers.empty()) return holds;
  std::vector<bool> isHeld(model.actionSets.size());
  for (const Command& command : model.commands) {
    if (command.verb != Verb::holdAction) continue;
    for (const Lookup::Entry& entry : model.program.lookups[command.lookup].entries) {
      isHeld[entry.meaning.index] = true;
    }
  }
  for (const Conduct& conduct : model.conducts) {
    for (const std::uint32_t set : conduct.movers) {
      if (set != none && !model.seekings.empty()) isHeld[set] = true;
    }
  }
  for (std::uint32_t set = 0; set < isHeld.size(); ++set) {
    const std::uint32_t family = cast.actionSets[set].family;
    if (!isHeld[set] || cast.families[family].isDriver()) continue;
    model.actionSets[set].isGripped = model.actionSets[set].isHeldByMinds = true;
    holds[family] +=
        static_cast<std::uint32_t>(std::ranges::count_if(reachOf(model, set), [&](const Reach& reach) {
          return cast.actionSets[std::get<0>(reach)].family == family;
        }));
  }
  return holds;
}

/// Lists the objects that a key may drive, and counts the holds that it can give each.
void planBinding(Model& model, Binding& binding, std::map<ObjectId, std::uint32_t>& holds) {
  std::map<ObjectId, unsigned> channels;
  for (const KeyRule& rule : binding.rules.of(model.keyRules)) {
    for (const auto& [index, first, end] : reachOf(model, rule)) {
      const ActionSet& set = model.actionSets[index];
      if (set.channels == 0 && !set.isGripped) continue;
      const bool grips = set.isGripped || !rule.guard.isOpen();
      for (ObjectId id = first; id < end; ++id) {
        channels[id] |= grips ? 0 : set.channels;
        holds[id] += grips ? 1 : 0;
      }
    }
  }
  binding.holders.first = static_cast<std::uint32_t>(model.holders.size());
  for (const auto& [id, driven] : channels) {
    model.holders.push_back(id);
    holds[id] += static_cast<std::uint32_t>(std::popcount(driven));
  }
  binding.holders.end = static_cast<std::uint32_t>(model.holders.size());
}

}  // namespace

void planHolds(Model& model) {
  findSoles(model);
  markGrips(model);
  const std::vector<std::uint32_t> byMinds = planMinds(model);
  std::map<ObjectId, std::uint32_t> mostHolds;
  for (State& state : model.states) {
    std::map<ObjectId, std::uint32_t> holds;
    for (Binding& binding : state.bindings) planBinding(model, binding, holds);
    for (const auto& [id, count] : holds) mostHolds[id] = std::max(mostHolds[id], count);
  }
  std::vector<Range> piloted;
  std::vector<Range> driven;
  std::uint32_t next = 0;
  model.motored.forEach([&](ObjectId id) {
    const auto found = mostHolds.find(id);
    // When the state changes, the old holds and the new are there together for a moment.
    const std::uint32_t room =
        (found == mostHolds.end() ? 0 : 2 * found->second) + byMinds[model.objects[id].family];
    model.holdsOfMotor[model.objects[id].motor] = {next, next + room};
    next += room;
    if (room > 0) piloted.push_back({id, id + 1});
    if (room > 0 || model.familyOf(id).isPulled) driven.push_back({id, id + 1});
  });
  model.piloted = IdSet(std::move(piloted));
  model.driven = IdSet(std::move(driven));
}

}  // namespace xge
