#include "language/compilers/command_compiler.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"
#include "language/compilers/driver_compiler.hpp"
#include "language/compilers/sound_compiler.hpp"
#include "language/compilers/write_compiler.hpp"
#include "language/expressions/placelessness.hpp"
#include "sim/draws.hpp"

namespace xge {
namespace {

using Space = Cast::Space;

// clang-format off
constexpr auto verbs = std::to_array<std::pair<std::string_view, Verb>>({
    {"inc", Verb::inc}, {"dec", Verb::dec}, {"set", Verb::set}, {"play", Verb::play},
    {"push", Verb::push}, {"goto", Verb::goTo}, {"pop", Verb::pop}, {"reset", Verb::resetObjects},
    {"with", Verb::with}, {"die", Verb::die}, {"stop", Verb::stop}, {"become", Verb::become},
    {"attach", Verb::attach}, {"detach", Verb::detach},
    {"fire", Verb::fire}, {"release", Verb::release}, {"spawn", Verb::spawn},
    {"move", Verb::shift}, {"hop", Verb::hop}, {"jump", Verb::jump}, {"reverse", Verb::reverse},
    {"bounce", Verb::bounce}, {"deflect", Verb::deflect}, {"reflect", Verb::reflect}, {"stick", Verb::stick},
    {"wrap", Verb::wrap}, {"carry", Verb::carry}, {"trigger", Verb::trigger},
    {"hold", Verb::holdAction}, {"seek", Verb::seek}, {"swap", Verb::swap},
    {"accelerate", Verb::hold}, {"turn", Verb::hold}, {"thrust", Verb::hold},
});
// clang-format on

Side directionOf(const Element& element) {
  const std::string_view word = attributeOf(element, "direction");
  return word == "up" ? Side::top : word == "down" ? Side::bottom : word == "left" ? Side::left : Side::right;
}

Channel channelOf(const Element& element) {
  const Side direction = directionOf(element);
  if (element.name == "thrust") return Channel::thrust;
  if (element.name == "turn") return direction == Side::left ? Channel::turnLeft : Channel::turnRight;
  const Channel up = element.name == "move" ? Channel::moveUp : Channel::accelerateUp;
  return static_cast<Channel>(static_cast<int>(up) + static_cast<int>(direction));
}

unsigned channelsOf(const Element& action) {
  unsigned channels = 0;
  for (const Element& command : action.children) {
    if (isOneOf(command.name, {"move", "accelerate", "turn", "thrust"})) {
      channels |= maskOf(channelOf(command));
    }
  }
  return channels;
}

template <typename Entry>
std::uint32_t added(std::vector<Entry>& table, const Entry& entry) {
  table.push_back(entry);
  return static_cast<std::uint32_t>(table.size() - 1);
}

/// Compiles one list, or the commands of a `<with>` or a `<spawn>` in it.
struct ListCompiler {
  Compilation& compilation;
  const Element& list;
  Scope scope;
  bool isInWith = false;
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  Reporter& reporter = compilation.reporter;

  CommandList compile(const Element& parent) const {
    std::vector<Command> own;
    for (const Element& element : parent.children) {
      const auto verb = std::ranges::find(verbs, element.name, [](const auto& each) { return each.first; });
      if (verb == verbs.end()) continue;
      const bool isHeldMove = verb->second == Verb::shift && list.name == "action";
      own.push_back(compileOne(element, isHeldMove ? Verb::hold : verb->second));
      if (!isHeldMove || &parent == &list) continue;
      reporter.error(element, "in an action <move> is held by its key, so it cannot stand in a <{}>",
                     parent.name);
    }
    const auto first = static_cast<std::uint32_t>(model.commands.size());
    model.commands.insert(model.commands.end(), own.begin(), own.end());
    return {{first, static_cast<std::uint32_t>(model.commands.size())},
            &parent == &list ? added(model.listOffsets, list.offset) : 0};
  }

