#include "language/review/usage.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <utility>

#include "base/numbers.hpp"
#include "language/expressions/expression.hpp"
#include "language/expressions/expression_parser.hpp"
#include "language/likeness/likeness_merge.hpp"

namespace xge {

using definition::Content;
using definition::Type;
using Space = Cast::Space;

namespace {

std::vector<std::vector<std::uint32_t>> listFamiliesOnMaps(const Cast& cast) {
  std::vector<std::vector<std::uint32_t>> lists(cast.maps.size());
  for (const Cast::Part& part : cast.parts) {
    if (part.map == none || cast.families[part.family].isMap()) continue;
    if (lists[part.map].empty() || lists[part.map].back() != part.family) {
      lists[part.map].push_back(part.family);
    }
  }
  for (std::size_t map = 0; map < lists.size(); ++map) {
    for (const MapContent::Entrance& entrance : cast.maps[map].entrances) {
      lists[map].push_back(cast.parts[cast.findObjects(entrance.name).value().parts.first].family);
    }
  }
  return lists;
}

}  // namespace

class Usage::Walker {
public:
  explicit Walker(Usage& usage) : usage_(usage), cast_(usage.cast_) {
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (cast_.families[family].isMap()) mapsOfClass_[cast_.families[family].classId].push_back(family);
    }
  }

  void walkGame() {
    const Type* game = &definition::game();
    for (const Element& list : cast_.document->root.children) {
      const Type* type = typeOfChild(game, list.name);
      if (list.name != "objects" && list.name != "states") walk(list, type, {}, none);
    }
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      const Element& element = *cast_.families[family].element;
      walk(element, typeOfChild(typeOfChild(game, "objects"), element.name), {.self = family},
           usage_.nodeOfFamily(family));
    }
    for (std::uint32_t state = 0; state < cast_.states.size(); ++state) {
      walk(*cast_.states[state], typeOfChild(typeOfChild(game, "states"), "state"), {}, state);
    }
  }

