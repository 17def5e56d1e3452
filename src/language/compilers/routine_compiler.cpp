#include "language/compilers/routine_compiler.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "language/compilers/command_compiler.hpp"
#include "sim/timers.hpp"

namespace xge {

RoutineCompiler::RoutineCompiler(Compilation& compilation)
    : compilation_(compilation),
      cast_(compilation.cast),
      model_(compilation.model),
      reporter_(compilation.reporter) {
  for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
    for (const Element* variable : cast_.families[family].variables) {
      familiesWithVariable_[attributeOf(*variable, "name")].push_back(family);
    }
  }
}

void RoutineCompiler::compile(const Element& element, const Owner& owner, std::uint32_t mode) {
  for (const Element& timer : childrenOf(element.child("timers"))) {
    owner.timers.push_back(timerOf(timer, scopeInside(cast_, timer, owner.scope), mode));
    owner.timers.back().counter = owner.counterCount++;
  }
  for (const Element& source : childrenOf(element.child("conditions"))) {
    Condition& condition =
        owner.conditions.emplace_back(conditionOf(source, scopeInside(cast_, source, owner.scope), mode));
    if (isSet(source, "once")) condition.latch = owner.counterCount++;
    owner.watchesMotion |=
        compilation_.watchesMotion(condition.threshold) || compilation_.watchesMotion(condition.guard.when);
    model_.conditionsWatchMotion |= owner.watchesMotion;
  }
}

Timer RoutineCompiler::timerOf(const Element& element, const Scope& scope, std::uint32_t mode) {
  const Element* every = element.child("every");
  const Element* seconds = every != nullptr ? every : element.child("after");
  Timer timer{.guard = compilation_.guardOf(element, scope, mode),
              .seconds = seconds == nullptr ? Formula{} : compilation_.formulaOf(*seconds, scope),
              .commands = compileCommands(compilation_, element, scope),
              .hasWhen = element.child("when") != nullptr,
              .repeats = every != nullptr};
  if (timer.seconds.isConstant()) timer.frames = framesOf(model_, timer.seconds.constant);
  if (timer.seconds.constant < 0) {
    reporter_.error(*seconds, "<{}> cannot be below 0 seconds, but is {}", seconds->name,
                    timer.seconds.constant);
  }
  return timer;
}

/// Each run lies within one family. It may leave out the families that are not among `wanted`.
std::vector<Range> RoutineCompiler::matchesOf(const Filter& filter,
                                              const std::vector<std::uint32_t>* wanted) const {
  std::vector<Range> matches;
  if (filter.objects != Filter{}.objects) {
    // A map's name means the stand-ins of all its classes.
    for (ObjectId id = filter.objects.first; id < filter.objects.end; id = matches.back().end) {
      if (!model_.isStandIn(id)) return {filter.objects};
      const Family& family = model_.familyOf(id);
      matches.push_back({filter.matches(id, family.classId) ? id : family.objects.end, family.objects.end});
    }
    std::erase_if(matches, [](Range run) { return run.empty(); });
    return matches;
  }
  const auto* families = filter.classId == none ? nullptr : &cast_.familiesOfClass[filter.classId];
  if (families == nullptr || (wanted != nullptr && wanted->size() < families->size())) families = wanted;
  const std::size_t count = families == nullptr ? model_.families.size() : families->size();
  for (std::size_t place = 0; place < count; ++place) {
    const Family& family = model_.families[families == nullptr ? place : (*families)[place]];
    // Unless it names them, a condition does not count maps, tiles or drivers.
    const Cast::Family& source = cast_.families[model_.objects[family.objects.first].family];
    if (filter.classId == none && (source.isTerrain() || (source.isDriver() && wanted == nullptr))) continue;
    if (filter.matches(family.objects.first, family.classId)) matches.push_back(family.objects);
  }
  return matches;
}