  Command compileOne(const Element& element, Verb verb) const {
    Command command{
        .verb = verb, .direction = directionOf(element), .site = compilation.siteOf(element), .amount = {1}};
    if (!checkPlace(element, verb)) return command;
    if (verb == Verb::holdAction || verb == Verb::seek) {
      compileDriving(compilation, element, scope, command);
      return command;
    }
    const bool takesValue = verb == Verb::release || verb == Verb::shift || verb == Verb::hop ||
                            verb == Verb::jump || verb == Verb::hold || verb == Verb::deflect ||
                            verb == Verb::become;
    if (takesValue && (!element.text.empty() || !element.children.empty())) {
      command.amount = compilation.formulaOf(element, scope);
    }
    const auto subject = element.attribute("object") != nullptr || scope.self == none
                             ? compilation.subjectOf(element, scope)
                             : Subject{.who = Who::self, .root = {scope.self}};
    if (subject && (!checkTerrain(element, verb, *subject) || !checkDriver(element, verb, *subject))) {
      return command;
    }
    if (subject) {
      command.target =
          verb == Verb::with ? compilation.binder.searchOf(*subject) : compilation.binder.targetOf(*subject);
    }
    switch (verb) {
      case Verb::inc:
      case Verb::dec:
      case Verb::set: compileWrite(compilation, element, scope, command); break;
      case Verb::play: command.index = soundNamedBy(element, cast, reporter); break;
      case Verb::push:
      case Verb::goTo: command.index = stateNamedBy(compilation, element); break;
      case Verb::hold: compileHold(element, command); break;
      case Verb::become:
      case Verb::trigger:
        if (subject) compileOwnName(element, subject->kin(), command);
        break;
      case Verb::with: compileWith(element, command); break;
      case Verb::swap: compileDriving(compilation, element, scope, command); break;
      case Verb::spawn:
      case Verb::attach: compilePlacing(element, command); break;
      case Verb::resetObjects:
        if (element.attribute("object") == nullptr) {
          command.verb = scope.self == none ? Verb::resetGame : Verb::resetPlace;
        }
        break;
      default: break;
    }
    return command;
  }

  bool checkPlace(const Element& element, Verb verb) const {
    const bool atEdge = list.attribute("edge") != nullptr;
    const bool mayName = verb == Verb::die || verb == Verb::stop || verb == Verb::become ||
                         verb == Verb::detach || verb == Verb::reverse || verb == Verb::trigger;
    const bool needsSelf = mayName ? element.attribute("object") == nullptr
                                   : verb >= Verb::attach && verb != Verb::spawn && verb != Verb::swap;
    if (needsSelf && scope.self == none) {
      reporter.error(element, "a state's <{}> belongs to no object, so <{}> {}", list.name, element.name,
                     mayName ? R"(must say which, as in object="ship")"
                             : "cannot stand in it; put that in an action, and <trigger> it");
    } else if (needsSelf && cast.families[scope.self].isDriver() && verb != Verb::die &&
               verb != Verb::become && verb != Verb::trigger && verb < Verb::holdAction) {
      reporter.error(
          element,
          R"(a {} is nowhere, so <{}> cannot stand in it; put that in an action of its body, and <hold> it)",
          cast.families[scope.self].element->name, element.name);
    } else if (verb == Verb::wrap && !atEdge) {
      reporter.error(element, R"(<wrap> needs a screen edge; give its rule one, as in edge="all")");
    } else if ((verb == Verb::carry || verb == Verb::deflect) && atEdge) {
      reporter.error(element, "<{}> needs another object, so it cannot stand in an edge rule", element.name);
    } else if (verb == Verb::with && isInWith) {
      reporter.error(element, "a <with> cannot stand in another; put it in an action, and <trigger> that");
    } else {
      return true;
    }
    return false;
  }

  bool checkDriver(const Element& element, Verb verb, const Subject& subject) const {
    const bool needsPlace = verb == Verb::stop || verb == Verb::reverse || verb == Verb::attach ||
                            verb == Verb::detach || verb == Verb::fire;
    const std::string objection =
        needsPlace ? objectionToPlacing(cast, subject, attributeOf(element, "object")) : "";
    if (!objection.empty()) reporter.error(element, "{}", objection);
    return objection.empty();
  }