private:
  /// `node` is what sets off the commands here.
  void walk(const Element& element, const Type* type, const Scope& outer, Node node) {
    const Scope scope = scopeInside(cast_, element, outer);
    if (!element.attributes.empty() || element.text.empty() || element.name == "become") {
      noteTag(element, outer, node);
    }
    if (element.name == "jump" && scope.self != none) {
      usage_.footings.push_back({{&element, scope.self}, scope.self});
    }
    // The pieces of a template have no type.
    const bool isValue = type == nullptr
                             ? element.name == "number"
                             : type->content == Content::value || type->content == Content::optionalValue;
    if (isValue) return noteValue(element, scope);
    for (const Element& child : element.children) {
      Scope childScope = scope;
      if (element.name == "spawn" && isOneOf(child.name, {"position", "velocity"})) childScope.it = outer.it;
      walk(child, typeOfChild(type, child.name), childScope, nodeOf(child, scope.self, node));
    }
  }

  Node nodeOf(const Element& element, std::uint32_t family, Node outer) const {
    const auto own = [&](Space space) { return cast_.find(space, family, attributeOf(element, "name")); };
    if (element.name == "mode") return usage_.nodeOfMode(family, own(Space::mode));
    if (element.name == "action" && family != none) return usage_.nodeOfAction(own(Space::action));
    if (element.name == "dies") return usage_.nodeOfDies(family);
    return element.name == "arrives" ? usage_.nodeOfArrives(family) : outer;
  }

  Kin kinWithNoName(const Element& element, const Scope& scope) const {
    if (isOneOf(element.name, {"hold", "key"})) return {};
    return element.name == "spawn" ? Kin{none, cast_.findClass(attributeOf(element, "class"))}
                                   : Kin{scope.self};
  }

  /// A `<seek>` holds whatever moves a body. One node stands for them all, so that edges do not multiply.
  void noteSeek(Node node) {
    const bool isFirst = seeking_ == none;
    if (isFirst) seeking_ = usage_.flow.addNodes(1);
    usage_.flow.addEdge(node, seeking_);
    if (!isFirst) return;
    for (const auto& [family, actions] : cast_.actionSets) {
      if (std::ranges::none_of(actions,
                               [](const auto& each) { return each.element->child("move") != nullptr; })) {
        continue;
      }
      usage_.flow.addEdge(
          seeking_, usage_.mention(Use::action, attributeOf(*actions.front().element, "name"), {family}));
    }
  }

  void noteTag(const Element& element, const Scope& scope, Node node) {
    const std::string_view tag = element.name;
    const std::string_view object = attributeOf(element, "object");
    const auto subject = findSubject(cast_, scope, tag == "link" ? element.text : object);
    if (subject) noteLinks(*subject);
    const Kin kin = subject ? subject->kin() : object.empty() ? kinWithNoName(element, scope) : Kin{};
    const auto setOff = [&](Use use, std::string_view name) {
      usage_.flow.addEdge(node, usage_.mention(use, name, kin));
    };
    if (tag == "seek") noteSeek(node);
    if (const std::string* with = element.attribute("with")) {
      if (const auto second = findSubject(cast_, scope, *with)) noteLinks(*second);
    }
    if (const std::uint32_t shown = tag == "show" ? cast_.findClass(attributeOf(element, "class")) : none;
        shown != none) {
      noteClassShown(shown, node);
    }
    if (isOneOf(tag, {"trigger", "hold", "key"})) return setOff(Use::action, attributeOf(element, "action"));
    if (tag == "become") return setOff(Use::mode, attributeOf(element, "mode"));
    if (tag == "die") return setOff(Use::death, "");
    if (isOneOf(tag, {"fire", "release", "spawn"})) return setOff(Use::launch, "");
    if (isOneOf(tag, {"push", "goto", "pop", "reset"})) return noteStateChange(element, scope, node);
    if (isOneOf(tag, {"with", "condition"})) return noteChoice(element, subject, scope);
    if (tag == "show" && subject) return noteShown(kin.family, node);
    if (tag == "link" && subject) noteLook(*subject, scope);
    if (tag == "camera") noteFollowed(element, scope);
    if (isOneOf(tag, {"play", "music"})) usage_.mention(Use::sound, attributeOf(element, "sound"));
    if (const std::string* fuel = element.attribute("burn")) usage_.mention(Use::field, *fuel, {scope.self});
    if (const std::string* written = element.attribute("variable")) {
      if (const auto place = findReference(cast_, scope, *written)) noteReference(*place, scope);
    }
  }

  /// Gives whether that is news.
  bool addToShowing(std::uint32_t showing, std::uint32_t state) {
    std::vector<std::uint32_t>& states = usage_.showings[showing];
    if (!states.empty() && states.back() == state) return false;
    states.push_back(state);
    return true;
  }

  void noteClassShown(std::uint32_t classId, std::uint32_t state) {
    if (!addToShowing(classId, state)) return;
    usage_.flow.addEdge(state, usage_.nodeOfClass(classId));
    for (const std::uint32_t map : mapsOfClass_[classId]) noteShown(map, state);
  }

  void noteShown(std::uint32_t family, std::uint32_t state) {
    std::uint32_t& showing = usage_.showingOfFamily[family];
    if (showing == none) {
      showing = static_cast<std::uint32_t>(usage_.showings.size());
      usage_.showings.emplace_back();
    }
    if (!addToShowing(showing, state)) return;
    usage_.flow.addEdge(state, usage_.nodeOfFamily(family));
    if (!cast_.families[family].isMap()) return;
    for (const std::uint32_t each : usage_.familiesOnMap[cast_.families[family].map]) noteShown(each, state);
  }

  void noteFollowed(const Element& camera, const Scope& scope) {
    const auto followed = findSubject(cast_, scope, attributeOf(camera, "follow"));
    if (!followed) return;
    noteLinks(*followed);
    noteLook(*followed, {});
  }

  void noteStateChange(const Element& command, const Scope& scope, Node node) {
    if (command.name == "pop") return usage_.poppers.push_back(node);
    if (command.name == "reset") {
      if (scope.self == none && command.attribute("object") == nullptr) usage_.leavers.push_back(node);
      return;
    }
    const Node state = cast_.findState(attributeOf(command, "state"));
    usage_.flow.addEdge(node, state);
    if (state != node) usage_.leavers.push_back(node);
    if (command.name == "push") usage_.pushed.push_back(state);
  }

  void noteChoice(const Element& element, const std::optional<Subject>& subject, const Scope& scope) {
    const std::uint32_t classId = cast_.findClass(attributeOf(element, "class"));
    const bool isFiltered = subject || classId != none;
    const Kin kin = subject ? subject->kin() : Kin{none, classId};
    if (isFiltered ? kin.family == none || kin.family != scope.self : element.child("remaining") != nullptr) {
      usage_.mention(Use::look, "", kin);
    }
    const std::string_view variable = attributeOf(element, "variable");
    if (variable.empty()) return;
    const bool isOwn = !isFiltered && scope.self != none && cast_.findVariable(scope.self, variable) != none;
    usage_.mention(Use::field, variable, isOwn ? Kin{scope.self} : kin);
    if (!isFiltered && !isOwn) usage_.mention(Use::global, variable);
  }

  void noteValue(const Element& element, const Scope& scope) {
    if (const Element* random = element.child("random")) {
      for (const std::string_view end : {"min", "max"}) {
        noteExpression(*random, attributeOf(*random, end), scope);
      }
    } else if (!element.text.empty()) {
      noteExpression(element, element.text, scope);
    }
  }

  void noteExpression(const Element& element, std::string_view text, const Scope& scope) {
    const bool isTest = isOneOf(element.name, {"when", "while"});
    if (!isTest && parseReal(text)) return;
    const auto read = [&](Want want) {
      return readExpression(cast_, scope, text, want, [](const std::string&) {});
    };
    auto expression = read(Want::test);
    if (!expression) expression = read(Want::object);
    if (!expression) return;
    const Value value{std::move(*expression)};
    const Place place{&element, scope.self};
    bool asks = false;
    bool isConstant = true;
    value.forEachReference([&](const Reference& reference) {
      noteReference(reference, scope);
      if ((reference.reads(Source::grounded) || reference.reads(Source::crushed)) &&
          reference.owner.kin().family != none) {
        usage_.footings.push_back({place, reference.owner.kin().family, reference.property});
      }
      asks |= reference.question != nullptr;
      isConstant &= reference.kind <= Reference::Kind::nobody;
    });
    if (isTest && isConstant && bindNames(value.low, {}).front().constant == 0) {
      usage_.falseTests.push_back(place);
    }
    if (asks) {
      noteClashes(place, parseExpression(
                             text, [&](std::string_view word) { return cast_.findGlobal(word) != none; }));
    }
  }

  void noteClashes(const Place& place, const ParsedExpression& parsed) {
    for (const ParsedName& name : parsed.names) {
      if (!name.question || name.question == Question::Kind::held) continue;
      for (const auto& word :
           std::span(name.arguments).first(name.question == Question::Kind::is ? 1 : name.arguments.size())) {
        if (hidesClass(word)) usage_.clashes.push_back({place, std::string(word)});
      }
      if (name.test) noteClashes(place, *name.test);
    }
  }

  bool hidesClass(std::string_view word) const {
    const std::uint32_t classId = cast_.findClass(word);
    const auto named = cast_.findObjects(word);
    if (classId == none || !named) return false;
    const std::vector<std::uint32_t>& families = cast_.familiesOfClass[classId];
    return families.size() > 1 || cast_.families[families.front()].parts != named->parts;
  }

  void noteReference(const Reference& reference, const Scope& scope) {
    using enum Reference::Kind;
    const auto nameOf = [](const Element* element) { return attributeOf(*element, "name"); };
    const Kin kin = reference.owner.kin();
    switch (reference.kind) {
      case global: usage_.mention(Use::global, cast_.globals[reference.index].name); break;
      case globalFormula: usage_.mention(Use::global, nameOf(cast_.formulas[reference.index].element)); break;
      case formula: usage_.mention(Use::field, nameOf(cast_.formulas[reference.index].element), kin); break;
      case variable:
        usage_.mention(Use::field, nameOf(cast_.families[kin.family].variables[reference.index]), kin);
        break;
      case field: usage_.mention(Use::field, reference.field, kin); break;
      case question: noteQuestion(*reference.question, scope); break;
      default: break;
    }
    if (reference.kind < object) return;
    noteLinks(reference.owner);
    noteLook(reference.owner, scope);
  }

  void noteQuestion(const Asking& asking, const Scope& scope) {
    noteLinks(asking.first);
    noteLinks(asking.second);
    if (asking.kind != Question::Kind::touching && asking.kind != Question::Kind::at) {
      noteLook(asking.first, scope);
    }
  }

  /// Whoever `it` or a link turns out to be has been named somewhere else.
  void noteLook(const Subject& subject, const Scope& scope) {
    if (subject.who != Who::fixed || subject.globalLink != none) return;
    if (subject.root.family == none || subject.root.family != scope.self) {
      usage_.mention(Use::look, "", subject.root);
    }
  }

  void noteLinks(const Subject& subject) {
    if (subject.globalLink != none) {
      usage_.mention(Use::global, attributeOf(*cast_.globalLinks[subject.globalLink], "name"));
    }
    Kin kin = subject.root;
    for (const std::string& link : subject.links) usage_.mention(Use::field, link, std::exchange(kin, {}));
  }

  Usage& usage_;
  const Cast& cast_;
  std::map<std::uint32_t, std::vector<std::uint32_t>> mapsOfClass_;
  Node seeking_ = none;
};

