#include <algorithm>

#include "language/compilation.hpp"

// Starting values with draw="each", and those of the same owner that read them, are worked out again in play.
namespace xge {
namespace {

struct Candidate {
  const Element* element = nullptr;
  Instruction place;
  std::uint32_t order = 0;
};

/// What is fresh is read as it has just been written, and all else as it started.
Formula formulaOf(Compilation& compilation, const Candidate& candidate, std::uint32_t part) {
  const Element& element = *candidate.element;
  const Value& value = *compilation.values.valueOf(element);
  const auto emitRead = [&](const Reference& reference, Code& code) {
    if (compilation.values.readsFresh(reference, element, part)) {
      return compilation.binder.emit(reference, code);
    }
    compilation.values.emit(reference, element, part, code);
  };
  Code code = bindNames(value.low, emitRead);
  if (value.high) {
    const Code high = bindNames(*value.high, emitRead);
    code.insert(code.end(), high.begin(), high.end());
    code.push_back({.op = Op::readWith, .source = Source::freshDraw});
  }
  const Model& model = compilation.model;
  if (candidate.place.source == Source::position && model.parts[part].objects.size() > 1) {
    const auto axis = static_cast<Axis>(candidate.place.axis);
    const double pitch = model.looks[model.parts[part].look].size[axis] + model.parts[part].padding[axis];
    code.insert(code.end(), {{.op = Op::read, .source = Source::gridPlace, .axis = axis, .who = Who::self},
                             constantOf(1),
                             {Op::subtract},
                             constantOf(pitch),
                             {Op::multiply},
                             {Op::add}});
  }
  return compilation.store(code, element);
}

Range compileFresh(Compilation& compilation, std::vector<Candidate>& candidates, std::uint32_t part) {
  std::erase_if(candidates, [&](Candidate& candidate) {
    const StartValues::Node node = compilation.values.nodeFor(candidate.element, part);
    candidate.order = node.order;
    return !node.isFresh || isSet(*candidate.element, "keep");
  });
  std::ranges::sort(candidates, {}, &Candidate::order);
  std::vector<Redraw>& redraws = compilation.model.redraws;
  const auto first = static_cast<std::uint32_t>(redraws.size());
  for (const Candidate& candidate : candidates) {
    redraws.push_back({candidate.place, formulaOf(compilation, candidate, part)});
  }
  return {first, static_cast<std::uint32_t>(redraws.size())};
}

std::vector<Candidate> candidatesOf(const Compilation& compilation, std::uint32_t index) {
  const Cast::Part& part = compilation.cast.parts[index];
  const Cast::Family& family = compilation.cast.families[part.family];
  std::vector<Candidate> candidates{{family.heading, {.source = Source::heading}},
                                    {family.drag, {.source = Source::drag}}};
  for (const Axis axis : {xAxis, yAxis}) {
    candidates.push_back({part.position[axis], {.source = Source::position, .axis = axis}});
    candidates.push_back({part.velocity[axis], {.source = Source::velocity, .axis = axis}});
    candidates.push_back({family.acceleration[axis], {.source = Source::acceleration, .axis = axis}});
  }
  for (std::uint32_t own = 0; own < family.variables.size(); ++own) {
    candidates.push_back(
        {family.variables[own], compilation.binder.meaningOf(Cast::Space::variable, part.family, own)});
  }
  return candidates;
}

/// Whether the members of a `<count>` can all use the first one's redraws.
bool isAlikeForAll(const Compilation& compilation, const std::vector<Candidate>& candidates,
                   std::uint32_t part) {
  return compilation.cast.parts[part].element->name == "count" &&
         compilation.model.parts[part].objects.size() == 1 &&
         std::ranges::none_of(candidates, [&](const Candidate& each) {
           return each.element != nullptr && compilation.values.differsByPart(*each.element);
         });
}

}  // namespace

void compileRedraws(Compilation& compilation) {
  if (compilation.reporter.failed()) return;
  Model& model = compilation.model;
  std::vector<Candidate> globals;
  for (std::uint32_t index = 0; index < model.globalCount; ++index) {
    globals.push_back(
        {compilation.cast.globals[index].declarations.back(), {.source = Source::variable, .index = index}});
  }
  model.globalRedraws = compileFresh(compilation, globals, none);
  for (const Conduct& conduct : model.conducts) {
    const Range parts = model.families[conduct.family].parts;
    const bool alike = isAlikeForAll(compilation, candidatesOf(compilation, parts.first), parts.first);
    for (std::uint32_t part = parts.first; part < parts.end; ++part) {
      if (alike && part > parts.first) {
        model.parts[part].redraws = model.parts[parts.first].redraws;
        continue;
      }
      std::vector<Candidate> candidates = candidatesOf(compilation, part);
      model.parts[part].redraws = compileFresh(compilation, candidates, part);
    }
  }
}

}  // namespace xge