std::vector<std::uint32_t> RoutineCompiler::variablesOf(const Element& condition, const Filter& filter,
                                                        std::string_view name) {
  std::vector<std::uint32_t> variables;
  for (const Range objects : matchesOf(filter, &familiesWithVariable_[name])) {
    const std::uint32_t own = cast_.findVariable(model_.objects[objects.first].family, name);
    for (ObjectId id = objects.first; own != none && id < objects.end; ++id) {
      variables.push_back(model_.variablesOf(id).first + own);
    }
  }
  if (!variables.empty() || filter.objects.empty()) return variables;
  const bool filtered = condition.attribute("class") != nullptr || condition.attribute("object") != nullptr;
  if (!filtered && cast_.findGlobal(name) != none) return {cast_.findGlobal(name)};
  if (cast_.find(Cast::Space::formula, none, name) != none || cast_.anyHas(Cast::Space::formula, {}, name)) {
    reporter_.error(condition, "{} is a <formula>, not a variable; test it in a <when>", inQuotes(name));
    return {};
  }

  NearestName nearest(name.substr(name.rfind('.') + 1));
  if (reporter_.maySuggestAmong(model_.initials.size() + model_.families.size())) {
    for (const Range objects : matchesOf(filter)) {
      for (const Element* variable : cast_.families[model_.objects[objects.first].family].variables) {
        nearest.offer(attributeOf(*variable, "name"));
      }
    }
    for (const Cast::Global& global : std::span(cast_.globals).first(filtered ? 0 : cast_.globals.size())) {
      nearest.offer(global.name);
    }
  }
  reporter_.error(condition, "no object{} has a variable named {}{}",
                  filtered ? " that this condition looks at" : "", inQuotes(name), nearest.suggestion());
  return {};
}

/// Conditions that look at the same things share one list of them.
std::uint32_t RoutineCompiler::subjectsOf(const Element& condition, std::string_view variable) {
  const Filter filter = compilation_.filterOf(condition);
  const std::tuple key{filter.objects.first, filter.objects.end, filter.classId, variable};
  if (const auto found = subjects_.find(key); found != subjects_.end()) return found->second;
  if (variable.empty()) {
    model_.counted.emplace_back(matchesOf(filter));
    return subjects_[key] = static_cast<std::uint32_t>(model_.counted.size() - 1);
  }
  model_.watched.push_back(variablesOf(condition, filter, variable));
  const auto index = static_cast<std::uint32_t>(model_.watched.size() - 1);
  return model_.watched.back().empty() ? index : subjects_[key] = index;
}

Condition RoutineCompiler::conditionOf(const Element& element, const Scope& scope, std::uint32_t mode) {
  using enum Condition::Test;
  WatchList& watches = compilation_.watches;
  watches.reader = byConditions;
  watches.noteRead(attributeOf(element, "variable"));
  const Guard guard = compilation_.guardOf(element, scope, mode);
  watches.reader = 0;
  Condition condition{.guard = guard, .commands = compileCommands(compilation_, element, scope)};
  const auto test = std::ranges::find_if(element.children, [](const Element& child) {
    return isOneOf(child.name, {"atleast", "atmost", "remaining"});
  });
  std::string_view variable = attributeOf(element, "variable");
  const bool filtered = element.attribute("class") != nullptr || element.attribute("object") != nullptr;
  if (test == element.children.end()) {
    if (element.child("when") == nullptr) {
      reporter_.error(element, "<condition> needs <when>, <atleast>, <atmost> or <remaining>");
    } else if (filtered || !variable.empty()) {
      reporter_.error(element,
                      "'class', 'object' and 'variable' go with <atleast>, <atmost> or <remaining>; a <when> "
                      "names what it tests");
    }
    return condition;
  }
  condition.test = test->name == "atleast" ? atLeast : test->name == "atmost" ? atMost : remaining;
  condition.threshold = compilation_.watchedBy(byConditions, *test, scope);
  if (condition.test != remaining && variable.empty()) {
    reporter_.error(element, "<{}> needs something to compare; give the <condition> a 'variable'",
                    test->name);
  } else if (condition.test == remaining && !variable.empty()) {
    reporter_.warning(element, "<remaining> counts objects, so the variable {} is not used",
                      inQuotes(variable));
    variable = {};
  }
  const bool isOfSelf = !filtered || (attributeOf(element, "object") == "self" && !cast_.findObjects("self"));
  if (const std::uint32_t own =
          isOfSelf && scope.self != none ? cast_.findVariable(scope.self, variable) : none;
      own != none) {
    Instruction read = compilation_.binder.meaningOf(Cast::Space::variable, scope.self, own);
    read.who = Who::self;
    condition.own = compilation_.store({read}, element);
  } else {
    condition.subjects = subjectsOf(element, variable);
  }
  return condition;
}

}  // namespace xge