Usage::Usage(const Cast& cast)
    : showings(cast.classes.size()),
      showingOfFamily(cast.families.size(), none),
      familiesOnMap(listFamiliesOnMaps(cast)),
      cast_(cast),
      isMentionedAlone_(cast.families.size()) {
  flow.addNodes(cast.states.size());
  firstFamily_ = flow.addNodes(cast.families.size());
  for (const Cast::Family& family : cast.families) firstModes_.push_back(flow.addNodes(family.modes.size()));
  firstAction_ = flow.addNodes(cast.actionSets.size());
  firstDies_ = flow.addNodes(cast.families.size());
  firstArrives_ = flow.addNodes(cast.families.size());
  firstClass_ = flow.addNodes(cast.classes.size());
  Walker(*this).walkGame();
  joinHubs();
  joinClasses();
}

std::span<const std::uint32_t> Usage::statesShowing(std::uint32_t family) const {
  if (showingOfFamily[family] == none) return {};
  return showings[showingOfFamily[family]];
}

void Usage::joinClasses() {
  std::vector<std::uint32_t> both;
  for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
    const std::uint32_t classId = cast_.families[family].classId;
    if (classId == none || showings[classId].empty()) continue;
    flow.addEdge(nodeOfClass(classId), nodeOfFamily(family));
    std::uint32_t& showing = showingOfFamily[family];
    if (showing == none) {
      showing = classId;
      continue;
    }
    both.clear();
    std::ranges::set_union(showings[showing], showings[classId], std::back_inserter(both));
    showings[showing] = both;
  }
}

