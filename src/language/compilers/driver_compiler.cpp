#include "language/compilers/driver_compiler.hpp"

#include <algorithm>
#include <bit>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/compilers/state_compiler.hpp"
#include "language/compilers/world_compiler.hpp"
#include "language/wording.hpp"

namespace xge {
namespace {

using Space = Cast::Space;

void checkStartingBody(Compilation& compilation, const Conduct& conduct,
                       std::map<ObjectId, const Element*>& taken) {
  const Model& model = compilation.model;
  const Element& driver = *compilation.cast.families[conduct.family].element;
  const ObjectId body = conduct.links[conduct.bodyLink];
  // A map has been reported as the start of a link.
  if (body == none || model.objects[body].isTerrain) return;
  const std::string name = inQuotes(nameOfObject(model, body));
  if (model.conductOf(body) == nullptr || model.conductOf(body)->driverLink == none) {
    compilation.reporter.error(driver, "{} cannot be a body: {}", name,
                               compilation.cast.families[model.objects[body].family].isDriver()
                                   ? "it is a driver itself"
                                   : "it has no <actions> to drive it by");
  } else if (conduct.objects.size() > 1) {
    compilation.reporter.error(driver, "a body has one driver, so {} minds cannot all start in {}",
                               conduct.objects.size(), name);
  } else if (model.families[conduct.family].startsInPlay && !taken.emplace(body, &driver).second) {
    compilation.reporter.error(driver, "a body has one driver, and the {} {} starts in {} already",
                               taken[body]->name, inQuotes(attributeOf(*taken[body], "name")), name);
  }
}

/// The lookup for an action of whatever body a driver turns out to have, or `none` with an error.
std::uint32_t actionNamedBy(Compilation& compilation, const Element& element) {
  const Cast& cast = compilation.cast;
  const std::string name(attributeOf(element, "action"));
  const auto isOfBody = [&](const auto& entry) { return !cast.families[entry.first].isDriver(); };
  if (std::ranges::any_of(cast.familiesWith(Space::action, name), isOfBody)) {
    return compilation.binder.lookupOf(Space::action, name);
  }
  if (name.empty()) return none;
  compilation.reporter.error(element, "no body has an action named {}{}", inQuotes(name),
                             compilation.reporter.maySuggestAmong(cast.actionSets.size())
                                 ? suggest(name, cast.namesIn(Space::action, {}))
                                 : "");
  return none;
}

void compileSeek(Compilation& compilation, const Element& element, const Scope& scope, Command& command) {
  Model& model = compilation.model;
  Seeking seeking{.goal = compileChase(compilation, element, scope), .flees = isSet(element, "away")};
  for (const std::string_view name : partedBySpaces(attributeOf(element, "climbs"))) {
    const Element one{.attributes = {{"class", std::string(name)}}, .offset = element.offset};
    const std::uint32_t classId = compilation.classNamedBy(one, "class");
    if (classId == none) continue;
    seeking.climbs.push_back(classId);
    if (compilation.cast.families[compilation.cast.familiesOfClass[classId].back()].standsIn()) continue;
    compilation.reporter.error(element, "'climbs' names classes of tile, and {} is only one of objects",
                               inQuotes(name));
  }
  command.index = static_cast<std::uint32_t>(model.seekings.size());
  model.seekings.push_back(std::move(seeking));
}

void compileSwap(Compilation& compilation, const Element& element, const Scope& scope, Command& command) {
  Model& model = compilation.model;
  const Element partner{.name = "swap",
                        .attributes = {{"object", std::string(attributeOf(element, "with"))}},
                        .offset = element.offset};
  if (model.drivers.empty()) {
    return compilation.reporter.error(element,
                                      "<swap> exchanges drivers, and this game has no <seat> or <mind>");
  }
  if (element.attribute("with") == nullptr && scope.self == none) {
    return compilation.reporter.error(
        element, R"(a state belongs to no object, so <swap> needs a second body, as in with="ship")");
  }
  const auto second = element.attribute("with") == nullptr ? Subject{.who = Who::self, .root = {scope.self}}
                                                           : compilation.subjectOf(partner, scope);
  if (!second) return;
  for (const auto& subject : {second, findSubject(compilation.cast, scope, attributeOf(element, "object"))}) {
    if (!subject || compilation.cast.anyHas(Space::link, subject->kin(), "driver")) continue;
    const std::uint32_t family = subject->kin().family;
    return compilation.reporter.error(
        element, "<swap> takes two bodies, and {} none; name them in 'object' and 'with'",
        family == none ? "that class has" : inQuotes(compilation.cast.families[family].name) + " is");
  }
  command.index = static_cast<std::uint32_t>(model.swapPartners.size());
  model.swapPartners.push_back(compilation.binder.targetOf(*second));
}

}  // namespace

void layOutDrivers(Compilation& compilation) {
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  if (std::ranges::none_of(cast.families, &Cast::Family::isDriver)) return;
  for (Conduct& conduct : model.conducts) {
    const Cast::Family& source = cast.families[conduct.family];
    const auto builtIn = [&](std::string_view name) {
      const std::uint32_t link = cast.find(Space::link, conduct.family, name);
      return link != none && isBuiltIn(*source.links[link]) ? link : none;
    };
    conduct.bodyLink = builtIn("body");
    conduct.driverLink = builtIn("driver");
    if (source.isDriver()) model.drivers.push_back(model.families[conduct.family].conduct);
    if (source.element->name != "seat") continue;
    if (isOneOf(source.name, {"all", "local"})) {
      compilation.reporter.error(*source.element, "a seat cannot be named {}, which means {}",
                                 inQuotes(source.name),
                                 source.name == "all" ? "every seat" : "this machine's own keys");
    }
    if (model.seats.size() == limits::seats) {
      compilation.reporter.error(*source.element, "this is past the limit of {} seats", limits::seats);
      continue;
    }
    conduct.seat = static_cast<std::uint32_t>(model.seats.size());
    model.seats.push_back({conduct.objects.first});
  }
  std::map<ObjectId, const Element*> taken;
  for (const std::uint32_t driver : model.drivers) {
    checkStartingBody(compilation, model.conducts[driver], taken);
  }
}

void listBodyActions(Compilation& compilation) {
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  for (std::uint32_t set = 0; set < cast.actionSets.size() && !model.drivers.empty(); ++set) {
    const auto& [family, actions] = cast.actionSets[set];
    if (cast.families[family].isDriver()) continue;
    Conduct& conduct = model.conducts[model.families[family].conduct];
    if (set == 0 || cast.actionSets[set - 1].family != family) conduct.firstActionSet = set;
    if (set - conduct.firstActionSet == limits::bodyActions) {
      compilation.reporter.error(
          *actions.front().element,
          "in a game with seats or minds, this is past the limit of {} names of actions for one object",
          limits::bodyActions);
    }
    // An action that moves two ways at once would take it off its way.
    for (unsigned side = 0; side < conduct.movers.size(); ++side) {
      const unsigned moves = model.actionSets[set].channels & (maskOf(Channel::accelerateUp) - 1);
      if (conduct.movers[side] == none && moves == 1U << side) conduct.movers[side] = set;
    }
  }
}

std::map<Control, KeyRule> compileSeatKeys(Compilation& compilation, std::size_t seat) {
  Model& model = compilation.model;
  const ObjectId id = model.seats[seat].object;
  const Cast::Family& source = compilation.cast.families[model.objects[id].family];
  const Whom body = compilation.binder.targetOf(
      {.named = {source.parts}, .root = {model.objects[id].family}, .links = {"body"}});
  std::map<Control, KeyRule> rules;
  for (const Element& key : childrenOf(source.element->child("keys"))) {
    const auto first = static_cast<std::uint32_t>(model.commands.size());
    model.commands.push_back({.verb = Verb::press,
                              .index = id,
                              .lookup = actionNamedBy(compilation, key),
                              .site = compilation.siteOf(key),
                              .target = body});
    const KeyRule rule{
        .commands = {{first, first + 1}, static_cast<std::uint32_t>(model.listOffsets.size())}};
    model.listOffsets.push_back(key.offset);
    for (const Control control : controlsOf(key, compilation.reporter)) {
      std::uint8_t& owner = model.seatOfControl[static_cast<std::size_t>(control)];
      if (owner != 0) {
        compilation.reporter.error(key, "the seat {} has the key {} already",
                                   inQuotes(nameOfObject(model, model.seats[owner - 1].object)),
                                   inQuotes(nameOf(control)));
        continue;
      }
      owner = static_cast<std::uint8_t>(seat + 1);
      rules.emplace(control, rule);
    }
  }
  return rules;
}

SeatMask seatsAllowedBy(Compilation& compilation, const State& state, const Element& input,
                        std::span<const Control> controls) {
  const Model& model = compilation.model;
  if (input.attribute("seats") == nullptr) return 1;
  std::vector<std::string> names;
  for (const Seat& seat : model.seats) names.push_back(nameOfObject(model, seat.object));
  SeatMask allowed = 0;
  SeatMask named = 0;
  for (const std::string_view name : partedBySpaces(attributeOf(input, "seats"))) {
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
      named |= SeatMask{1} << static_cast<unsigned>(found - names.begin());
    } else if (name == "all") {
      allowed = allSeats;
    } else {
      compilation.reporter.error(input, "no seat is named {}{}", inQuotes(name),
                                 suggest(name, std::vector<std::string_view>(names.begin(), names.end())));
      allowed = allSeats;
    }
  }
  allowed |= named;
  SeatMask withKey = controls.empty() ? allSeats : 0;
  for (const Control control : controls) {
    const unsigned owner = model.seatOfControl[static_cast<std::size_t>(control)];
    withKey |=
        owner == 0 || !state.shows(model.seats[owner - 1].object) ? allSeats : SeatMask{1} << (owner - 1);
    if (owner == 0 || (allowed >> (owner - 1) & 1U) != 0) continue;
    compilation.reporter.error(
        input,
        "{} is a key of the seat {}, which can always press it; add that seat to 'seats', or use another key",
        inQuotes(nameOf(control)), inQuotes(names[owner - 1]));
    return allowed;
  }
  if (const SeatMask lacking = named & ~withKey; lacking != 0) {
    compilation.reporter.error(
        input,
        "the seat {} cannot use this <input>, as its keys all belong to other seats that the state shows",
        inQuotes(names[std::countr_zero(lacking)]));
  }
  return allowed;
}

void compileDriving(Compilation& compilation, const Element& element, const Scope& scope, Command& command) {
  if (command.verb == Verb::swap) return compileSwap(compilation, element, scope, command);
  if (!compilation.cast.families[scope.self].isDriver()) {
    return compilation.reporter.error(
        element, "<{}> works a body's actions, so it stands only in a <mind> or a <seat>", element.name);
  }
  if (command.verb == Verb::seek) return compileSeek(compilation, element, scope, command);
  command.lookup = actionNamedBy(compilation, element);
  if (!element.text.empty() || !element.children.empty()) {
    command.amount = compilation.formulaOf(element, scope, Want::test);
  }
}

}  // namespace xge
