#include "studio/pauses.hpp"

#include <algorithm>
#include <utility>

#include "play/expectations.hpp"
#include "studio/tracer.hpp"

namespace xge {

std::optional<std::string> Pauses::textIn(std::size_t index, const Moment& moment) const {
  const Entry& entry = entries_[index];
  if (entry.pause.isForRule) {
    const RuleBook::Rule* rule = moment.version->rules().successorOf(entry.rule);
    return rule == nullptr ? std::nullopt : std::optional(rule->title);
  }
  try {
    moment.world.compile(entry.pause.text);
    return entry.pause.text;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void Pauses::addRule(const RuleBook::Rule& rule) {
  Entry& entry = entryFor(rule.title);
  entry.pause = {rule.title, true};
  entry.rule = rule;
  entry.version.reset();
}

void Pauses::addExpression(const std::string& expression, const Moment& moment) {
  Probe probe(expression, moment);
  Entry& entry = entryFor(expression);
  entry.pause = {expression};
  entry.probe = std::move(probe);
}

Pauses::Entry& Pauses::entryFor(const std::string& text) {
  const auto same = std::ranges::find(entries_, text, [](const Entry& each) { return each.pause.text; });
  return same == entries_.end() ? entries_.emplace_back() : *same;
}

void Pauses::remove(std::size_t index) {
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Pauses::beforeFrame(Playhead& playhead) {
  const Moment& now = playhead.now();
  for (Entry& entry : entries_) {
    if (entry.probe) {
      entry.wasTrue = entry.pause.isOn && countsAsTrue(entry.probe->valueAt(now));
      continue;
    }
    if (entry.version.lock() != now.version) {
      entry.version = now.version;
      entry.rule.lists.clear();
      if (const RuleBook::Rule* rule = now.version->rules().successorOf(entry.rule)) entry.rule = *rule;
      entry.pause.text = entry.rule.title;
    }
    for (const std::uint32_t list : entry.rule.lists) Tracer::forgetRun(playhead.stepper(), list);
  }
}

std::optional<Pauses::Cause> Pauses::afterFrame(Playhead& playhead) {
  const Moment& now = playhead.now();
  const auto hasRun = [&](std::uint32_t list) { return playhead.stepper().listsRun()[list] != 0; };
  for (Entry& entry : entries_) {
    if (!entry.pause.isOn) continue;
    if (entry.probe) {
      if (!entry.wasTrue && countsAsTrue(entry.probe->valueAt(now))) {
        return Cause{entry.pause.text + " became true"};
      }
    } else if (entry.version.lock() == now.version && std::ranges::any_of(entry.rule.lists, hasRun)) {
      return Cause{entry.pause.text + " ran", placeAt(now.version->model(), entry.rule.offset)};
    }
  }
  return std::nullopt;
}

}  // namespace xge