Usage::Node Usage::mention(Use use, std::string_view name, Kin kin) {
  if (kin.family != none) isMentionedAlone_[kin.family] = true;
  auto [hub, isNew] = hubs_.try_emplace(keyOf(use, name, kin));
  if (isNew) hub.value() = flow.addNodes(1);
  return hub->second;
}

std::vector<Usage::Node> Usage::hubsOf(Use use, std::uint32_t family, std::string_view name) const {
  std::vector<Node> found;
  for (const Kin kin : {Kin{family}, Kin{none, cast_.families[family].classId}, Kin{}}) {
    if (kin.family != none && !isMentionedAlone_[family]) continue;
    if (const auto hub = hubs_.find(keyOf(use, name, kin)); hub != hubs_.end()) found.push_back(hub->second);
  }
  return found;
}

void Usage::joinHubs() {
  const auto join = [&](Use use, std::uint32_t family, std::string_view name, Node node) {
    for (const Node hub : hubsOf(use, family, name)) flow.addEdge(hub, node);
  };
  for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
    const std::vector<Cast::Mode>& modes = cast_.families[family].modes;
    for (std::uint32_t mode = 0; mode < modes.size(); ++mode) {
      join(Use::mode, family, attributeOf(*modes[mode].element, "name"), nodeOfMode(family, mode));
      // A <become> by number names none, and may mean any.
      join(Use::mode, family, "", nodeOfMode(family, mode));
    }
    if (!modes.empty()) flow.addEdge(nodeOfFamily(family), nodeOfMode(family, 0));
    join(Use::death, family, "", nodeOfDies(family));
    join(Use::launch, family, "", nodeOfArrives(family));
    flow.addEdge(nodeOfFamily(family), nodeOfArrives(family));
  }
  for (std::uint32_t set = 0; set < cast_.actionSets.size(); ++set) {
    const auto& [family, actions] = cast_.actionSets[set];
    join(Use::action, family, attributeOf(*actions.front().element, "name"), nodeOfAction(set));
  }
}

}  // namespace xge
