#include "language/compilers/conduct_compiler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "language/colors.hpp"
#include "language/compilers/command_compiler.hpp"
#include "language/compilers/world_compiler.hpp"

namespace xge {
namespace {

void compileForces(Compilation& compilation, const Element& element, const Scope& scope, Mode& mode) {
  mode.acceleration = compilation.coordinatesOf(element.child("acceleration"), scope);
  const Element* drag = element.child("drag");
  if (drag == nullptr) return;
  const Formula formula = compilation.formulaOf(*drag, scope);
  if (formula.constant < 0 || formula.constant >= 1) {
    compilation.reporter.error(*drag, "<drag> must be at least 0 and below 1, not {}", formula.constant);
  }
  mode.drag = formula;
}

Tether tetherOf(Compilation& compilation, const Element& element, std::uint32_t family) {
  const Coordinates from = compilation.coordinatesOf(element.child("from"), {.self = family});
  const Element* color = element.child("color");
  const Element* thickness = element.child("thickness");
  Initial pixels{1};
  if (thickness != nullptr) pixels = compilation.values.initial(thickness);
  const double rounded = std::round(pixels.constant);
  if (rounded < 1 || rounded > limits::tetherThickness) {
    compilation.reporter.error(*thickness, "a tether's <thickness> must be from 1 to {}, and not random",
                               limits::tetherThickness);
  }
  return {{from[xAxis].value_or(Formula{}), from[yAxis].value_or(Formula{})},
          color == nullptr ? Color{255, 255, 255, 255} : parseColor(color->text).value_or(Color{}),
          static_cast<int>(std::clamp<double>(rounded, 1, limits::tetherThickness))};
}

void compileConduct(Compilation& compilation, RoutineCompiler& routines, Conduct& conduct) {
  const Cast::Family& source = compilation.cast.families[conduct.family];
  const Scope scope{.self = conduct.family, .drawsEach = true};
  const RoutineCompiler::Owner owner{scope, conduct.timers, conduct.conditions, conduct.counterCount,
                                     conduct.watchesMotion};
  routines.compile(*source.element, owner);
  const auto timerCount = [&] { return static_cast<std::uint32_t>(conduct.timers.size()); };
  const auto conditionCount = [&] { return static_cast<std::uint32_t>(conduct.conditions.size()); };
  conduct.ownTimers = timerCount();
  conduct.ownConditions = conditionCount();
  for (std::uint32_t mode = 0; mode < source.modes.size(); ++mode) {
    Mode& made = conduct.modes[mode];
    compileForces(compilation, *source.modes[mode].element, scope, made);
    made.steering = compileSteering(compilation, *source.modes[mode].element, conduct.family);
    made.timers.first = timerCount();
    made.conditions.first = conditionCount();
    routines.compile(*source.modes[mode].element, owner, mode);
    made.timers.end = timerCount();
    made.conditions.end = conditionCount();
  }
  conduct.steering = compileSteering(compilation, *source.element, conduct.family).value_or(Range{});
  compileCell(compilation, conduct);
  if (const Element* gate = source.element->child("while")) {
    conduct.gate = compilation.watchedBy(byGates, *gate, scope, Want::test);
  }
  if (const Element* tether = source.element->child("tether")) {
    conduct.tether = tetherOf(compilation, *tether, conduct.family);
  }
  if (const Element* opacity = source.element->child("opacity")) {
    conduct.opacity = compilation.formulaOf(*opacity, scope);
  }
  if (const Element* list = source.element->child("arrives")) {
    conduct.arrives = compileCommands(compilation, *list, scope);
  }
  if (const Element* list = source.element->child("dies")) {
    conduct.dies = compileCommands(compilation, *list, scope);
  }
}

void enrol(Roll& roll, const Conduct& conduct, bool skipsIdle, bool watchesMotion) {
  forEachWord(conduct.objects, [&](std::uint32_t word, Bits bits) {
    // Within an entry, the order of the bits must be that of the file.
    if (roll.empty() || roll.back().word != word || roll.back().bits > bits) roll.push_back({word});
    roll.back().bits |= bits;
    roll.back().skippedIfIdle |= skipsIdle ? bits : 0;
    roll.back().watchMotion |= watchesMotion ? bits : 0;
  });
}

}  // namespace

void compileConducts(Compilation& compilation, RoutineCompiler& routines) {
  Model& model = compilation.model;
  for (std::uint32_t index = 0; index < model.conducts.size(); ++index) {
    Conduct& conduct = model.conducts[index];
    const Element& element = *compilation.cast.families[conduct.family].element;
    compileConduct(compilation, routines, conduct);
    if (!conduct.timers.empty()) enrol(model.timed, conduct, conduct.ownTimers == 0, false);
    if (!conduct.conditions.empty()) {
      enrol(model.conditioned, conduct, conduct.ownConditions == 0, conduct.watchesMotion);
    }
    if (!conduct.arrives.empty()) model.arriving.push_back(index);
    if (element.child("while") != nullptr) {
      enrol(model.gated, conduct, false, compilation.watchesMotion(conduct.gate));
      model.gatesWatchMotion |= compilation.watchesMotion(conduct.gate);
    }

    const std::uint64_t counters =
        model.counterCount + std::uint64_t{conduct.counterCount} * conduct.objects.size();
    if (counters > limits::variables) {
      return compilation.reporter.error(
          element, "with this, the game's objects have {} timers and 'once' conditions, past the limit of {}",
          counters, limits::variables);
    }
    conduct.firstCounter = std::exchange(model.counterCount, static_cast<std::uint32_t>(counters));
  }
  for (Roll* roll : {&model.timed, &model.conditioned, &model.gated}) noteLines(*roll, &RollEntry::word);
}

}  // namespace xge