  bool checkTerrain(const Element& element, Verb verb, const Subject& subject) const {
    const std::uint32_t family = subject.kin().family;
    if (family == none || !cast.families[family].isTerrain() || element.attribute("object") == nullptr) {
      return true;
    }
    const bool isMap = cast.families[family].isMap();
    if (verb == Verb::with ||
        (isMap ? verb == Verb::resetObjects : verb == Verb::die && !subject.isNamed())) {
      return true;
    }
    reporter.error(
        element, "{} is {}, which <{}> cannot act on; {}", inQuotes(attributeOf(element, "object")),
        isMap               ? "a map"
        : subject.isNamed() ? "a class of tile"
                            : "a tile",
        element.name,
        isMap ? "a map can be <reset>, and a <while> takes it out of play"
        : verb == Verb::resetObjects
            ? "reset the map to bring back its tiles"
            : R"(<die object="other" /> empties a tile that was touched, and <die object="it" /> one that <with> chose)");
    return false;
  }

  void compileHold(const Element& element, Command& command) const {
    const Cast::Family& owner = cast.families[scope.self];
    command.channel = channelOf(element);
    if (command.channel >= Channel::turnLeft && owner.heading == nullptr) {
      reporter.error(element, "<{}> needs a heading; give {} a <heading>0</heading>", element.name,
                     inQuotes(owner.name));
    }
    const std::string_view fuel = attributeOf(element, "burn");
    if (fuel.empty()) return;
    command.index = cast.findVariable(scope.self, fuel);
    if (command.index != none) return;
    reporter.error(element, "{} has no variable named {} to burn{}", inQuotes(owner.name), inQuotes(fuel),
                   suggestAmong(fuel.substr(fuel.rfind('.') + 1), owner.variables, reporter));
  }

  /// The mode of a `<become>`, or the action of a `<trigger>`.
  void compileOwnName(const Element& element, Kin kin, Command& command) const {
    const Space space = command.verb == Verb::become ? Space::mode : Space::action;
    const std::string name(attributeOf(element, space == Space::mode ? "mode" : "action"));
    const bool isNumbered = !element.text.empty() || !element.children.empty();
    if (space == Space::mode && name.empty() != isNumbered) {
      return reporter.error(element, "<become> needs either a 'mode' or, as its value, a mode's number");
    }
    if (isNumbered && kin.family != none && cast.families[kin.family].modes.empty()) {
      return reporter.error(element, "{} has no <modes>", inQuotes(cast.families[kin.family].name));
    }
    if (name.empty()) return;
    if (!cast.anyHas(space, kin, name)) {
      const std::string_view owner = element.attribute("object") == nullptr ? cast.families[scope.self].name
                                                                            : attributeOf(element, "object");
      return reporter.error(
          element, "{}",
          describeMissing(cast, space, kin, owner, name, reporter.maySuggestAmong(cast.families.size())));
    }
    if (kin.family == none) {
      command.lookup = compilation.binder.lookupOf(space, name);
      return;
    }
    command.index = cast.find(space, kin.family, name);
    if (space == Space::action && !isOneOf(list.name, {"input", "action"}) &&
        model.actionSets[command.index].channels != 0) {
      reporter.error(
          element, "{} cannot trigger {}: a <move>, <accelerate>, <turn> or <thrust> in it needs a held key",
          isOneOf(list.name, {"arrives", "dies"}) ? fmt::format("<{}>", list.name) : "a " + list.name,
          inQuotes(name));
    }
  }

  void compileWith(const Element& element, Command& command) const {
    using enum Selector::Pick;
    const ListCompiler inner{compilation, list, scopeInside(cast, element, scope), true};
    const std::string_view pick = attributeOf(element, "pick");
    Selector selector{.pick = pick == "first"     ? first
                              : pick == "nearest" ? nearest
                              : pick == "random"  ? random
                                                  : all,
                      .classId = compilation.classNamedBy(element, "class"),
                      .when = compilation.guardOf(element, inner.scope).when};
    if (element.attribute("class") != nullptr && selector.classId == none) {
      command.target = {.who = Who::fixed};
    } else if (element.attribute("object") == nullptr && selector.classId != none) {
      command.target = compilation.binder.searchOf({.classId = std::exchange(selector.classId, none)});
    } else if (element.attribute("object") == nullptr) {
      reporter.error(element, "<with> needs an 'object' or a 'class' to choose among");
    }
    if (selector.pick == nearest && scope.self == none) {
      reporter.error(element, "a state's <{}> belongs to no object, so nothing is nearest to it", list.name);
    }
    model.usesSeed |= selector.pick == random;
    command.index = added(model.selectors, selector);
    command.body = inner.compile(element);
  }

