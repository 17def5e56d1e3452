#include "language/expressions/binder.hpp"

#include "base/size_of.hpp"
#include "language/addresses.hpp"

namespace xge {
namespace {

using Kind = Reference::Kind;
using Space = Cast::Space;

constexpr std::uint32_t mostTabled = 64;

}  // namespace

Code Binder::bind(const Expression& expression) {
  return bindNames(expression, [this](const Reference& reference, Code& code) { emit(reference, code); });
}

Range Binder::keep(const Code& code) {
  const std::uint32_t first = sizeOf(program_.code);
  program_.code.insert(program_.code.end(), code.begin(), code.end());
  return {first, sizeOf(program_.code)};
}

Range Binder::objectsNamed(const Selection& selection) const {
  const Range objects = objectsOf(model_, selection);
  if (objects.empty()) {
    throw Error(describeMissingCell(cast_, selection, gridOf(model_.parts[selection.parts.first])));
  }
  return objects;
}

Instruction Binder::meaningOf(Space space, std::uint32_t familyIndex, std::uint32_t index) const {
  const Family& family = model_.families[familyIndex];
  // An object's own is at `index + object * stride`; the sum may wrap round on the way.
  const auto own = [&](Source source, std::uint32_t first, std::uint32_t stride) {
    return Instruction{.op = Op::read,
                       .source = source,
                       .index = first + index - family.objects.first * stride,
                       .stride = stride};
  };
  if (space == Space::variable) {
    return own(Source::ownVariable, family.firstVariable, family.variables.size());
  }
  if (space != Space::link) return {.op = Op::read, .source = Source::formula, .index = index};
  const Conduct& conduct = model_.conducts[family.conduct];
  return own(Source::link, conduct.firstLink, sizeOf(conduct.links));
}

std::uint32_t Binder::lookupOf(Space space, const std::string& name, const Instruction& otherwise) {
  const auto [entry, isNew] = lookups_.try_emplace({space, name}, sizeOf(program_.lookups));
  if (!isNew) return entry->second;
  Lookup lookup{.otherwise = otherwise};
  const auto addAll = [&](Space from) {
    for (const auto& [family, index] : cast_.familiesWith(from, name)) {
      lookup.entries.push_back({family, meaningOf(from, family, index)});
    }
  };
  addAll(space);
  if (space == Space::variable) addAll(Space::formula);
  std::ranges::stable_sort(lookup.entries, {}, &Lookup::Entry::family);
  if (!lookup.entries.empty()) {
    const std::uint32_t first = lookup.entries.front().family;
    lookup.tabled = {first, std::min(lookup.entries.back().family + 1, first + mostTabled)};
  }
  for (std::uint32_t family = lookup.tabled.first; family < lookup.tabled.end; ++family) {
    lookup.table.push_back(lookup.search(family));
  }
  program_.lookups.push_back(std::move(lookup));
  return entry->second;
}

Instruction Binder::linkNamed(const std::string& name, Kin kin) {
  if (kin.family != none) {
    return meaningOf(Space::link, kin.family, cast_.find(Space::link, kin.family, name));
  }
  return {.source = Source::lookup, .index = lookupOf(Space::link, name)};
}

void Binder::emitOf(const Subject& subject, Instruction read, Code& code, std::size_t linksLeft) {
  bool isComputed = subject.globalLink != none;
  if (isComputed) code.push_back({.op = Op::read, .source = Source::globalLink, .index = subject.globalLink});
  const auto add = [&](Instruction step) {
    step.op = isComputed ? Op::readOf : Op::read;
    step.who = isComputed ? Who::computed : subject.who;
    if (step.who == Who::fixed) step.object = objectsNamed(subject.named).first;
    if (step.who == Who::fixed && step.source == Source::ownVariable) {
      step = {.op = Op::read, .source = Source::variable, .index = step.index + step.object * step.stride};
    }
    code.push_back(step);
    isComputed = true;
  };
  for (const std::string& link : std::span(subject.links).first(subject.links.size() - linksLeft)) {
    add(linkNamed(link, isComputed ? Kin{} : subject.root));
  }
  add(read);
}

void Binder::emitObject(const Subject& subject, Code& code) {
  if (!subject.links.empty()) {
    const bool isOfRoot = subject.links.size() == 1 && subject.globalLink == none;
    emitOf(subject, linkNamed(subject.links.back(), isOfRoot ? subject.root : Kin{}), code, 1);
  } else if (subject.globalLink != none) {
    code.push_back({.op = Op::read, .source = Source::globalLink, .index = subject.globalLink});
  } else {
    emitOf(subject, {.source = Source::object}, code);
  }
}

Whom Binder::targetOf(const Subject& subject) {
  if (subject.isLinked()) {
    Code code;
    emitObject(subject, code);
    return {.who = Who::computed, .code = keep(code)};
  }
  if (subject.classId == none) {
    return {subject.who, subject.who == Who::fixed ? objectsNamed(subject.named) : Range{}};
  }
  const auto [entry, isNew] = runsOfClass_.try_emplace(subject.classId);
  if (isNew) {
    std::vector<Range>& runs = program_.runs;
    const std::uint32_t first = sizeOf(runs);
    for (const std::uint32_t family : cast_.familiesOfClass[subject.classId]) {
      const Range objects = model_.families[family].objects;
      if (runs.size() == first || runs.back().end != objects.first) runs.push_back(objects);
      runs.back().end = objects.end;
    }
    entry->second = {first, sizeOf(runs)};
  }
  return {.who = Who::fixed, .runs = entry->second};
}

Whom Binder::searchOf(const Subject& subject) {
  Whom target = targetOf(subject);
  if (model_.tileClasses.empty()) return target;
  if (const std::uint32_t map = subject.isNamed() ? cast_.findMap(subject.named) : none; map != none) {
    target.objects = model_.maps[map].standIns;
  }
  const ObjectId end = target.runs.empty() ? target.objects.end : program_.runs[target.runs.end - 1].end;
  target.hasTiles = target.who == Who::other || target.who == Who::it || end > model_.firstStandIn;
  target.isOnlyTiles =
      target.who == Who::fixed && target.hasTiles &&
      (target.runs.empty() ? target.objects : program_.runs[target.runs.first]).first >= model_.firstStandIn;
  return target;
}

Instruction Binder::questionOf(const Asking& asking) {
  using enum Question::Kind;
  Question question{.kind = asking.kind, .first = searchOf(asking.first), .site = site};
  if (asking.kind == touching || (asking.kind >= distance && asking.kind <= sees)) {
    question.second = searchOf(asking.second);
  }
  if (asking.test) question.test = keep(bind(*asking.test));
  if (asking.kind == is) question.index = lookupOf(Space::mode, asking.word);
  if (asking.kind == held) question.index = cast_.find(Space::action, asking.first.root.family, asking.word);
  program_.questions.push_back(question);
  return {.op = asking.kind == at ? Op::readWith : Op::read,
          .source = Source::question,
          .index = sizeOf(program_.questions) - 1};
}

void Binder::emit(const Reference& reference, Code& code) {
  const Instruction property{.source = reference.property, .axis = reference.axis};
  const auto read = [&](Source source) {
    code.push_back({.op = Op::read, .source = source, .axis = reference.axis, .index = reference.index});
  };
  const auto own = [&](Space space) {
    emitOf(reference.owner, meaningOf(space, reference.owner.root.family, reference.index), code);
  };
  switch (reference.kind) {
    case Kind::pointer: return read(reference.property);
    case Kind::global: return read(Source::variable);
    case Kind::globalFormula: return read(Source::globalFormula);
    case Kind::question: return code.push_back(questionOf(*reference.question));
    case Kind::object: return emitObject(reference.owner, code);
    case Kind::variable: return own(Space::variable);
    case Kind::formula: return own(Space::formula);
    case Kind::property: return emitOf(reference.owner, property, code);
    case Kind::field:
      return emitOf(reference.owner,
                    {.source = Source::lookup, .index = lookupOf(Space::variable, reference.field, property)},
                    code);
    default: return code.push_back(constantOf(reference.constant));
  }
}

}  // namespace xge
