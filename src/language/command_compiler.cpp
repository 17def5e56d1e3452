#include "language/command_compiler.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"
#include "language/addresses.hpp"

namespace xge {
namespace {

// clang-format off
constexpr auto verbs = std::to_array<std::pair<std::string_view, Verb>>({
    {"inc", Verb::inc}, {"dec", Verb::dec}, {"play", Verb::play}, {"push", Verb::push}, {"pop", Verb::pop}, {"reset", Verb::resetObjects},
    {"die", Verb::die}, {"stop", Verb::stop}, {"fire", Verb::fire}, {"release", Verb::release},
    {"move", Verb::shift}, {"hop", Verb::hop}, {"bounce", Verb::bounce}, {"stick", Verb::stick},
    {"wrap", Verb::wrap}, {"carry", Verb::carry}, {"trigger", Verb::trigger},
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

/// A suggestion among the `name`s of some elements.
std::string suggestAmong(std::string_view name, std::span<const Element> elements, Reporter& reporter) {
  NearestName nearest(name);
  if (reporter.maySuggestAmong(elements.size())) {
    for (const Element& element : elements) nearest.offer(attributeOf(element, "name"));
  }
  return nearest.suggestion();
}

}  // namespace

CommandCompiler::CommandCompiler(Compilation& compilation) : compilation_(compilation) {
  for (std::uint32_t family = 0; family < compilation.cast.families.size(); ++family) addActions(family);
}

void CommandCompiler::addActions(std::uint32_t family) {
  Reporter& reporter = compilation_.reporter;
  for (const Element& action : childrenOf(compilation_.cast.families[family].actions)) {
    const std::string_view name = attributeOf(action, "name");
    const auto [earlier, isNew] =
        actions_.emplace(std::pair{family, name}, Action{&action, compile(action, family)});
    if (isNew || name.empty()) continue;
    reporter.error(action, "there is an action named {} already, on line {}", inQuotes(name),
                   reporter.lineOf(*earlier->second.element));
  }
}

CommandList CommandCompiler::compile(const Element& list, std::uint32_t family) {
  std::vector<Command>& commands = compilation_.model.commands;
  const auto first = static_cast<std::uint32_t>(commands.size());
  for (const Element& element : list.children) {
    const auto* verb = std::ranges::find(verbs, element.name, [](const auto& each) { return each.first; });
    if (verb != verbs.end()) commands.push_back(compileOne(element, verb->second, list, family));
  }
  std::vector<std::uint32_t>& lists = compilation_.model.listOffsets;
  lists.push_back(list.offset);
  return {{first, static_cast<std::uint32_t>(commands.size())}, static_cast<std::uint32_t>(lists.size() - 1)};
}

unsigned CommandCompiler::channelsOf(Range action) const {
  unsigned channels = 0;
  for (const Command& command : action.of(compilation_.model.commands)) {
    if (command.verb == Verb::hold) channels |= maskOf(command.channel);
  }
  return channels;
}

Command CommandCompiler::compileOne(const Element& element, Verb verb, const Element& list,
                                    std::uint32_t family) {
  const bool hasValue = !element.text.empty() || !element.children.empty();
  Command command{.verb = verb == Verb::shift && list.name == "action" ? Verb::hold : verb,
                  .direction = directionOf(element),
                  .objects = compilation_.objectsNamedBy(element, Severity::error),
                  .amount = {1},
                  .site = compilation_.siteOf(element)};
  const bool takesValue = verb <= Verb::dec || (verb >= Verb::release && verb <= Verb::hold);
  if (takesValue && hasValue) command.amount = compilation_.formulaOf(element);
  const bool atEdge = list.attribute("edge") != nullptr;
  switch (command.verb) {
    case Verb::inc:
    case Verb::dec: command.index = variableOf(element); break;
    case Verb::play: command.index = compilation_.cast.findSound(attributeOf(element, "sound")); break;
    case Verb::push: command.index = stateOf(element); break;
    case Verb::hold: compileHold(element, family, command); break;
    case Verb::trigger: compileTrigger(element, list, command); break;
    case Verb::resetObjects:
      if (element.attribute("object") == nullptr) {
        command.verb = family == none ? Verb::resetGame : Verb::resetPlace;
      }
      break;
    case Verb::wrap:
      if (!atEdge) {
        compilation_.reporter.error(element,
                                    R"(<wrap> needs a screen edge; give its rule one, as in edge="all")");
      }
      break;
    case Verb::carry:
      if (atEdge) {
        compilation_.reporter.error(element,
                                    "<carry> needs another object, so it cannot stand in an edge rule");
      }
      break;
    default: break;
  }
  return command;
}

void CommandCompiler::compileHold(const Element& element, std::uint32_t family, Command& command) {
  Reporter& reporter = compilation_.reporter;
  const Cast::Family& owner = compilation_.cast.families[family];
  command.channel = channelOf(element);
  if (command.channel >= Channel::turnLeft && owner.heading == nullptr) {
    reporter.error(element, "<{}> needs a heading; give {} a <heading>0</heading>", element.name,
                   inQuotes(owner.name));
  }
  const std::string_view fuel = attributeOf(element, "burn");
  if (fuel.empty()) return;
  command.index = compilation_.cast.findVariable(family, fuel);
  if (command.index != none) return;
  const std::string_view bare = fuel.substr(fuel.rfind('.') + 1);
  reporter.error(element, "{} has no variable named {} to burn{}", inQuotes(owner.name), inQuotes(fuel),
                 suggestAmong(bare, childrenOf(owner.element->child("variables")), reporter));
}

void CommandCompiler::compileTrigger(const Element& element, const Element& list, Command& command) {
  Reporter& reporter = compilation_.reporter;
  const std::string_view name = attributeOf(element, "action");
  if (command.objects.empty() || name.empty()) return;
  const std::uint32_t family = compilation_.model.objects[command.objects.first].family;
  const auto found = actions_.find({family, name});
  if (found == actions_.end()) {
    const auto actions = childrenOf(compilation_.cast.families[family].actions);
    reporter.error(element, "{} has no action named {}{}", inQuotes(attributeOf(element, "object")),
                   inQuotes(name),
                   actions.empty() ? "; it has no <actions> at all" : suggestAmong(name, actions, reporter));
    return;
  }
  command.action = found->second.commands;
  if (list.name == "condition" && channelsOf(command.action) != 0) {
    reporter.error(
        element,
        "a condition cannot trigger {}: a <move>, <accelerate>, <turn> or <thrust> in it needs a held key",
        inQuotes(name));
  }
}

std::uint32_t CommandCompiler::variableOf(const Element& element) {
  const Cast& cast = compilation_.cast;
  const std::string_view name = attributeOf(element, "variable");
  if (name.empty()) return 0;
  try {
    const bool withSuggestion =
        !findReference(cast, name) &&
        compilation_.reporter.maySuggestAmong(cast.globals.size() + 4 * cast.families.size());
    return variableNamed(compilation_.model, name, withSuggestion);
  } catch (const Error& error) {
    compilation_.reporter.error(element, "{}", error.what());
    return 0;
  }
}

std::uint32_t CommandCompiler::stateOf(const Element& element) {
  const Cast& cast = compilation_.cast;
  const std::string_view name = attributeOf(element, "state");
  const std::uint32_t state = cast.findState(name);
  if (state == none && !name.empty()) {
    compilation_.reporter.error(
        element, "no state is named {}{}", inQuotes(name),
        suggestAmong(name, childrenOf(cast.document->root.child("states")), compilation_.reporter));
  }
  return state;
}

}  // namespace xge