  void compilePlacing(const Element& element, Command& command) const {
    const ListCompiler inner{compilation, list, scopeInside(cast, element, scope), isInWith};
    // The newcomer is not there yet.
    Scope before = inner.scope;
    before.it = scope.it;
    const Element* position = command.verb == Verb::spawn ? element.child("position") : &element;
    command.index = added(
        model.placings, {compilation.coordinatesOf(position, before),
                         compilation.coordinatesOf(element.child("velocity"), before),
                         command.verb == Verb::spawn ? compileChoice(element, inner.scope, command) : none});
    command.body = inner.compile(element);
  }

  /// Gives a spawn's selector, if it needs one.
  std::uint32_t compileChoice(const Element& element, const Scope& inner, Command& command) const {
    const bool byClass = element.attribute("class") != nullptr;
    if (byClass == (element.attribute("object") != nullptr)) {
      reporter.error(element, "<spawn> needs {}an 'object' or a 'class' to choose among",
                     byClass ? "just " : "");
    }
    const bool isRandom = attributeOf(element, "pick") == "random";
    if (!byClass && !isRandom && element.child("when") == nullptr) return none;
    if (byClass) {
      const std::uint32_t classId = classOfObjectsNamedBy(compilation, element);
      command.target =
          classId == none ? Whom{.who = Who::fixed} : compilation.binder.targetOf({.classId = classId});
    }
    model.usesSeed |= isRandom;
    return added(model.selectors, {.pick = isRandom ? Selector::Pick::random : Selector::Pick::first,
                                   .when = compilation.guardOf(element, inner).when});
  }
};

}  // namespace

std::uint32_t stateNamedBy(Compilation& compilation, const Element& element) {
  const std::string_view name = attributeOf(element, "state");
  const std::uint32_t state = compilation.cast.findState(name);
  if (name.empty()) return none;
  if (state == none) {
    compilation.reporter.error(element, "no state is named {}{}", inQuotes(name),
                               suggestAmong(name, compilation.cast.states, compilation.reporter));
  }
  return state;
}

std::uint32_t classOfObjectsNamedBy(Compilation& compilation, const Element& element) {
  const Cast& cast = compilation.cast;
  const std::uint32_t classId = compilation.classNamedBy(element, "class");
  const auto isTerrain = [&](std::uint32_t family) { return cast.families[family].isTerrain(); };
  if (classId == none || !std::ranges::all_of(cast.familiesOfClass[classId], isTerrain)) return classId;
  compilation.reporter.error(
      element, "<{}> takes a class of objects, and {} is only one of tiles; {}", element.name,
      inQuotes(attributeOf(element, "class")),
      element.name == "show" ? "show their map" : "reset their map to bring them back");
  return none;
}

CommandList compileCommands(Compilation& compilation, const Element& list, const Scope& scope) {
  return ListCompiler{compilation, list, scope}.compile(list);
}

void compileActions(Compilation& compilation) {
  Model& model = compilation.model;
  for (const Cast::ActionSet& source : compilation.cast.actionSets) {
    const auto first = static_cast<std::uint32_t>(model.actions.size());
    ActionSet& set = model.actionSets.emplace_back(
        ActionSet{.nameHash = childKey(0, attributeOf(*source.actions.front().element, "name"))});
    for (const auto& action : source.actions) {
      model.actions.push_back({.channels = channelsOf(*action.element)});
      set.channels |= model.actions.back().channels;
    }
    set.actions = {first, static_cast<std::uint32_t>(model.actions.size())};
  }
  std::uint32_t next = 0;
  for (const Cast::ActionSet& source : compilation.cast.actionSets) {
    for (const auto& [element, mode] : source.actions) {
      const Scope scope{.self = source.family, .drawsEach = mode != none};
      model.actions[next].guard = compilation.guardOf(*element, scope, mode);
      model.actions[next++].commands = compileCommands(compilation, *element, scope);
    }
  }
}

}  // namespace xge
