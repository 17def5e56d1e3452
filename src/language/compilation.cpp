#include "language/compilation.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "language/addresses.hpp"

namespace xge {

namespace {

bool changesUnasked(const Reference& reference) {
  if (reference.kind != Reference::Kind::question) {
    return reference.property >= Source::position || reference.property == Source::camera;
  }
  return reference.question->kind > Question::Kind::is;
}

}  // namespace

std::uint32_t Compilation::siteOf(const Element& element) {
  model.siteOffsets.push_back(element.offset);
  movingSites.push_back(false);
  return static_cast<std::uint32_t>(model.siteOffsets.size() - 1);
}

Formula Compilation::formulaOf(const Element& element, const Scope& outer, Want want) {
  const Scope scope = scopeInside(cast, element, outer);
  const auto value = readValue(cast, scope, element, reporter, want);
  return value ? formulaOf(*value, element) : Formula{};
}

Formula Compilation::watchedBy(Watcher watcher, const Element& element, const Scope& outer, Want want) {
  watches.reader = watcher;
  const Formula formula = formulaOf(element, outer, want);
  watches.reader = 0;
  return formula;
}

Formula Compilation::drawnOnce(const Value& value, const Element& element) {
  bool dependsOnActors = false;
  value.forEachReference(
      [&](const Reference& reference) { dependsOnActors |= reference.owner.who < Who::fixed; });
  if (dependsOnActors) {
    reporter.error(
        element,
        R"(this is drawn once, as the game starts, so it cannot depend on who runs it; add draw="each")");
    return {};
  }
  const std::uint32_t draw = values.initial(&element).draw;
  return draw == none ? Formula{}
                      : store({{.op = Op::read, .source = Source::drawnMember, .index = draw}}, element);
}

Formula Compilation::formulaOf(const Value& value, const Element& element) {
  if (value.high && !value.drawsEach) return drawnOnce(value, element);
  bool moves = value.drawsEach;
  bool asks = false;
  value.forEachReference([&](const Reference& reference) {
    moves = noteRead(reference) || moves || changesUnasked(reference);
    asks |= reference.kind == Reference::Kind::question;
    model.usesPointer |= reference.property == Source::pointer || reference.property == Source::seatPointer;
  });
  if (asks) binder.site = siteOf(element);
  try {
    Code code = binder.bind(value.low);
    if (value.high) {
      const Code high = binder.bind(*value.high);
      code.insert(code.end(), high.begin(), high.end());
      code.push_back({.op = Op::readWith, .source = Source::freshDraw});
      model.usesSeed = true;
    }
    const Formula formula = store(code, element);
    if (!formula.code.empty()) movingSites[formula.site] = moves;
    return formula;
  } catch (const Error& error) {
    reporter.error(element, "{}", error.what());
    return {};
  }
}

bool Compilation::noteRead(const Reference& reference) {
  watches.noteObjectsRead(reference);
  const auto note = [&] {
    const std::vector<std::uint32_t> formulas = formulasOf(reference);
    watches.noteRead(reference, formulas);
    return std::ranges::any_of(formulas, [&](std::uint32_t formula) { return movingFormulas[formula]; });
  };
  if (reference.kind != Reference::Kind::field || watches.formula != none) return note();
  const Kin kin = reference.owner.kin();
  const auto [entry, isNew] =
      fieldsRead.try_emplace({reference.field, kin.family, kin.classId, watches.reader});
  if (isNew) entry->second = note();
  return entry->second;
}

std::vector<std::uint32_t> Compilation::formulasOf(const Reference& reference) const {
  if (reference.kind == Reference::Kind::formula || reference.kind == Reference::Kind::globalFormula) {
    return {reference.index};
  }
  std::vector<std::uint32_t> formulas;
  if (reference.kind != Reference::Kind::field) return formulas;
  for (const auto& [family, formula] : cast.familiesWith(Cast::Space::formula, reference.field)) {
    if (cast.isOfKin(family, reference.owner.kin())) formulas.push_back(formula);
  }
  return formulas;
}

std::optional<double> Compilation::constantOf(const Element* element, std::uint32_t part, double least,
                                              double most) {
  if (element == nullptr) return std::nullopt;
  const StartValues::Node node = values.nodeFor(element, part);
  const double value = node.initial.constant;
  const bool isOfMany = part != none && cast.familyOf(part).parts.size() > 1;
  if (node.initial.draw != none || (isOfMany && values.differsByPart(*element))) {
    reporter.error(*element,
                   "<{}> is the same for all members and in every game, so it cannot depend on a <random>, "
                   "'index' or 'self'",
                   element->name);
  } else if (node.progress == StartValues::Node::Progress::unseen && !parseReal(element->text)) {
    return std::nullopt;
  } else if (value < least || value > most) {
    reporter.error(*element, "<{}> must be from {:.0f} to {:.0f}, but is {}", element->name, least, most,
                   value);
  } else {
    return value;
  }
  return std::nullopt;
}

Coordinates Compilation::coordinatesOf(const Element* point, const Scope& scope) {
  Coordinates coordinates;
  for (const Axis axis : {xAxis, yAxis}) {
    if (const Element* given = childOf(point, axis == xAxis ? "x" : "y")) {
      coordinates[axis] = formulaOf(*given, scope);
    }
  }
  return coordinates;
}

Guard Compilation::guardOf(const Element& list, const Scope& scope, std::uint32_t mode) {
  const Element* when = list.child("when");
  return {when == nullptr ? Formula{1} : formulaOf(*when, scope, Want::test), mode};
}

Formula Compilation::store(const Code& code, const Element& element) {
  if (code.size() == 1 && code[0].op == Op::constant && std::isfinite(code[0].constant)) {
    return {code[0].constant};
  }
  if (code.size() == 1 && code[0].source == Source::variable) return {.variable = code[0].index};
  const Formula formula{.code = binder.keep(code), .site = siteOf(element)};
  if (!code.empty()) model.program.wholes.push_back({formula.code.end - 1, formula.site});
  return formula;
}

std::optional<Subject> Compilation::subjectOf(const Element& element, const Scope& scope, Severity severity) {
  const std::string_view name = attributeOf(element, "object");
  if (name.empty()) return std::nullopt;
  auto subject = findSubject(cast, scope, name);
  std::string problem;
  if (!subject) {
    problem = describeUnknownSubject(cast, scope, name, reporter.maySuggestAmong(4 * cast.parts.size()));
  } else if (subject->who == Who::fixed && subject->globalLink == none &&
             objectsOf(model, subject->named).empty()) {
    problem = describeMissingCell(cast, subject->named, gridOf(model.parts[subject->named.parts.first]));
  } else {
    return subject;
  }
  if (severity == Severity::error) {
    reporter.error(element, "{}", problem);
  } else {
    reporter.warning(element, "this matches nothing: {}", problem);
  }
  return std::nullopt;
}

Range Compilation::objectsNamedBy(const Element& element, Severity severity) {
  const auto subject = subjectOf(element, {}, severity);
  if (subject && subject->isNamed()) return objectsOf(model, subject->named);
  if (subject) {
    reporter.error(element, "<{}> takes an object's own name, not a link{}", element.name,
                   element.name == "condition" ? "; ask about the link in a <when>" : "");
  }
  return {};
}

std::uint32_t Compilation::classNamedBy(const Element& element, std::string_view attribute) {
  const std::string_view name = attributeOf(element, attribute);
  const std::uint32_t classId = cast.findClass(name);
  if (classId != none || name.empty() || !cast.knowsAllClasses()) return classId;
  std::string advice = reporter.maySuggestAmong(cast.classes.size()) ? suggest(name, cast.classes) : "";
  if (advice.empty() && cast.findObjects(name)) advice = "; that is the name of an object";
  reporter.warning(element, "this matches nothing: no object has the class {}{}", inQuotes(name), advice);
  return none;
}

Filter Compilation::filterOf(const Element& element) {
  const Filter nothing{.objects = {}};
  const bool byClass = element.attribute("class") != nullptr;
  const std::uint32_t classId = classNamedBy(element, "class");
  if (element.attribute("object") == nullptr) {
    return byClass && classId == none ? nothing : Filter{.classId = classId};
  }
  const Range objects = objectsNamedBy(element, Severity::warning);
  if (objects.empty() || (byClass && classId == none)) return nothing;
  if (const std::uint32_t map =
          model.objects[objects.first].isTerrain ? model.partOf(objects.first).map : none;
      map != none) {
    const Filter tiles{model.maps[map].standIns, classId};
    for (ObjectId id = tiles.objects.first; id < tiles.objects.end; ++id) {
      if (tiles.matches(id, model.familyOf(id).classId)) return tiles;
    }
    reporter.warning(element, "this matches nothing: no tile of {} has {}",
                     inQuotes(attributeOf(element, "object")),
                     byClass ? "the class " + inQuotes(attributeOf(element, "class")) : "a class");
    return nothing;
  }
  // No other name reaches past one family, and a family has one class.
  if (!byClass || model.familyOf(objects.first).classId == classId) return {objects};
  reporter.warning(element, "this matches nothing: {} does not have the class {}",
                   inQuotes(attributeOf(element, "object")), inQuotes(attributeOf(element, "class")));
  return nothing;
}

}  // namespace xge
