#include "language/state_compiler.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

#include "base/spelling.hpp"

namespace xge {
namespace {

std::string suggestKey(std::string_view name) {
  // The digits' keys are too far from their usual spelling for a guess by likeness.
  const std::string digitKey = fmt::format("num{}", name);
  if (findControl(digitKey)) return fmt::format("; did you mean '{}'?", digitKey);
  const std::string suggestion = suggest(name, controlNames());
  return suggestion.empty() ? "; keys have names such as 'a', 'num1', 'space', 'enter', 'left' and 'lshift'"
                            : suggestion;
}

class StateCompiler {
public:
  StateCompiler(Compilation& compilation, CommandCompiler& commands)
      : compilation_(compilation),
        cast_(compilation.cast),
        model_(compilation.model),
        reporter_(compilation.reporter),
        commands_(commands),
        familiesOfClass_(cast_.classes.size()) {
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (cast_.families[family].classId != none) {
        familiesOfClass_[cast_.families[family].classId].push_back(family);
      }
      for (const Element* variable : cast_.families[family].variables) {
        familiesWithVariable_[attributeOf(*variable, "name")].push_back(family);
      }
    }
  }

  void compile() {
    numberKeys();
    for (const Element* element : cast_.states) {
      State state;
      std::vector<Range> shown;
      for (const Element& show : childrenOf(element->child("shows"))) {
        shown.push_back(compilation_.objectsNamedBy(show, Severity::error));
      }
      state.shown = merged(std::move(shown));
      bindKeys(*element, state);
      for (const Element& condition : childrenOf(element->child("conditions"))) {
        addCondition(condition, state);
      }
      model_.states.push_back(std::move(state));
    }
    makeRoomForHolds();
  }

private:
  void numberKeys() {
    model_.keyOf.fill(255);
    for (const Element* state : cast_.states) {
      for (const Element& input : childrenOf(state->child("inputs"))) {
        const auto control = findControl(attributeOf(input, "button"));
        if (!control || keyOf(*control) < model_.keys.size()) continue;
        keyOf(*control) = static_cast<std::uint8_t>(model_.keys.size());
        model_.keys.push_back(*control);
      }
    }
  }

  std::uint8_t& keyOf(Control control) { return model_.keyOf[static_cast<std::size_t>(control)]; }

  void bindKeys(const Element& element, State& state) {
    state.bindings.resize(model_.keys.size());
    std::map<Control, const Element*> bound;
    std::map<ObjectId, std::uint32_t> holds;
    for (const Element& input : childrenOf(element.child("inputs"))) {
      const CommandList list = commands_.compile(input);
      const std::string_view name = attributeOf(input, "button");
      const auto control = findControl(name);
      if (!control) {
        if (!name.empty()) reporter_.error(input, "no key is named {}{}", inQuotes(name), suggestKey(name));
      } else if (const auto [earlier, isNew] = bound.emplace(*control, &input); !isNew) {
        reporter_.error(input,
                        "this state has an <input> for {} already, on line {}; put all its commands in one",
                        inQuotes(name), reporter_.lineOf(*earlier->second));
      } else {
        state.bindings[keyOf(*control)] = {list, addHolders(list, holds)};
      }
    }
    for (const auto& [id, count] : holds) mostHolds_[id] = std::max(mostHolds_[id], count);
  }

  /// Lists the objects that a key's commands drive, and counts the holds that it can give each.
  Range addHolders(Range list, std::map<ObjectId, std::uint32_t>& holds) {
    std::map<ObjectId, unsigned> channels;
    for (const Command& command : list.of(model_.commands)) {
      if (const unsigned driven = commands_.channelsOf(command.action)) {
        channels[command.objects.first] |= driven;
      }
    }
    const auto first = static_cast<std::uint32_t>(model_.holders.size());
    for (const auto& [id, driven] : channels) {
      model_.holders.push_back(id);
      holds[id] += static_cast<std::uint32_t>(std::popcount(driven));
    }
    return {first, static_cast<std::uint32_t>(model_.holders.size())};
  }

  void makeRoomForHolds() {
    std::vector<Range> piloted;
    std::vector<Range> driven;
    std::uint32_t next = 0;
    model_.motored.forEach([&](ObjectId id) {
      const auto found = mostHolds_.find(id);
      // When the state changes, the old holds and the new are there together for a moment.
      const std::uint32_t room = found == mostHolds_.end() ? 0 : 2 * found->second;
      model_.holdsOfMotor[model_.objects[id].motor] = {next, next + room};
      next += room;
      const Cast::Family& family = cast_.families[model_.objects[id].family];
      if (room > 0) piloted.push_back({id, id + 1});
      if (room > 0 || family.acceleration[xAxis] != nullptr || family.drag != nullptr) {
        driven.push_back({id, id + 1});
      }
    });
    model_.piloted = IdSet(std::move(piloted));
    model_.driven = IdSet(std::move(driven));
  }

  /// Each run lies within one family. It may leave out the families that are not among `wanted`.
  std::vector<Range> matchesOf(const Filter& filter,
                               const std::vector<std::uint32_t>* wanted = nullptr) const {
    std::vector<Range> matches;
    if (filter.objects != Filter{}.objects) {
      if (!filter.objects.empty()) matches.push_back(filter.objects);
      return matches;
    }
    const auto* families = filter.classId == none ? nullptr : &familiesOfClass_[filter.classId];
    if (families == nullptr || (wanted != nullptr && wanted->size() < families->size())) families = wanted;
    const std::size_t count = families == nullptr ? model_.families.size() : families->size();
    for (std::size_t place = 0; place < count; ++place) {
      const Family& family = model_.families[families == nullptr ? place : (*families)[place]];
      if (filter.matches(family.objects.first, family.classId)) matches.push_back(family.objects);
    }
    return matches;
  }

  std::vector<std::uint32_t> variablesOf(const Element& condition, const Filter& filter,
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
  std::uint32_t subjectsOf(const Element& condition, std::string_view variable) {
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

  void addCondition(const Element& element, State& state) {
    Condition condition{.commands = commands_.compile(element)};
    const Element* test = element.child("remaining");
    std::string_view variable = attributeOf(element, "variable");
    if (test == nullptr) {
      condition.test =
          element.child("atleast") != nullptr ? Condition::Test::atLeast : Condition::Test::atMost;
      test = element.child(condition.test == Condition::Test::atLeast ? "atleast" : "atmost");
      if (test != nullptr && variable.empty()) {
        reporter_.error(element, "<{}> needs something to compare; give the <condition> a 'variable'",
                        test->name);
      }
    } else if (!variable.empty()) {
      reporter_.warning(element, "<remaining> counts objects, so the variable {} is not used",
                        inQuotes(variable));
      variable = {};
    }
    condition.subjects = subjectsOf(element, variable);
    if (test != nullptr) condition.threshold = compilation_.formulaOf(*test);
    state.watchesMotion |= compilation_.watchesMotion(condition.threshold);
    state.conditions.push_back(condition);
  }

  Compilation& compilation_;
  const Cast& cast_;
  Model& model_;
  Reporter& reporter_;
  CommandCompiler& commands_;
  std::vector<std::vector<std::uint32_t>> familiesOfClass_;
  std::map<std::string_view, std::vector<std::uint32_t>> familiesWithVariable_;
  std::map<ObjectId, std::uint32_t> mostHolds_;
  std::map<std::tuple<ObjectId, ObjectId, std::uint32_t, std::string_view>, std::uint32_t> subjects_;
};

}  // namespace

void compileStates(Compilation& compilation, CommandCompiler& commands) {
  StateCompiler(compilation, commands).compile();
}

}  // namespace xge
