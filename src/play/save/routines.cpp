#include "play/save/routines.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "language/cast.hpp"
#include "sim/hasher.hpp"
#include "sim/memory.hpp"

// Saves store these digests, so what goes into them is a stored format.
namespace xge::save {
namespace {

/// Neither spacing nor the order of attributes counts.
std::uint64_t digestOfText(std::string text) {
  std::erase_if(text, [](char each) { return each == ' ' || each == '\t' || each == '\r' || each == '\n'; });
  return XXH3_64bits(text.data(), text.size());
}

std::uint64_t digestOfTag(const Element& element) {
  std::uint64_t attributes = 0;
  for (const Attribute& each : element.attributes) {
    attributes += hashWords(digestOfText(each.name), digestOfText(each.value), 0);
  }
  return hashWords(digestOfText(element.name), attributes, digestOfText(element.text));
}

std::uint64_t digestOf(const Element& element) {
  std::uint64_t digest = digestOfTag(element);
  for (const Element& child : element.children) digest = hashWords(digest, digestOf(child), 0);
  return digest;
}

RoutineMark markOf(const Element& routine, std::string_view mode, std::string_view kind) {
  RoutineMark mark{std::string(mode), std::string(kind), digestOfTag(routine)};
  for (const Element& child : routine.children) {
    const bool saysWhen = isOneOf(child.name, {"when", "every", "after", "atleast", "atmost", "remaining"});
    std::uint64_t& digest = saysWhen ? mark.when : mark.does;
    digest = hashWords(digest, digestOf(child), 0);
  }
  return mark;
}

/// Walks the file beside the model, whose timers and conditions are in file order.
struct Lister {
  std::span<const Timer> timers;
  std::span<const Condition> conditions;
  Routines routines{};

  void add(const Element& owner, std::string_view mode) {
    for (const Element& element : childrenOf(owner.child("timers"))) {
      routines.marks.push_back(markOf(element, mode, timers.front().repeats ? "every" : "after"));
      routines.counters.push_back(timers.front().counter);
      timers = timers.subspan(1);
    }
    for (const Element& element : childrenOf(owner.child("conditions"))) {
      if (conditions.front().latch != none) {
        routines.marks.push_back(markOf(element, mode, "once"));
        routines.counters.push_back(conditions.front().latch);
      }
      conditions = conditions.subspan(1);
    }
  }
};

}  // namespace

Routines routinesOf(const Model& model, const Conduct& conduct) {
  const Cast::Family& family = model.cast->families[conduct.family];
  Lister lister{conduct.timers, conduct.conditions};
  lister.add(*family.element, "");
  for (const Cast::Mode& mode : family.modes) lister.add(*mode.element, attributeOf(*mode.element, "name"));
  return std::move(lister.routines);
}

Routines routinesOfState(const Model& model, std::uint32_t state) {
  Lister lister{model.states[state].timers, model.states[state].conditions};
  lister.add(*model.cast->states[state], "");
  return std::move(lister.routines);
}

std::vector<std::uint32_t> Routines::read(const std::uint32_t* ownCounters) const {
  const auto count = [&](std::uint32_t counter) { return ownCounters[counter]; };
  if (std::ranges::none_of(counters, count)) return {};
  std::vector<std::uint32_t> counts(counters.size());
  std::ranges::transform(counters, counts.begin(), count);
  return counts;
}

std::vector<std::uint32_t> Routines::match(std::span<const RoutineMark> saved) const {
  std::vector<std::uint32_t> matches(marks.size(), none);
  std::vector<bool> isTaken(saved.size());
  // First those that are unchanged, then those that do the same, then those that run at the same times.
  for (const auto& [byWhen, byDoes] : {std::pair{true, true}, {false, true}, {true, false}}) {
    const auto keyOf = [when = byWhen, does = byDoes](const RoutineMark& mark) {
      return std::tuple{mark.mode, mark.kind, when ? mark.when : 0, does ? mark.does : 0};
    };
    struct Alike {
      std::vector<std::uint32_t> saved, own;
    };
    std::map<decltype(keyOf({})), Alike> groups;
    for (std::uint32_t index = 0; index < saved.size(); ++index) {
      if (!isTaken[index]) groups[keyOf(saved[index])].saved.push_back(index);
    }
    for (std::uint32_t index = 0; index < marks.size(); ++index) {
      if (matches[index] == none) groups[keyOf(marks[index])].own.push_back(index);
    }
    for (const auto& [key, alike] : groups) {
      // Twins pair off in order. Among any others that would be a guess.
      if (!(byWhen && byDoes) && (alike.saved.size() != 1 || alike.own.size() != 1)) continue;
      for (std::size_t each = 0; each < std::min(alike.saved.size(), alike.own.size()); ++each) {
        matches[alike.own[each]] = alike.saved[each];
        isTaken[alike.saved[each]] = true;
      }
    }
  }
  return matches;
}

void Routines::write(std::uint32_t* ownCounters, std::span<const std::uint32_t> matches,
                     std::span<const std::uint32_t> counts) const {
  for (std::size_t index = 0; index < marks.size(); ++index) {
    if (matches[index] >= counts.size()) continue;
    const std::string& kind = marks[index].kind;
    const std::uint32_t most = kind == "once" ? 1 : kind == "after" ? timerSpent : timerSpent - 1;
    ownCounters[counters[index]] = std::min(counts[matches[index]], most);
  }
}

}  // namespace xge::save
