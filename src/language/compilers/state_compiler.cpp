#include "language/compilers/state_compiler.hpp"

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/compilers/command_compiler.hpp"
#include "language/compilers/driver_compiler.hpp"
#include "language/wording.hpp"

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

std::uint8_t& keyOf(Model& model, Control control) { return model.keyOf[static_cast<std::size_t>(control)]; }

using SeatRules = std::vector<std::map<Control, KeyRule>>;

void numberKeys(const Cast& cast, const SeatRules& ofSeats, Model& model) {
  model.keyOf.fill(noKey);
  const auto number = [&](Control control) {
    if (keyOf(model, control) != noKey) return;
    keyOf(model, control) = static_cast<std::uint8_t>(model.keys.size());
    model.keys.push_back(control);
  };
  for (const Element* state : cast.states) {
    for (const Element& input : childrenOf(state->child("inputs"))) {
      for (const std::string_view name : buttonsOf(input)) {
        if (const auto control = findControl(name)) number(*control);
      }
    }
  }
  for (const auto& rules : ofSeats) {
    for (const auto& [control, rule] : rules) number(control);
  }
}

bool hasGuards(const Model& model, const KeyRule& rule) {
  return !rule.guard.isOpen() ||
         std::ranges::any_of(rule.commands.of(model.commands), [&](const Command& command) {
           if (command.verb != Verb::trigger || command.index == none) return false;
           return !model.actions[model.actionSets[command.index].actions.first].guard.isOpen();
         });
}

void bindKeys(Compilation& compilation, const Element& element, const SeatRules& ofSeats, State& state) {
  Model& model = compilation.model;
  Reporter& reporter = compilation.reporter;
  std::map<Control, std::vector<KeyRule>> rules;
  std::map<Control, const Element*> unguarded;
  state.bindings.resize(model.keys.size());
  for (std::size_t seat = 0; seat < ofSeats.size(); ++seat) {
    if (!state.shows(model.seats[seat].object)) continue;
    for (const auto& [control, rule] : ofSeats[seat]) rules[control].push_back(rule);
  }
  std::map<Control, const Element*> firstInput;
  for (const Element& input : childrenOf(element.child("inputs"))) {
    const KeyRule rule{compilation.guardOf(input, {}), compileCommands(compilation, input, {})};
    const std::vector<Control> controls = controlsOf(input, reporter);
    const SeatMask seats = seatsAllowedBy(compilation, state, input, controls);
    for (const Control control : controls) {
      if (input.child("when") == nullptr && !unguarded.emplace(control, &input).second) {
        reporter.error(input,
                       "this state has an <input> for {} already, on line {}; put all its commands in one",
                       inQuotes(nameOf(control)), reporter.lineOf(*unguarded[control]));
        continue;
      }
      rules[control].push_back(rule);
      SeatMask& allowed = state.bindings[keyOf(model, control)].seats;
      if (firstInput.emplace(control, &input).second) allowed = seats;
      if (allowed == seats) continue;
      reporter.error(input,
                     "the <input> for {} on line {} has other 'seats'; all for one key must have the same",
                     inQuotes(nameOf(control)), reporter.lineOf(*firstInput[control]));
    }
  }
  for (const auto& [control, own] : rules) {
    Binding& binding = state.bindings[keyOf(model, control)];
    binding.rules.first = static_cast<std::uint32_t>(model.keyRules.size());
    model.keyRules.insert(model.keyRules.end(), own.begin(), own.end());
    binding.rules.end = static_cast<std::uint32_t>(model.keyRules.size());
    binding.hasGuards = own.size() > 1 || hasGuards(model, own.front());
  }
}

/// The families of a class, apart from terrain.
struct ShownClass {
  std::size_t families = 0;
  std::vector<Range> objects;
};

/// What all the states so far show.
struct Showings {
  std::size_t count = 0;
  std::map<std::uint32_t, ShownClass> classes;
};

ShownClass shownClassOf(const Compilation& compilation, std::uint32_t classId) {
  std::vector<Range> objects;
  for (const std::uint32_t family : compilation.cast.familiesOfClass[classId]) {
    if (compilation.cast.families[family].isTerrain()) continue;
    objects.push_back(compilation.model.families[family].objects);
  }
  return {objects.size(), merged(std::move(objects))};
}

