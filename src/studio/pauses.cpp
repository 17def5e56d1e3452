#include "studio/pauses.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "studio/tracer.hpp"

namespace xge {
namespace {

bool isTrue(double value) { return std::isfinite(value) && value != 0; }

}  // namespace

bool Pauses::applies(std::size_t index, const Moment& moment) const {
  const Pause& pause = entries_[index].pause;
  if (pause.isForRule) return moment.version->rules().titled(pause.text) != nullptr;
  try {
    return moment.world.compile(pause.text) != nullptr;
  } catch (const Error&) {
    return false;
  }
}

void Pauses::addRule(const std::string& title) { entryFor(title).pause = {title, true}; }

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
      entry.wasTrue = entry.pause.isOn && isTrue(entry.probe->valueAt(now));
      continue;
    }
    if (entry.version.lock() != now.version) {
      const RuleBook::Rule* rule = now.version->rules().titled(entry.pause.text);
      entry.version = now.version;
      entry.lists = rule == nullptr ? std::vector<std::uint32_t>() : rule->lists;
    }
    for (const std::uint32_t list : entry.lists) Tracer::forgetRun(playhead.stepper(), list);
  }
}

std::optional<Pauses::Cause> Pauses::afterFrame(Playhead& playhead) {
  const Moment& now = playhead.now();
  const auto hasRun = [&](std::uint32_t list) { return playhead.stepper().listsRun()[list] != 0; };
  for (Entry& entry : entries_) {
    if (!entry.pause.isOn) continue;
    if (entry.probe) {
      if (!entry.wasTrue && isTrue(entry.probe->valueAt(now)))
        return Cause{entry.pause.text + " became true"};
    } else if (entry.version.lock() == now.version && std::ranges::any_of(entry.lists, hasRun)) {
      const std::uint32_t offset = now.version->rules().ofList(entry.lists.front()).offset;
      return Cause{entry.pause.text + " ran", placeAt(now.version->model(), offset)};
    }
  }
  return std::nullopt;
}

}  // namespace xge
