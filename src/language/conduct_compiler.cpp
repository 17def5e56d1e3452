#include "language/conduct_compiler.hpp"

#include "base/limits.hpp"
#include "language/command_compiler.hpp"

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

void compileConduct(Compilation& compilation, RoutineCompiler& routines, Conduct& conduct) {
  const Cast::Family& source = compilation.cast.families[conduct.family];
  const Scope scope{.self = conduct.family, .drawsEach = true};
  const RoutineCompiler::Owner owner{scope, conduct.timers, conduct.conditions, conduct.counterCount,
                                     conduct.watchesMotion};
  routines.compile(*source.element, owner);
  for (std::uint32_t mode = 0; mode < source.modes.size(); ++mode) {
    compileForces(compilation, *source.modes[mode].element, scope, conduct.modes[mode]);
    routines.compile(*source.modes[mode].element, owner, mode);
  }
  if (const Element* gate = source.element->child("while"))
    conduct.gate = compilation.formulaOf(*gate, scope, Want::test);
  if (const Element* list = source.element->child("arrives"))
    conduct.arrives = compileCommands(compilation, *list, scope);
  if (const Element* list = source.element->child("dies"))
    conduct.dies = compileCommands(compilation, *list, scope);
}

}  // namespace

void compileConducts(Compilation& compilation, RoutineCompiler& routines) {
  Model& model = compilation.model;
  for (std::uint32_t index = 0; index < model.conducts.size(); ++index) {
    Conduct& conduct = model.conducts[index];
    const Element& element = *compilation.cast.families[conduct.family].element;
    compileConduct(compilation, routines, conduct);
    if (!conduct.timers.empty()) model.timed.push_back(index);
    if (!conduct.conditions.empty()) model.conditioned.push_back(index);
    if (!conduct.arrives.empty()) model.arriving.push_back(index);
    if (element.child("while") != nullptr) model.gated.push_back(index);
    model.gatesWatchMotion |= compilation.watchesMotion(conduct.gate);

    const std::uint64_t counters =
        model.counterCount + std::uint64_t{conduct.counterCount} * conduct.objects.size();
    if (counters > limits::variables) {
      return compilation.reporter.error(
          element, "with this, the game's objects have {} timers and 'once' conditions, past the limit of {}",
          counters, limits::variables);
    }
    conduct.firstCounter = std::exchange(model.counterCount, static_cast<std::uint32_t>(counters));
  }
}

}  // namespace xge
