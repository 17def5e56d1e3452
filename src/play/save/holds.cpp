#include "play/save/holds.hpp"

#include <algorithm>

#include "language/cast.hpp"
#include "sim/keys.hpp"

namespace xge::save {

namespace {

/// Starts the name of a mind's key, and the action that the mind holds follows. No real key's has a space.
constexpr std::string_view mindMark = "hold ";

std::string nameOfSet(const Model& model, std::uint32_t set) {
  return std::string(attributeOf(*model.cast->actionSets[set].actions.front().element, "name"));
}

}  // namespace

std::uint8_t keyNamed(const Model& model, std::string_view name) {
  const auto control = findControl(name);
  const std::uint8_t key = control ? model.keyOf[static_cast<std::size_t>(*control)] : noKey;
  return key < model.keys.size() ? key : noKey;
}

/// A hold that is no grip is on a command of its set's first action, since that one always runs.
std::uint32_t HoldNames::setOf(const Hold& held) {
  if (held.isGrip) return held.index;
  if (setEndingAt_.empty()) {
    for (std::uint32_t set = 0; set < model_.actionSets.size(); ++set) {
      const Range commands = model_.actions[model_.actionSets[set].actions.first].commands;
      if (!commands.empty()) setEndingAt_[commands.end] = set;
    }
  }
  return setEndingAt_.upper_bound(held.index)->second;
}

std::vector<std::uint32_t> HoldNames::rulesReaching(std::uint8_t key, std::uint32_t set, ObjectId id) {
  std::vector<std::uint32_t> reaching;
  const Range rules = world_.state().bindings[key].rules;
  for (std::uint32_t rule = rules.first; rule < rules.end; ++rule) {
    const auto [entry, isNew] = reached_.try_emplace(rule);
    if (isNew) {
      for (const auto& [itsSet, first, end] : reachOf(model_, model_.keyRules[rule])) {
        entry->second[itsSet].push_back({first, end});
      }
      for (auto& [itsSet, runs] : entry->second) runs = merged(std::move(runs));
    }
    const std::vector<Range>& runs = entry->second[set];
    const auto run = std::ranges::upper_bound(runs, id, {}, &Range::end);
    if (run != runs.end() && run->contains(id)) reaching.push_back(rule);
  }
  return reaching;
}

std::vector<SavedHold> HoldNames::read(ObjectId id) {
  std::vector<SavedHold> holds;
  if (world_.motorOf(id) == nullptr) return holds;
  for (const Hold& held : world_.holdsOf(id)) {
    const std::uint32_t set = setOf(held);
    holds.push_back({.key = isMindKey(held.key) ? std::string(mindMark) +
                                                      nameOfSet(model_, model_.conductOf(id)->firstActionSet +
                                                                            held.key - firstMindKey)
                                                : std::string(nameOf(model_.keys[held.key])),
                     .action = nameOfSet(model_, set),
                     .channels = held.channels});
    if (held.keyRule == none) continue;
    const auto rules = rulesReaching(held.key, set, id);
    holds.back().input = static_cast<std::uint32_t>(std::ranges::find(rules, held.keyRule) - rules.begin());
  }
  return holds;
}

void HoldNames::add(ObjectId id, const Hold& fresh) const {
  const bool isThere = std::ranges::any_of(world_.holdsOf(id), [&](const Hold& held) {
    return held.key == fresh.key && held.isGrip == fresh.isGrip && held.keyRule == fresh.keyRule &&
           (held.isGrip ? held.index == fresh.index : held.channels == fresh.channels);
  });
  if (isThere) return;
  ++world_.motorOf(id)->holdCount;
  world_.holdsOf(id).back() = fresh;
}

void HoldNames::writeForMind(ObjectId id, const SavedHold& saved) const {
  const auto setNamed = [&](std::string_view name) {
    return model_.cast->find(Cast::Space::action, model_.objects[id].family, name);
  };
  const std::uint32_t root = setNamed(std::string_view(saved.key).substr(mindMark.size()));
  const std::uint32_t set = setNamed(saved.action);
  if (root == none || set == none || !model_.actionSets[root].isHeldByMinds ||
      !model_.actionSets[set].isGripped ||
      std::ranges::none_of(reachOf(model_, root),
                           [&](const Reach& reach) { return std::get<0>(reach) == set; })) {
    return;
  }
  add(id, {.index = set,
           .channels = static_cast<std::uint16_t>(saved.channels & model_.actionSets[set].channels),
           .key = model_.mindKeyOf(id, root),
           .isGrip = true});
}

void HoldNames::write(ObjectId id, const SavedHold& saved) {
  if (saved.key.starts_with(mindMark)) return writeForMind(id, saved);
  const std::uint8_t key = keyNamed(model_, saved.key);
  const std::uint32_t index = model_.cast->find(Cast::Space::action, model_.objects[id].family, saved.action);
  if (index == none || std::ranges::count(world_.keysDown(), key) == 0) return;
  const std::vector<std::uint32_t> rules = rulesReaching(key, index, id);
  const ActionSet& set = model_.actionSets[index];
  if (rules.empty() || (set.channels == 0 && !set.isGripped)) return;

  const auto isOpen = [&](std::uint32_t rule) { return model_.keyRules[rule].guard.isOpen(); };
  std::size_t place = saved.input ? *saved.input : std::ranges::find_if(rules, isOpen) - rules.begin();
  if (place >= rules.size()) place = 0;
  if (set.isGripped || !isOpen(rules[place])) {
    return add(id, {.index = index,
                    .keyRule = isOpen(rules[place]) ? none : rules[place],
                    .channels = static_cast<std::uint16_t>(saved.channels & set.channels),
                    .key = key,
                    .isGrip = true});
  }
  // Backwards, since the last command on a channel is the one that holds it.
  const Range commands = model_.actions[set.actions.first].commands;
  for (std::uint32_t command = commands.end; command-- > commands.first;) {
    const unsigned channel = maskOf(model_.commands[command].channel);
    if (model_.commands[command].verb != Verb::hold || (saved.channels & channel) == 0) continue;
    add(id, {.index = command, .channels = static_cast<std::uint16_t>(channel), .key = key});
  }
}

void HoldNames::write(ObjectId id, std::span<const SavedHold> holds) {
  if (holds.empty() || world_.motorOf(id) == nullptr) return;
  unsigned channels = 0;
  for (const SavedHold& saved : holds) {
    write(id, saved);
    channels |= saved.channels;
  }
  // This stops the object only along an axis that no hold has come back on.
  letGo(world_, id, channels);
}

void dropHoldsOfMind(const WorldView& world, ObjectId body) {
  letGo(world, body, dropHolds(world, body, [](const Hold& held) { return isMindKey(held.key); }));
}

}  // namespace xge::save
