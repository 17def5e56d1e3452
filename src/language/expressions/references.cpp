#include "language/expressions/references.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/portable_math.hpp"
#include "base/spelling.hpp"
#include "language/expressions/vocabulary.hpp"
#include "language/likeness/models.hpp"

namespace xge {
namespace {

using Kind = Reference::Kind;
using Space = Cast::Space;
constexpr std::size_t npos = std::string_view::npos;

struct Property {
  std::string_view name;
  std::string_view meaning;
  Source source;
  Axis axis = xAxis;
};

// clang-format off
constexpr auto properties = std::to_array<Property>({
    {"x", "Its left side.", Source::position},
    {"y", "Its top.", Source::position, yAxis},
    {"vx", "Its velocity rightwards.", Source::velocity},
    {"vy", "Its velocity downwards.", Source::velocity, yAxis},
    {"ax", "Its acceleration rightwards.", Source::acceleration},
    {"ay", "Its acceleration downwards.", Source::acceleration, yAxis},
    {"width", "Of its box.", Source::size},
    {"height", "Of its box.", Source::size, yAxis},
    {"heading", "Degrees clockwise from up.", Source::heading},
    {"alive", "1 while it is in play.", Source::alive},
    {"grounded", "1 if it was stopped from below in this frame.", Source::grounded},
    {"index", "Its number in its group, from 1.", Source::index},
    {"column", "A cell's place in its grid, from 1.", Source::gridPlace},
    {"row", "A cell's place in its grid, from 1.", Source::gridPlace, yAxis},
    {"mirrored", "1 while its picture is flipped left to right.", Source::mirrored},
    {"speed", "The length of its velocity.", Source::speed},
    {"course", "The direction of its velocity, as a heading.", Source::course},
    {"crushed", "1 if it was crushed in this frame.", Source::crushed},
    {"mouse.x", "A seat's pointer.", Source::seatPointer},
    {"mouse.y", "A seat's pointer.", Source::seatPointer, yAxis},
    {"camera.x", "The left side of a seat's view.", Source::seatCamera},
    {"camera.y", "The top of a seat's view.", Source::seatCamera, yAxis},
});
// clang-format on

struct Constant {
  std::string_view name;
  double value;
};

auto constantsOf(const WindowSettings& window, Vec2 world) {
  const double width = window.width;
  const double height = window.height;
  return std::to_array<Constant>({{"window.left", 0},
                                  {"window.top", 0},
                                  {"window.right", width},
                                  {"window.bottom", height},
                                  {"window.width", width},
                                  {"window.height", height},
                                  {"window.width.center", width / 2},
                                  {"window.height.center", height / 2},
                                  {"world.left", 0},
                                  {"world.top", 0},
                                  {"world.right", world.x},
                                  {"world.bottom", world.y},
                                  {"world.width", world.x},
                                  {"world.height", world.y},
                                  {"world.width.center", world.x / 2},
                                  {"world.height.center", world.y / 2},
                                  {"pi", portable::pi},
                                  {"true", 1},
                                  {"false", 0}});
}

/// The objects that a name means without following any object's link.
std::optional<Subject> findRoot(const Cast& cast, const Scope& scope, std::string_view name) {
  if (const auto named = cast.findObjects(name)) {
    return Subject{.named = *named, .root = {cast.parts[named->parts.first].family}};
  }
  if (const std::uint32_t link = cast.find(Space::link, none, name); link != none) {
    return Subject{.globalLink = link};
  }
  if (name == "self" && scope.self != none) return Subject{.who = Who::self, .root = {scope.self}};
  if (name == "other" && scope.other) return Subject{.who = Who::other, .root = *scope.other};
  if (name == "it" && scope.it) return Subject{.who = Who::it, .root = *scope.it};
  return std::nullopt;
}

/// Every dot is tried as the end of an owner and of a link, at a cost that grows as their square.
bool hasTooManyDots(std::string_view name) { return std::ranges::count(name, '.') > limits::expressionDepth; }

/// Calls `visit(owner, field)` for each way of reading the name as an object's, the longest owner first,
/// until it gives true.
template <typename Visit>
void forEachOwner(const Cast& cast, const Scope& scope, std::string_view name, Visit visit) {
  if (hasTooManyDots(name)) return;
  for (std::size_t dot = name.rfind('.'); dot != npos && dot > 0; dot = name.rfind('.', dot - 1)) {
    const auto owner = findRoot(cast, scope, name.substr(0, dot));
    // Of a whole class of tiles there is nothing to read.
    if (owner && owner->isNamed() && cast.families[owner->root.family].standsIn()) continue;
    if (owner && visit(*owner, name.substr(dot + 1))) return;
  }
}

bool mayBeSeat(const Cast& cast, Kin kin) {
  return kin.family == none ? cast.anyHas(Space::link, kin, "body")
                            : cast.families[kin.family].element->name == "seat";
}

std::optional<Reference> findField(const Cast& cast, const Subject& owner, std::string_view field) {
  const Kin kin = owner.kin();
  Reference reference{.kind = Kind::property, .owner = owner};
  auto property = std::ranges::find(properties, field, &Property::name);
  if (property != properties.end() && property->source >= Source::seatPointer && !mayBeSeat(cast, kin)) {
    property = properties.end();
  }
  if (property != properties.end()) {
    reference.property = property->source;
    reference.axis = property->axis;
  }
  if (cast.anyHas(Space::variable, kin, field)) {
    reference.kind = kin.family == none ? Kind::field : Kind::variable;
    reference.index = cast.find(Space::variable, kin.family, field);
  } else if (cast.anyHas(Space::formula, kin, field)) {
    reference.kind = kin.family == none ? Kind::field : Kind::formula;
    reference.index = cast.find(Space::formula, kin.family, field);
  } else if (cast.anyHas(Space::link, kin, field)) {
    reference.kind = Kind::object;
    reference.owner.links.emplace_back(field);
  } else if (property == properties.end()) {
    return std::nullopt;
  }
  if (reference.kind == Kind::field) reference.field = field;
  return reference;
}

/// Follows the links that `rest` starts with, and leaves in it what they do not account for.
std::optional<Reference> follow(const Cast& cast, Subject& owner, std::string_view& rest) {
  for (;;) {
    if (auto reference = findField(cast, owner, rest)) return reference;
    std::size_t dot = rest.find('.');
    while (dot != npos && !cast.anyHas(Space::link, owner.kin(), rest.substr(0, dot))) {
      dot = rest.find('.', dot + 1);
    }
    if (dot == npos) return std::nullopt;
    owner.links.emplace_back(rest.substr(0, dot));
    rest.remove_prefix(dot + 1);
  }
}

std::optional<Reference> findWord(const Cast& cast, const Scope& scope, std::string_view name) {
  for (const Constant& constant : constantsOf(cast.window, cast.world)) {
    if (constant.name == name) return Reference{.constant = constant.value};
  }
  if (isOneOf(name, {"mouse.x", "mouse.y", "camera.x", "camera.y"})) {
    return Reference{.kind = Kind::pointer,
                     .property = name.starts_with("mouse") ? Source::pointer : Source::camera,
                     .axis = name.ends_with('x') ? xAxis : yAxis};
  }
  if (name == "index" && scope.self != none) {
    return Reference{
        .kind = Kind::property, .owner = {.who = Who::self, .root = {scope.self}}, .property = Source::index};
  }
  if (const auto root = findRoot(cast, scope, name)) return Reference{.kind = Kind::object, .owner = *root};
  return name == "nobody" ? std::optional(Reference{.kind = Kind::nobody}) : std::nullopt;
}

/// Why one of the language's words means nothing here, or an empty text.
std::string explainWord(std::string_view name) {
  const std::string_view word = name.substr(0, name.find('.'));
  if (word == "other") {
    return "'other' is the object that was touched, so it stands only in a rule about objects";
  }
  if (word == "it") return "'it' stands only inside a <with>, a <spawn> or the test of remaining()";
  if (word != "self" && name != "index") return "";
  return fmt::format("'{}' speaks of the object at hand, and here there is none; use an object's name", word);
}

std::string describeUnknownField(const Cast& cast, std::string_view name, Subject owner,
                                 std::string_view field) {
  follow(cast, owner, field);
  NearestName nearest(field);
  for (const Space space : {Space::variable, Space::formula, Space::link}) {
    for (const std::string_view own : cast.namesIn(space, owner.kin())) nearest.offer(own);
  }
  for (const Property& property : properties) {
    if (property.source < Source::seatPointer || mayBeSeat(cast, owner.kin())) nearest.offer(property.name);
  }
  const std::string_view ownerName = name.substr(0, name.size() - field.size() - 1);
  if (field.substr(0, field.find('.')) == "owner") {
    return fmt::format(R"({} has no link named 'owner'; put a <link name="owner" /> among its <variables>)",
                       inQuotes(ownerName));
  }
  return fmt::format(
      "{} variable named {}{}",
      owner.kin().family == none ? "no object that " + inQuotes(ownerName) + " could be has a"
                                 : inQuotes(ownerName) + " has no",
      inQuotes(field),
      nearest.best().empty() ? "" : fmt::format("; did you mean '{}.{}'?", ownerName, nearest.best()));
}

std::string suggestAnyName(const Cast& cast, const Scope& scope, std::string_view name) {
  if (scope.self != none && cast.find(Space::variable, scope.self, name) != none &&
      cast.families[scope.self].isGroup) {
    return fmt::format("; did you mean 'self.{}'?", printable(name));
  }
  NearestName nearest(name);
  for (const Cast::Global& global : cast.globals) nearest.offer(global.name);
  for (const Cast::Formula& formula : cast.formulas) {
    if (formula.family == none) nearest.offer(attributeOf(*formula.element, "name"));
  }
  for (const Constant& constant : constantsOf(cast.window, cast.world)) nearest.offer(constant.name);
  const std::string_view field = name.substr(name.rfind('.') + 1);
  const bool isProperty = std::ranges::find(properties, field, &Property::name) != properties.end();
  std::string owned;
  for (std::uint32_t index = 0; index < cast.families.size(); ++index) {
    if (cast.families[index].standsIn()) continue;
    const bool hasIt =
        cast.findVariable(index, field) != none || cast.find(Space::formula, index, field) != none;
    if (!hasIt && (!isProperty || field == name)) continue;
    owned.assign(cast.families[index].name).append(1, '.').append(field);
    if (field == name) return fmt::format("; did you mean {}?", inQuotes(owned));
    nearest.offer(owned);
  }
  for (const std::string_view word : {"self", "other", "it", "mouse", "camera"}) {
    const std::string meant = fmt::format("{}.{}", word, field);
    if (field != name && findReference(cast, scope, meant)) nearest.offer(meant);
  }
  const std::string& best = nearest.best();
  const bool isUnreadable = best.find_first_of("- ") != npos || best.find_first_of("0123456789") == 0;
  if (!isUnreadable) return nearest.suggestion();
  return fmt::format(
      "; an expression cannot read a name like {}, so rename it with only letters, digits and "
      "'_', and no digit first",
      inQuotes(best));
}

}  // namespace

std::optional<Reference> findReference(const Cast& cast, const Scope& scope, std::string_view name) {
  if (const std::uint32_t global = cast.findGlobal(name); global != none) {
    return Reference{.kind = Kind::global, .index = global};
  }
  if (const std::uint32_t formula = cast.find(Space::formula, none, name); formula != none) {
    return Reference{.kind = Kind::globalFormula, .index = formula};
  }
  std::optional<Reference> found;
  forEachOwner(cast, scope, name, [&](Subject owner, std::string_view field) {
    auto reference = follow(cast, owner, field);
    if (reference) found = std::move(reference);
    return found && found->kind != Kind::property;
  });
  return found ? found : findWord(cast, scope, name);
}

std::string describeUnknownName(const Cast& cast, const Scope& scope, std::string_view name,
                                bool withSuggestion) {
  if (hasTooManyDots(name)) {
    return fmt::format("this name has more dots than the limit of {}", limits::expressionDepth);
  }
  const std::string_view whose = name.substr(0, name.rfind('.'));
  if (const auto named = whose == name ? std::nullopt : cast.findObjects(whose);
      named && cast.familyOf(named->parts.first).standsIn()) {
    return fmt::format("{} is a class of tile; read one tile as 'other' in a rule, or as 'it' in a <with>",
                       inQuotes(whose));
  }
  const std::string anyName = withSuggestion ? suggestAnyName(cast, scope, name) : "";
  std::string message;
  bool hasOwner = false;
  forEachOwner(cast, scope, name, [&](const Subject& owner, std::string_view field) {
    if (withSuggestion) message = describeUnknownField(cast, name, owner, field);
    return hasOwner = true;
  });
  if (!hasOwner && !explainWord(name).empty()) return explainWord(name);
  if (!hasOwner && withSuggestion) {
    if (std::string trait = explainTrait(*cast.document, whose); !trait.empty()) return trait;
  }
  if (message.empty()) return fmt::format("nothing is named {}{}", inQuotes(name), anyName);
  return message.find(';') != npos ? message : message + anyName;
}

std::optional<Subject> findSubject(const Cast& cast, const Scope& scope, std::string_view name) {
  std::optional<Subject> found = findRoot(cast, scope, name);
  if (found) return found;
  forEachOwner(cast, scope, name, [&](Subject owner, std::string_view field) {
    const auto reference = follow(cast, owner, field);
    if (reference && reference->kind == Kind::object) found = reference->owner;
    return found.has_value();
  });
  return found;
}

std::string describeUnknownSubject(const Cast& cast, const Scope& scope, std::string_view name,
                                   bool withSuggestion) {
  if (const auto reference = findReference(cast, scope, name); reference && reference->kind > Kind::object) {
    return fmt::format("{} is a number, not an object or a <link>", inQuotes(name));
  }
  if (hasTooManyDots(name) || !explainWord(name).empty()) {
    return describeUnknownName(cast, scope, name, withSuggestion);
  }
  std::string problem = fmt::format("no object is named {}", inQuotes(name));
  if (cast.findClass(name) != none) return problem + "; that is the name of a class";
  if (!withSuggestion) return problem;
  const std::string trait = explainTrait(*cast.document, name);
  return trait.empty() ? problem + cast.suggestObject(name) : trait;
}

std::string describeMissing(const Cast& cast, Space space, Kin kin, std::string_view owner,
                            std::string_view name, bool withSuggestion) {
  const std::string_view what = space == Space::mode ? "mode" : "action";
  const auto names = withSuggestion ? cast.namesIn(space, kin) : std::vector<std::string_view>{};
  return fmt::format(
      "{} has no {} named {}{}", inQuotes(owner), what, inQuotes(name),
      withSuggestion && names.empty() ? fmt::format("; it has no <{}s> at all", what) : suggest(name, names));
}

std::vector<Word> propertyWords(bool ofSeat) {
  std::vector<Word> words;
  for (const Property& each : properties) {
    if (ofSeat || each.source < Source::seatPointer) words.push_back({each.name, std::string(each.meaning)});
  }
  return words;
}

std::vector<Word> builtInWords() {
  std::vector<Word> words{{"mouse.x", "The pointer."},
                          {"mouse.y", "The pointer."},
                          {"camera.x", "The view's left side."},
                          {"camera.y", "The view's top."},
                          {"nobody", "What an empty link holds."}};
  for (const Constant& each : constantsOf({}, {})) words.push_back({each.name, "A constant."});
  return words;
}

}  // namespace xge
