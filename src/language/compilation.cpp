#include "language/compilation.hpp"

#include <algorithm>
#include <cmath>

#include "base/spelling.hpp"
#include "language/addresses.hpp"

namespace xge {

std::uint32_t Compilation::siteOf(const Element& element) {
  model.siteOffsets.push_back(element.offset);
  return static_cast<std::uint32_t>(model.siteOffsets.size() - 1);
}

Formula Compilation::formulaOf(const Element& element) {
  if (element.child("random") != nullptr) {
    const std::uint32_t draw = values.initial(&element).draw;
    return draw == none ? Formula{}
                        : store({{.op = Op::read, .source = Source::drawnMember, .index = draw}}, element);
  }
  const auto value = readValue(cast, element, reporter);
  if (!value) return {};
  const auto emitRead = [&](const Reference& reference, Code& code) {
    try {
      code.push_back(readNow(model, reference));
      model.usesPointer |= reference.kind == Reference::Kind::pointer;
    } catch (const Error& error) {
      reporter.error(element, "{}", error.what());
      code.push_back(constantOf(0));
    }
  };
  return store(bindNames(value->low, emitRead), element);
}

Formula Compilation::store(const Code& code, const Element& element) {
  if (code.size() == 1 && code[0].op == Op::constant && std::isfinite(code[0].constant)) {
    return {code[0].constant};
  }
  if (code.size() == 1 && code[0].source == Source::variable) return {.variable = code[0].index};
  const auto first = static_cast<std::uint32_t>(model.code.size());
  model.code.insert(model.code.end(), code.begin(), code.end());
  return {.code = {first, static_cast<std::uint32_t>(model.code.size())}, .site = siteOf(element)};
}

bool Compilation::watchesMotion(const Formula& formula) const {
  return std::ranges::any_of(formula.code.of(model.code), [](const Instruction& each) {
    return each.op == Op::read && each.source != Source::variable && each.source != Source::alive &&
           each.source < Source::drawn;
  });
}

Range Compilation::objectsNamedBy(const Element& element, Severity severity) {
  const std::string_view name = attributeOf(element, "object");
  if (name.empty()) return {};
  const auto selection = cast.findObjects(name);
  const Range objects = selection ? objectsOf(model, *selection) : Range{};
  if (!objects.empty()) return objects;

  std::string problem = fmt::format("no object is named {}", inQuotes(name));
  if (selection) {
    problem = describeMissingCell(cast, *selection, gridOf(model.parts[selection->parts.first]));
  } else if (cast.findClass(name) != none) {
    problem += "; that is the name of a class";
  } else if (reporter.maySuggestAmong(4 * cast.parts.size())) {
    problem += cast.suggestObject(name);
  }
  if (severity == Severity::error) {
    reporter.error(element, "{}", problem);
  } else {
    reporter.warning(element, "this matches nothing: {}", problem);
  }
  return {};
}

std::uint32_t Compilation::classNamedBy(const Element& element, std::string_view attribute) {
  const std::string_view name = attributeOf(element, attribute);
  const std::uint32_t classId = cast.findClass(name);
  if (classId != none || name.empty()) return classId;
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
  // A name never reaches past one family, and a family has one class.
  if (!byClass || model.familyOf(objects.first).classId == classId) return {objects};
  reporter.warning(element, "this matches nothing: {} does not have the class {}",
                   inQuotes(attributeOf(element, "object")), inQuotes(attributeOf(element, "class")));
  return nothing;
}

}  // namespace xge
