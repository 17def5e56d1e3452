#include "language/agent_reader.hpp"

#include <set>

#include "base/numbers.hpp"
#include "language/compilers/state_compiler.hpp"
#include "language/wording.hpp"

namespace xge {
namespace {

class AgentReader {
public:
  AgentReader(const Cast& cast, const Model* model, Reporter& reporter)
      : cast_(cast), model_(model), reporter_(reporter) {
    for (const Cast::Family& family : cast.families) {
      if (family.element->name != "seat") continue;
      seats_.push_back(family.element);
      seatNames_.insert(family.name);
    }
  }

  Agent read(const Element& element) {
    Agent agent{.seat = seatOf(element)};
    for (const Element& move : childrenOf(element.child("start"))) {
      agent.start.push_back({keysOf(move, "button"), parseWhole(move.text).value_or(0)});
    }
    for (const Element& child : element.children) {
      if (child.name == "action") addAction(child, agent);
      if (child.name == "reward") agent.reward = expressionOf(&child);
      if (child.name == "won") agent.endings.push_back(endingOf(child, Result::won));
      if (child.name == "lost") agent.endings.push_back(endingOf(child, Result::lost));
      if (child.name == "over") agent.endings.push_back(endingOf(child, Result::over));
      if (child.name == "observe") addObserved(child, agent);
    }
    return agent;
  }

private:
  std::string seatOf(const Element& agent) {
    std::string name(attributeOf(agent, "seat"));
    if (name.empty() && !seats_.empty()) {
      reporter_.error(agent, "this game has seats, so say which one the agent plays, as in seat=\"{}\"",
                      attributeOf(*seats_.front(), "name"));
    } else if (!name.empty() && !seatNames_.contains(name)) {
      reporter_.error(agent, "no seat is named {}{}", inQuotes(name), suggestAmong(name, seats_, reporter_));
    } else if (const auto [earlier, isNew] = taken_.emplace(name, &agent); !isNew) {
      reporter_.error(agent, "there is an <agent> on line {} already, and each needs a <seat> of its own",
                      reporter_.lineOf(*earlier->second));
    }
    return name;
  }

  std::vector<Control> keysOf(const Element& element, std::string_view attribute) {
    std::vector<Control> keys =
        controlsOf(element, partedBySpaces(attributeOf(element, attribute)), reporter_);
    for (const Control key : keys) {
      if (model_ != nullptr && model_->keyOf[static_cast<std::size_t>(key)] == noKey) {
        reporter_.error(element, "no <input> or <key> of the game answers to {}", inQuotes(nameOf(key)));
      }
    }
    return keys;
  }

  std::string expressionOf(const Element* element) {
    if (element == nullptr) return "";
    if (element->child("random") != nullptr) {
      reporter_.error(*element, "an agent only reads the game, so a <random> cannot stand here");
    } else if (!element->text.empty()) {
      readValue(cast_, {}, *element, reporter_, Want::test);
    }
    return element->text;
  }

  void addAction(const Element& element, Agent& agent) {
    const Element* point = element.child("point");
    Agent::Action action{std::string(attributeOf(element, "name")), keysOf(element, "hold"),
                         keysOf(element, "tap"), expressionOf(childOf(point, "x")),
                         expressionOf(childOf(point, "y"))};
    if (!actionNames_.emplace(agent.seat, action.name).second) {
      reporter_.error(element, "this agent has an action named {} already", inQuotes(action.name));
    }
    if (const std::string clash = clashIn(action); !clash.empty()) reporter_.error(element, "{}", clash);
    agent.actions.push_back(std::move(action));
  }

  Agent::Ending endingOf(const Element& element, Result result) {
    Agent::Ending ending{.result = result, .test = expressionOf(&element)};
    for (const std::string_view state : statesIn(attributeOf(element, "state"))) {
      if (cast_.findState(state) == none) {
        reporter_.error(element, "no state is named {}{}", inQuotes(state),
                        suggestAmong(state, cast_.states, reporter_));
      }
      ending.states.emplace_back(state);
    }
    if (ending.states.empty() && ending.test.empty() && element.children.empty()) {
      reporter_.error(element, "<{}> needs a 'state', or a test as its content", element.name);
    }
    return ending;
  }

  /// One name may have spaces in it.
  std::vector<std::string_view> statesIn(std::string_view text) const {
    return cast_.findState(text) != none ? std::vector{text} : partedBySpaces(text);
  }

  void addObserved(const Element& element, Agent& agent) {
    const std::vector<std::string_view> names = partedBySpaces(attributeOf(element, "object"));
    for (const std::string_view name : names) {
      const auto named = cast_.findObjects(name);
      if (named && cast_.familyOf(named->parts.first).isTerrain()) {
        reporter_.error(element, "{} is a map, and only objects have features", inQuotes(name));
      } else if (!named && cast_.findClass(name) == none && cast_.knowsAllClasses()) {
        reporter_.error(element, "no object or class is named {}{}", inQuotes(name),
                        cast_.suggestObject(name));
      }
      (agent.objects ? *agent.objects : agent.objects.emplace()).emplace_back(name);
    }
    if (std::string value = expressionOf(&element); !value.empty()) {
      agent.values.push_back(std::move(value));
    } else if (names.empty() && element.children.empty()) {
      reporter_.error(element, "<observe> needs an 'object', or an expression as its content");
    }
  }

  const Cast& cast_;
  const Model* model_;
  Reporter& reporter_;
  std::vector<const Element*> seats_;
  std::set<std::string_view> seatNames_;
  std::map<std::string, const Element*> taken_;
  std::set<std::pair<std::string, std::string>> actionNames_;  ///< With their seats.
};

}  // namespace

std::string clashIn(const Agent::Action& action) {
  const auto both = std::ranges::find_first_of(action.held, action.tapped);
  return both == action.held.end() ? "" : inQuotes(nameOf(*both)) + " cannot be both held and tapped";
}

std::vector<Agent> readAgents(const Cast& cast, const Model* model, Reporter& reporter) {
  const std::vector<const Element*> written = childrenNamed(cast.document->root, "agent");
  if (written.empty()) return {};
  AgentReader reader(cast, model, reporter);
  std::vector<Agent> agents;
  agents.reserve(written.size());
  for (const Element* element : written) agents.push_back(reader.read(*element));
  return agents;
}

}  // namespace xge
