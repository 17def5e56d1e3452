#include "language/expressions/scope.hpp"

#include "language/expressions/references.hpp"

namespace xge {
namespace {

using Visit = std::function<void(const Element&, const Element&, const Scope&)>;

Kin kinOfMatches(const Cast& cast, const Element& element, const Scope& scope) {
  const Kin named = findSubject(cast, scope, attributeOf(element, "object")).value_or(Subject{}).kin();
  // In a rule or a <with>, a map's name means its tiles.
  if (named.family != none && !cast.families[named.family].isMap()) return named;
  const std::uint32_t classId = cast.findClass(attributeOf(element, "class"));
  return classId != none ? cast.kinOfClass(classId) : Kin{none, named.classId};
}

void walk(const Cast& cast, const Element& parent, const Scope& outer, const Visit& visit) {
  const Scope scope = scopeInside(cast, parent, outer);
  for (const Element& element : parent.children) {
    visit(element, parent, scope);
    if (!element.children.empty()) walk(cast, element, scope, visit);
  }
}

}  // namespace

Scope scopeInside(const Cast& cast, const Element& element, const Scope& outer) {
  Scope scope = outer;
  const std::string_view tag = element.name;
  if (tag == "collision" && element.attribute("edge") == nullptr) {
    scope.other = kinOfMatches(cast, element, outer);
  }
  if (tag == "with" || tag == "spawn") scope.it = kinOfMatches(cast, element, outer);
  scope.drawsEach = outer.drawsEach || (tag == "condition" && outer.self != none) ||
                    isOneOf(tag, {"when", "set", "formula", "spawn", "with", "attach", "timer", "while",
                                  "mode", "arrives", "dies", "deflect", "hold", "seek"});
  return scope;
}

void forEachInScope(const Cast& cast, const Visit& visit) {
  for (std::uint32_t family = 0; family < cast.families.size(); ++family) {
    walk(cast, *cast.families[family].element, {.self = family}, visit);
  }
  for (const Element* state : cast.states) walk(cast, *state, {}, visit);
}

}  // namespace xge
