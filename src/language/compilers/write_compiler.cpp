#include "language/compilers/write_compiler.hpp"

#include "base/spelling.hpp"
#include "language/expressions/placelessness.hpp"

namespace xge {
namespace {

using Kind = Reference::Kind;

bool isWritable(Source property) {
  return (property >= Source::position && property <= Source::acceleration) || property == Source::heading ||
         property == Source::mirrored;
}

/// Why the command cannot write there, or an empty text.
std::string objectionTo(const Cast& cast, const Reference& place, const Element& command) {
  const std::string name = inQuotes(attributeOf(command, "variable"));
  const Kin kin = place.owner.kin();
  if (place.kind == Kind::formula || place.kind == Kind::globalFormula ||
      (place.kind == Kind::field && !cast.anyHas(Cast::Space::variable, kin, place.field) &&
       !isWritable(place.property))) {
    return name + " is a <formula>, which is worked out and cannot be changed";
  }
  if (place.kind == Kind::object && !place.owner.isLinked()) {
    return fmt::format("{} is an object, so say what of it, as in '{}.x'", name,
                       printable(attributeOf(command, "variable")));
  }
  if (place.kind == Kind::object) {
    return command.name == "set" ? "" : name + " is a <link>, which only <set> can change";
  }
  if (place.kind == Kind::property && kin.family != none && cast.families[kin.family].isTerrain()) {
    return name + " cannot be changed: maps and their tiles stay where they are";
  }
  if (std::string objection = objectionToPlacing(cast, place, attributeOf(command, "variable"));
      !objection.empty()) {
    return objection;
  }
  if (place.reads(Source::heading) && kin.family != none && cast.families[kin.family].heading == nullptr) {
    return fmt::format("{} needs a heading; give {} a <heading>0</heading>", name,
                       inQuotes(cast.families[kin.family].name));
  }
  if (place.property == Source::camera || place.reads(Source::seatCamera)) {
    return fmt::format("{} follows from the {}'s <camera>; give that an <x> or a <y> which reads a variable",
                       name, place.property == Source::camera ? "state" : "seat");
  }
  if (place.kind < Kind::global || (place.kind == Kind::property && !isWritable(place.property))) {
    return name +
           " is built in and cannot be changed; a <variable> can, and so can x, y, vx, vy, speed, course, "
           "ax, ay, heading and mirrored";
  }
  return "";
}

}  // namespace

void compileWrite(Compilation& compilation, const Element& element, const Scope& scope, Command& command) {
  const Cast& cast = compilation.cast;
  Reporter& reporter = compilation.reporter;
  const std::string_view name = attributeOf(element, "variable");
  const auto place = findReference(cast, scope, name);
  const bool isLink =
      place && place->kind == Kind::object && place->owner.isLinked() && command.verb == Verb::set;
  if (!element.text.empty() || !element.children.empty()) {
    const bool mayBeLink = !place && findSubject(cast, scope, element.text);
    if (!mayBeLink) {
      command.amount = compilation.formulaOf(element, scope, isLink ? Want::object : Want::number);
    }
  }
  if (name.empty()) return;
  if (!place) {
    const bool suggests = reporter.maySuggestAmong(cast.globals.size() + 4 * cast.families.size());
    return reporter.error(element, "{}", describeUnknownName(cast, scope, name, suggests));
  }
  if (const std::string objection = objectionTo(cast, *place, element); !objection.empty()) {
    return reporter.error(element, "{}", objection);
  }
  compilation.watches.noteWrite(*place, command.site);
  try {
    Code code;
    compilation.binder.emit(*place, code);
    if (code.back().source == Source::variable) {
      command.index = code.back().index;
    } else {
      command.place = compilation.binder.keep(code);
    }
  } catch (const Error& error) {
    reporter.error(element, "{}", error.what());
  }
}

}  // namespace xge
