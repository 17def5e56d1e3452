#include <algorithm>

#include "language/command_compiler.hpp"
#include "language/compilation.hpp"
#include "language/state_compiler.hpp"

namespace xge {
namespace {

unsigned edgesOf(std::string_view word) {
  const auto covers = [&](Side side, std::string_view own, std::string_view pair) {
    return word == own || word == pair || word == "all" ? maskOf(side) : 0;
  };
  return covers(Side::top, "top", "vertical") | covers(Side::bottom, "bottom", "vertical") |
         covers(Side::left, "left", "horizontal") | covers(Side::right, "right", "horizontal");
}

void checkEdgeRule(const Element& rule, Reporter& reporter) {
  for (const std::string_view filter : {"class", "object", "unless"}) {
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

ObjectRule compileObjectRule(Compilation& compilation, const Element& rule, CommandList commands) {
  const auto speed = [&](std::string_view tag) {
    const Element* element = rule.child(tag);
    return element == nullptr ? std::nullopt : std::optional(compilation.formulaOf(*element));
  };
  return {.filter = compilation.filterOf(rule),
          .unless = compilation.classNamedBy(rule, "unless"),
          .slower = speed("slower"),
          .faster = speed("faster"),
          .commands = commands,
          .sticks = rule.child("stick") != nullptr,
          .site = compilation.siteOf(rule)};
}

/// What the loops of a frame need to know of a family's rules.
struct Marks {
  std::uint8_t edges = 0;
  bool sticks = false;
  bool sticksAtEdges = false;
};

Marks compileRules(Compilation& compilation, CommandCompiler& commands, std::uint32_t index) {
  Model& model = compilation.model;
  Family& family = model.families[index];
  Marks marks;
  family.edgeRules.first = static_cast<std::uint32_t>(model.edgeRules.size());
  family.objectRules.first = static_cast<std::uint32_t>(model.objectRules.size());
  for (const Element& rule : childrenOf(compilation.cast.families[index].collisions)) {
    if (rule.name != "collision") continue;
    const CommandList list = commands.compile(rule, index);
    if (rule.attribute("edge") == nullptr) {
      model.objectRules.push_back(compileObjectRule(compilation, rule, list));
      marks.sticks = marks.sticks || model.objectRules.back().sticks;
      continue;
    }
    checkEdgeRule(rule, compilation.reporter);
    const unsigned edges = edgesOf(attributeOf(rule, "edge"));
    model.edgeRules.push_back({edges, list, rule.child("stick") != nullptr});
    marks.edges |= edges;
    marks.sticksAtEdges = marks.sticksAtEdges || model.edgeRules.back().sticks;
  }
  family.edgeRules.end = static_cast<std::uint32_t>(model.edgeRules.size());
  family.objectRules.end = static_cast<std::uint32_t>(model.objectRules.size());
  return marks;
}

}  // namespace

void compileBehaviour(Compilation& compilation) {
  Model& model = compilation.model;
  CommandCompiler commands(compilation);
  std::vector<std::pair<std::uint32_t, std::vector<Range>>> edged;
  std::vector<Range> stuckAtEdges;
  std::vector<Range> stickers;
  for (std::uint32_t family = 0; family < model.families.size(); ++family) {
    const Marks marks = compileRules(compilation, commands, family);
    const Range objects = model.families[family].objects;
    if (objects.first >= model.movableCount) continue;
    if (marks.edges != 0) {
      const std::uint32_t block = model.families[family].block;
      if (edged.empty() || edged.back().first != block) edged.emplace_back(block, std::vector<Range>{});
      edged.back().second.push_back(objects);
    }
    if (marks.sticksAtEdges) stuckAtEdges.push_back(objects);
    if (marks.sticksAtEdges || marks.sticks) stickers.push_back(objects);
    for (Object& object : std::span(model.objects).subspan(objects.first, objects.size())) {
      object.edges = marks.edges;

      object.sticks = marks.sticks;
    }
  }
  for (auto& [block, ranges] : edged) model.edged.push_back({IdSet(std::move(ranges)), block});
  model.stuckAtEdges = IdSet(std::move(stuckAtEdges));
  model.stickers = IdSet(std::move(stickers));
  compileStates(compilation, commands);
}

}  // namespace xge
