#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "language/compilation.hpp"
#include "language/compilers/command_compiler.hpp"
#include "language/compilers/conduct_compiler.hpp"
#include "language/compilers/driver_compiler.hpp"
#include "language/compilers/state_compiler.hpp"
#include "language/compilers/world_compiler.hpp"

namespace xge {
namespace {

unsigned sidesOf(std::string_view word) {
  const auto covers = [&](Side side, std::string_view own, std::string_view pair) {
    return word == own || word == pair || word == "all" || word.empty() ? maskOf(side) : 0;
  };
  return covers(Side::top, "top", "vertical") | covers(Side::bottom, "bottom", "vertical") |
         covers(Side::left, "left", "horizontal") | covers(Side::right, "right", "horizontal");
}

unsigned edgesOf(const Wrap& wrap) {
  return (wrap.period.x == 0 ? sidesOf("horizontal") : 0) | (wrap.period.y == 0 ? sidesOf("vertical") : 0);
}

void checkEdgeRule(const Element& rule, Reporter& reporter) {
  for (const std::string_view filter : {"class", "object", "unless", "side"}) {
    if (rule.attribute(filter) == nullptr) continue;
    reporter.error(rule, "an edge rule cannot have '{}', which is about other objects; write two rules",
                   filter);
  }
  for (const std::string_view speed : {"slower", "faster"}) {
    if (const Element* filter = rule.child(speed)) {
      reporter.error(*filter, "<{}> works only in a rule about other objects, not in an edge rule", speed);
    }
  }
}

ObjectRule compileObjectRule(Compilation& compilation, const Element& element, const Scope& scope,
                             const Rule& shared) {
  const auto speed = [&](std::string_view tag) {
    const Element* filter = element.child(tag);
    return filter == nullptr ? std::nullopt : std::optional(compilation.formulaOf(*filter, scope));
  };
  ObjectRule rule{shared};
  const auto partner = findSubject(compilation.cast, {.self = scope.self}, attributeOf(element, "object"));
  if (partner && partner->isLinked() && compilation.subjectOf(element, {.self = scope.self})) {
    rule.partner = compilation.binder.targetOf(*partner).code;
    rule.filter.classId = compilation.classNamedBy(element, "class");
    if (element.attribute("class") != nullptr && rule.filter.classId == none) rule.filter.objects = {};
  } else {
    rule.filter = compilation.filterOf(element);
  }
  rule.unless = compilation.classNamedBy(element, "unless");
  rule.slower = speed("slower");
  rule.faster = speed("faster");
  rule.site = compilation.siteOf(element);
  return rule;
}

/// What the loops of a frame need to know of a family's rules.
struct Marks {
  std::uint8_t edges = 0;
  bool sticks = false;
  std::uint8_t stuckEdges = 0;
  bool hasGuards = false;
  bool asksSpeed = false;
  std::uint64_t remembered = 0;  ///< At most how many touches each object's `once` rules remember.
};

void compileRules(Compilation& compilation, const Element* collisions, const Scope& outer, std::uint32_t mode,
                  Marks& marks) {
  Model& model = compilation.model;
  for (const Element& element : childrenOf(collisions)) {
    if (element.name != "collision") continue;
    const Scope scope = scopeInside(compilation.cast, element, outer);
    const bool atEdge = element.attribute("edge") != nullptr;
    const Rule rule{.sides = sidesOf(attributeOf(element, atEdge ? "edge" : "side")),
                    .commands = compileCommands(compilation, element, scope),
                    .guard = compilation.guardOf(element, scope, mode),
                    .sticks = element.child("stick") != nullptr,
                    .once = isSet(element, "once")};
    if (rule.once && rule.sticks) {
      compilation.reporter.error(element,
                                 "a solid must block on every frame, so <stick /> cannot stand in a rule "
                                 "with 'once'; write two rules");
    }
    marks.hasGuards |= rule.once || !rule.guard.isOpen();
    if (atEdge) {
      checkEdgeRule(element, compilation.reporter);
      model.edgeRules.push_back(rule);
      const unsigned edges = rule.sides & edgesOf(model.wrap);
      if (edges == 0) {
        compilation.reporter.warning(
            element, "this rule never runs: the world wraps round there, so it has no such edge");
      }
      marks.edges |= edges;
      marks.stuckEdges |= rule.sticks ? edges : 0;
      marks.remembered += rule.once ? 4 : 0;
      continue;
    }
    const ObjectRule& added =
        model.objectRules.emplace_back(compileObjectRule(compilation, element, scope, rule));
    marks.sticks |= rule.sticks;
    marks.asksSpeed |= added.slower || added.faster;
    marks.hasGuards |= rule.sides != allSides || !added.partner.empty();
    marks.remembered += rule.once ? std::min(added.filter.objects.size(), model.objectCount()) : 0;
  }
}

Marks compileRulesOf(Compilation& compilation, std::uint32_t index) {
  Model& model = compilation.model;
  Family& family = model.families[index];
  const Cast::Family& source = compilation.cast.families[index];
  Marks marks;
  family.edgeRules.first = static_cast<std::uint32_t>(model.edgeRules.size());
  family.objectRules.first = static_cast<std::uint32_t>(model.objectRules.size());
  compileRules(compilation, source.collisions, {.self = index}, none, marks);
  for (std::uint32_t mode = 0; mode < source.modes.size(); ++mode) {
    compileRules(compilation, source.modes[mode].element->child("collisions"),
                 {.self = index, .drawsEach = true}, mode, marks);
  }
  family.edgeRules.end = static_cast<std::uint32_t>(model.edgeRules.size());
  family.objectRules.end = static_cast<std::uint32_t>(model.objectRules.size());
  return marks;
}

std::uint8_t wrappingEdgesOf(const Model& model, const Family& family) {
  unsigned wraps = 0;
  unsigned doesMore = 0;
  for (const EdgeRule& rule : family.edgeRules.of(model.edgeRules)) {
    const bool onlyWraps = rule.commands.size() == 1 &&
                           model.commands[rule.commands.first].verb == Verb::wrap && rule.guard.isOpen() &&
                           !rule.once;
    (onlyWraps ? wraps : doesMore) |= rule.sides;
  }
  return static_cast<std::uint8_t>(wraps & ~doesMore);
}

/// A large game would otherwise copy its tables many times as they grow. It leaves out modes and inner lists.
void reserveRules(const Cast& cast, Model& model) {
  std::size_t objectRules = 0;
  std::size_t commands = model.commands.size();
  for (const Cast::Family& family : cast.families) {
    for (const Element& element : childrenOf(family.collisions)) {
      if (element.name != "collision") continue;
      if (element.attribute("edge") == nullptr) ++objectRules;
      commands += element.children.size();
    }
  }
  model.objectRules.reserve(objectRules);
  model.commands.reserve(commands);
}

void compileAllRules(Compilation& compilation) {
  Model& model = compilation.model;
  std::vector<Range> edged;
  std::vector<Range> stuckAtEdges;
  std::vector<Range> stickers;
  const std::uint64_t mostRemembered =
      limits::lastingTouches + limits::lastingTouchesForEach * model.objects.size();
  reserveRules(compilation.cast, model);
  for (std::uint32_t family = 0; family < model.families.size(); ++family) {
    const Marks marks = compileRulesOf(compilation, family);
    const Range objects = model.families[family].objects;
    const bool isMovable = objects.first < model.movableCount;
    for (Object& object : std::span(model.objects).subspan(objects.first, objects.size())) {
      object.edges = isMovable ? marks.edges : 0;
      object.sticks = marks.sticks;
      object.hasGuards = marks.hasGuards;
      object.asksSpeed = marks.asksSpeed;
    }
    model.lastingRoom = static_cast<std::uint32_t>(std::min(
        model.lastingRoom + std::min(marks.remembered, mostRemembered) * objects.size(), mostRemembered));
    if (!isMovable) continue;
    if (marks.edges != 0) edged.push_back(objects);
    model.families[family].wrappingEdges = wrappingEdgesOf(model, model.families[family]);
    model.families[family].stuckEdges = marks.stuckEdges;
    if (marks.stuckEdges != 0) stuckAtEdges.push_back(objects);
    if (marks.stuckEdges != 0 || marks.sticks ||
        compilation.cast.families[family].element->child("mass") != nullptr) {
      stickers.push_back(objects);
    }
  }
  std::ranges::copy(IdSet(std::move(edged)), std::back_inserter(model.edged));
  std::ranges::copy(IdSet(std::move(stuckAtEdges)), std::back_inserter(model.stuckAtEdges));
  model.stickers = IdSet(std::move(stickers));
}

void listSolids(const Cast& cast, Model& model) {
  std::vector<Range> solids;
  std::set<std::uint32_t> classes;
  for (const ObjectRule& rule : model.objectRules) {
    const auto& [objects, classId] = rule.filter;
    if (!rule.sticks || objects.empty() || !rule.partner.empty()) continue;
    if (classId == none) solids.push_back({objects.first, std::min(objects.end, model.objectCount())});
    if (classId == none || !classes.insert(classId).second) continue;
    for (const std::uint32_t family : cast.familiesOfClass[classId]) {
      solids.push_back(model.families[family].objects);
    }
  }
  std::vector<Range>& runs = model.program.runs;
  model.solids = {.who = Who::fixed, .runs = {static_cast<std::uint32_t>(runs.size())}};
  for (const Range run : merged(std::move(solids))) runs.push_back(run);
  model.solids.runs.end = static_cast<std::uint32_t>(runs.size());
  model.solids.hasTiles = !model.solids.runs.empty() && runs.back().end > model.firstStandIn;
}

/// Enough for the verdicts of any one touch, key or object, and for selections a few deep.
std::size_t roomForNotes(const Model& model) {
  constexpr std::size_t deepestSelection = 4;
  std::size_t room =
      model.commands.size() + model.keyRules.size() + model.edgeRules.size() + 2 * model.objectRules.size();
  for (const Conduct& conduct : model.conducts) room += conduct.conditions.size();
  return room + model.objects.size() *
                    std::min(model.selectors.size() + (model.gated.empty() ? 0 : 1), deepestSelection);
}

}  // namespace

void compileBehaviour(Compilation& compilation) {
  compileActions(compilation);
  listBodyActions(compilation);
  compileAllRules(compilation);
  RoutineCompiler routines(compilation);
  compileStates(compilation, routines);
  compileConducts(compilation, routines);
  compileWorld(compilation);
  listSolids(compilation.cast, compilation.model);
  compilation.model.noteRoom = roomForNotes(compilation.model);
}

}  // namespace xge