std::vector<Range> objectsShownBy(Compilation& compilation, const Element& state, Showings& showings) {
  if (showings.count > limits::showings) return {};
  std::vector<Range> shown;
  for (const Element& show : childrenOf(state.child("shows"))) {
    if (showings.count > limits::showings) break;
    const Model& model = compilation.model;
    const auto isNaming = [](const Attribute& each) {
      return isOneOf(each.name, {"object", "class", "state"});
    };
    if (const auto named = std::ranges::count_if(show.attributes, isNaming);
        named > 1 || show.attributes.empty()) {
      compilation.reporter.error(show, "<show> needs {}the attribute 'object', or else 'class' or 'state'",
                                 named > 1 ? "just " : "");
    }
    if (const std::uint32_t classId = classOfObjectsNamedBy(compilation, show); classId != none) {
      const auto [entry, isNew] = showings.classes.try_emplace(classId);
      if (isNew) entry->second = shownClassOf(compilation, classId);
      std::ranges::copy(entry->second.objects, std::back_inserter(shown));
      showings.count += entry->second.families;
    }
    const Range objects = compilation.objectsNamedBy(show, Severity::error);
    shown.push_back(objects);
    ++showings.count;
    if (objects.empty() || !model.objects[objects.first].isTerrain) continue;
    if (model.isStandIn(objects.first)) {
      compilation.reporter.error(show, "a state shows a whole map, not one class of its tiles");
    } else {
      const auto& members = model.maps[model.partOf(objects.first).map].members;
      std::ranges::copy(members, std::back_inserter(shown));
      showings.count += members.size();
    }
  }
  if (showings.count > limits::showings) {
    compilation.reporter.error(
        state, "with this one, the states show more objects and groups than the limit of {} in all",
        limits::showings);
  }
  return merged(std::move(shown));
}

void addStills(Compilation& compilation, std::size_t index) {
  std::vector<State>& states = compilation.model.states;
  for (const Element& show : childrenOf(compilation.cast.states[index]->child("shows"))) {
    const std::uint32_t other = stateNamedBy(compilation, show);
    if (other != none) states[index].stills.push_back(other);
  }
}

}  // namespace

std::vector<std::string_view> buttonsOf(const Element& input) {
  return partedBySpaces(attributeOf(input, "button"));
}

std::vector<Control> controlsOf(const Element& input, Reporter& reporter) {
  return controlsOf(input, buttonsOf(input), reporter);
}

std::vector<Control> controlsOf(const Element& input, const std::vector<std::string_view>& names,
                                Reporter& reporter) {
  std::vector<Control> controls;
  for (const std::string_view name : names) {
    const auto control = findControl(name);
    if (!control) {
      reporter.error(input, "no key is named {}{}", inQuotes(name), suggestKey(name));
    } else if (isPointer(*control)) {
      reporter.error(input, "{} is no button; read it in an expression, or use 'mouse.left'", inQuotes(name));
    } else if (std::ranges::count(controls, *control) != 0) {
      reporter.error(input, "{} is listed twice", inQuotes(name));
    } else {
      controls.push_back(*control);
    }
  }
  return controls;
}

void compileStates(Compilation& compilation, RoutineCompiler& routines) {
  Model& model = compilation.model;
  SeatRules ofSeats;
  for (std::size_t seat = 0; seat < model.seats.size(); ++seat) {
    ofSeats.push_back(compileSeatKeys(compilation, seat));
  }
  numberKeys(compilation.cast, ofSeats, model);
  Showings showings;
  for (const Element* element : compilation.cast.states) {
    State& state = model.states.emplace_back();
    state.shown = objectsShownBy(compilation, *element, showings);
    bindKeys(compilation, *element, ofSeats, state);
    routines.compile(*element,
                     {{}, state.timers, state.conditions, model.stateCounterCount, state.watchesMotion});
  }
  model.counterCount = model.stateCounterCount;
  for (std::size_t index = 0; index < model.states.size(); ++index) addStills(compilation, index);
}

}  // namespace xge
