#include "solve/occasions.hpp"

#include <algorithm>
#include <numeric>

#include "language/cast.hpp"
#include "sim/commands.hpp"

namespace xge {
namespace {

using Origin = Occasion::Origin;

// Past this many steps, chains are not followed beyond their first lists.
constexpr std::int64_t mostStepsTraced = 500'000;
constexpr std::size_t mostSteeredByChoice = 64;

}  // namespace

class Occasions::Tracer {
public:
  Tracer(const Model& model, Occasions& occasions) : model_(model), occasions_(occasions) {}

  void traceAll() {
    std::vector<std::vector<std::uint32_t>> statesShowing(model_.families.size());
    for (std::uint32_t state = 0; state < model_.states.size(); ++state) {
      traceState(state);
      const auto show = [&](ObjectId id) {
        std::vector<std::uint32_t>& states = statesShowing[model_.objects[id].family];
        if (states.empty() || states.back() != state) states.push_back(state);
      };
      for (const Range run : model_.states[state].shown) {
        for (ObjectId id = run.first; id < run.end; id = model_.familyOf(id).objects.end) show(id);
      }
      for (const std::uint32_t index : model_.states[state].maps) {
        const Map& map = model_.maps[index];
        if (!model_.states[state].shows(map.object)) continue;
        for (const Map::Entrance& entrance : map.entrances) show(entrance.object);
      }
    }
    for (std::uint32_t family = 0; family < model_.families.size(); ++family) {
      if (statesShowing[family].empty()) continue;
      states_ = &occasions_.stateLists_.emplace_back(std::move(statesShowing[family]));
      traceFamily(model_.families[family]);
    }
  }

private:
  /// Who `self`, `other` and `it` could be.
  using Roles = std::array<Filter, 3>;
  static constexpr Filter nobody{.objects = {}};

  void traceState(std::uint32_t index) {
    const State& state = model_.states[index];
    states_ = &occasions_.stateLists_.emplace_back(1, index);
    std::set<std::uint32_t> inputs;
    for (const Binding& binding : state.bindings) {
      for (const KeyRule& rule : binding.rules.of(model_.keyRules)) {
        if (inputs.insert(rule.commands.number).second) {
          start(Origin::key, rule.commands, hurdleOf(rule.guard, {}));
        }
      }
    }
    traceRoutines(state.conditions, state.timers, {});
  }

  void traceFamily(const Family& family) {
    for (const EdgeRule& rule : family.edgeRules.of(model_.edgeRules)) {
      start(Origin::touch, rule.commands, hurdleOf(rule.guard, family.objects));
    }
    for (const ObjectRule& rule : family.objectRules.of(model_.objectRules)) {
      Hurdle& hurdle = hurdleOf(rule.guard, family.objects);
      if (isRoamed_) addApproach(hurdle, family, rule.filter);
      start(Origin::touch, rule.commands, hurdle, rule.filter);
    }
    if (family.conduct == none) return;
    const Conduct& conduct = model_.conducts[family.conduct];
    traceRoutines(conduct.conditions, conduct.timers, family.objects);
    if (Hurdle open{family.objects}; family.startsInPlay && !conduct.arrives.empty()) {
      start(Origin::arrival, conduct.arrives, open);
    }
  }

  /// If one side of the touch is the player's. The keys have been traced by now.
  void addApproach(Hurdle& hurdle, const Family& owners, const Filter& others) const {
    for (const ObjectId id : occasions_.steered_) {
      const Family& family = model_.familyOf(id);
      if (family.objects.size() != 1 || !family.startsInPlay) continue;
      if (&family == &owners) return hurdle.addApproach({model_, id, others});
      if (others.matches(id, family.classId)) return hurdle.addApproach({model_, id, {owners.objects}});
    }
  }

  void traceRoutines(const std::vector<Condition>& conditions, const std::vector<Timer>& timers,
                     Range owners) {
    for (const Condition& condition : conditions) {
      Hurdle& hurdle = hurdleOf(condition.guard, owners);
      hurdle.addThreshold(model_, condition);
      start(Origin::condition, condition.commands, hurdle);
    }
    for (const Timer& timer : timers) {
      Hurdle& hurdle = hurdleOf(timer.guard, owners);
      hurdle.addWait(timer);
      start(Origin::timer, timer.commands, hurdle);
    }
  }

  Hurdle& hurdleOf(const Guard& guard, Range owners) {
    Hurdle& hurdle = occasions_.hurdles_[&guard] = {owners};
    hurdle.addMode(model_, guard.mode);
    hurdle.addGuard(model_, guard.when);
    return hurdle;
  }

  void start(Origin origin, const CommandList& commands, Hurdle& hurdle, const Filter& other = nobody) {
    hurdle.needsActive = !hurdle.owners.empty();
    listsSeen_.clear();
    trace({.origin = origin, .firstList = commands.number, .states = states_}, commands, &hurdle,
          {Filter{hurdle.owners}, other, nobody}, 0);
  }

  /// `chain` is the occasion that leads to this one.
  void trace(const Occasion& chain, const CommandList& commands, const Hurdle* hurdle, const Roles& roles,
             int depth) {
    const bool isBody = commands.number == 0;
    if (depth > 0 && (--stepsLeft_ < 0 || depth > limits::nesting)) return;
    if (isBody ? commands.empty() : !listsSeen_.insert(commands.number).second) return;
    Occasion& occasion = occasions_.all_.emplace_back(Occasion{
        chain.origin, chain.firstList, isBody ? chain.list : commands.number, chain.hurdles, chain.states});
    if (hurdle != nullptr && !hurdle->demands.empty()) occasion.hurdles.push_back(hurdle);
    for (const Command& command : commands.of(model_.commands)) {
      noteEffect(occasion, command, roles);
      follow(occasion, command, roles, depth + 1);
    }
  }

  void follow(const Occasion& occasion, const Command& command, const Roles& roles, int depth) {
    Filter target = filterOf(command.target, roles);
    const auto ofEach = [&](CommandList Conduct::*list) {
      for (const std::uint32_t index : familiesOf(target)) {
        const Family& family = model_.families[index];
        if (family.conduct == none) continue;
        trace(occasion, model_.conducts[family.conduct].*list, nullptr,
              {Filter{family.objects}, nobody, nobody}, depth);
      }
    };
    if (command.verb == Verb::with) {
      const Selector& selector = model_.selectors[command.index];
      if (target.classId == none) target.classId = selector.classId;
      const auto [entry, isNew] = occasions_.hurdles_.try_emplace(&selector, Hurdle{roles[0].objects});
      if (isNew) entry->second.addGuard(model_, selector.when);
      trace(occasion, command.body, &entry->second, {roles[0], roles[1], target}, depth);
    }
    if (command.verb == Verb::spawn) {
      trace(occasion, command.body, nullptr, {roles[0], roles[1], target}, depth);
    }
    if (command.verb == Verb::spawn || command.verb == Verb::fire || command.verb == Verb::release) {
      ofEach(&Conduct::arrives);
    }
    if (command.verb == Verb::die) ofEach(&Conduct::dies);
    if (command.verb != Verb::trigger && command.verb != Verb::press && command.verb != Verb::holdAction) {
      return;
    }
    // A mind's body could be any.
    if (command.verb == Verb::holdAction) target = {};
    const Whom steered = command.verb == Verb::press ? bodyOfSeat(command) : command.target;
    for (const auto& [family, set] : meaningsOf(command, target)) {
      const bool isByPlayer =
          command.verb != Verb::holdAction && (occasion.origin == Origin::key || roles[0].objects.empty());
      if (isByPlayer &&
          (steered.who != Who::fixed || model_.families[family].objects.contains(steered.objects.first))) {
        steer(steered, family);
      }
      followActions(occasion, model_.actionSets[set].actions.of(model_.actions),
                    model_.families[family].objects, depth);
    }
  }

  /// The one that it starts with, if any, is taken to be the player's for good.
  Whom bodyOfSeat(const Command& press) const {
    const Conduct& seat = *model_.conductOf(press.index);
    const ObjectId body = seat.links[seat.bodyLink];
    return body == none ? press.target : Whom{Who::fixed, {body, body + 1}};
  }

  void followActions(const Occasion& occasion, std::span<const Action> actions, Range owners, int depth) {
    for (const Action& action : actions) {
      if (!occasions_.hurdles_.contains(&action.guard)) {
        Hurdle& hurdle = hurdleOf(action.guard, owners);
        // Of several with one name, it runs only if those before it do not.
        for (const Action* earlier = actions.data(); earlier != &action && --stepsLeft_ > 0; ++earlier) {
          if (earlier->guard.mode == action.guard.mode) hurdle.addGuard(model_, earlier->guard.when, false);
        }
      }
      trace(occasion, action.commands, &occasions_.hurdles_.at(&action.guard),
            {Filter{owners}, nobody, nobody}, depth);
    }
  }

  void noteEffect(Occasion& occasion, const Command& command, const Roles& roles) {
    occasion.pops |= command.verb == Verb::pop;
    occasion.stirs |= command.verb >= Verb::die;
    if (command.verb <= Verb::set) noteWrite(occasion, command, roles);
    if (command.verb == Verb::push || command.verb == Verb::goTo || command.verb == Verb::resetGame) {
      occasion.destinations.push_back(command.verb == Verb::resetGame ? 0 : command.index);
      occasions_.changes_[{Fact::Kind::state, occasion.destinations.back()}].push_back({&occasion});
    }
    if (isRoamed_ && command.verb == Verb::die) noteDeath(occasion, filterOf(command.target, roles));
    if (isRoamed_ && command.verb == Verb::resetObjects && occasion.origin == Origin::key) {
      const Range reset = filterOf(command.target, roles).objects;
      if (reset.size() == 1 &&
          (model_.objects[reset.first].isTerrain || occasions_.steered_.contains(reset.first))) {
        occasions_.restarting_.insert(occasion.firstList);
      }
    }
    if (command.verb != Verb::become) return;
    for (const auto& [family, mode] : meaningsOf(command, filterOf(command.target, roles))) {
      occasions_.changes_[{Fact::Kind::mode, mode, family}].push_back({&occasion});
    }
  }

  void noteDeath(const Occasion& occasion, const Filter& target) {
    for (const std::uint32_t family : familiesOf(target)) {
      // What else empties cells is building the level, not playing it.
      if (model_.isStandIn(model_.families[family].objects.first) && occasion.origin != Origin::touch) {
        continue;
      }
      occasions_.changes_[presenceOf(family)].push_back({&occasion, -1});
    }
  }

  void noteWrite(Occasion& occasion, const Command& command, const Roles& roles) {
    const Formula& amount = command.amount;
    const bool isSet = command.verb == Verb::set;
    const int way = isSet || !amount.isConstant()                          ? 0
                    : (command.verb == Verb::inc) == (amount.constant > 0) ? 1
                                                                           : -1;
    const Change change{&occasion, way, !isSet || !amount.isConstant()};
    if (command.place.empty()) {
      return occasions_.changes_[factOfVariable(model_, command.index)].push_back(change);
    }

    const Actors samples{sampleOf(roles[0]), sampleOf(roles[1]), sampleOf(roles[2])};
    const auto place = command.place.of(model_.program.code).last(1);
    const Reads written(model_, model_.program, place, samples);
    for (const Fact& fact : written.facts) occasions_.changes_[fact].push_back(change);
    occasion.stirs |= written.moves;
    if (!written.moves) return;
    if (occasion.origin != Origin::key &&
        !Reads(model_, model_.program, codeOf(model_, amount), samples).usesPointer) {
      return;
    }
    const Whom whom{place[0].who, {place[0].object, place[0].object + 1}};
    for (const std::uint32_t family : familiesOf(filterOf(whom, roles))) steer(whom, family);
  }

  void steer(const Whom& whom, std::uint32_t family) {
    std::set<ObjectId>& steered = occasions_.steered_;
    const Range objects = model_.families[family].objects;
    if (objects.first >= model_.movableCount) return;
    if (isRoamed_ && (!model_.families[family].mayCollide || whom.who == Who::computed)) return;
    if (whom.who == Who::fixed) steered.insert(whom.objects.first);
    if (whom.who == Who::fixed ||
        (whom.who == Who::self && steered.lower_bound(objects.first) != steered.lower_bound(objects.end))) {
      return;
    }
    for (ObjectId id = objects.first; id < objects.end && steered.size() < mostSteeredByChoice; ++id) {
      steered.insert(id);
    }
  }

  Filter filterOf(const Whom& whom, const Roles& roles) const {
    if (whom.who < Who::fixed) return roles[static_cast<std::size_t>(whom.who)];
    if (whom.who == Who::computed) return {};
    if (whom.runs.empty()) return {whom.objects};
    return {.classId = model_.familyOf(model_.program.runs[whom.runs.first].first).classId};
  }

  static bool isByName(const Filter& filter) { return filter.objects != Filter{}.objects; }

  ObjectId sampleOf(const Filter& filter) const {
    if (isByName(filter)) return filter.objects.empty() ? none : filter.objects.first;
    return filter.classId == none
               ? 0
               : model_.families[model_.cast->familiesOfClass[filter.classId].front()].objects.first;
  }

  std::vector<std::uint32_t> familiesOf(const Filter& filter) {
    if (isByName(filter)) {
      // A map's name stands for all its classes of tile.
      std::vector<std::uint32_t> families;
      for (ObjectId id = filter.objects.first; id < filter.objects.end;
           id = model_.familyOf(id).objects.end) {
        families.push_back(model_.objects[id].family);
      }
      return families;
    }
    if (stepsLeft_ < 0) return {};
    std::vector<std::uint32_t> families(filter.classId == none ? model_.families.size() : 0);
    std::iota(families.begin(), families.end(), 0);
    if (filter.classId != none) families = model_.cast->familiesOfClass[filter.classId];
    stepsLeft_ -= std::ssize(families);
    return families;
  }

  /// Each family that a `<become>` or a `<trigger>` can act on, with its mode or its set of actions.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> meaningsOf(const Command& command,
                                                                  const Filter& target) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> meanings;
    for (const std::uint32_t family : familiesOf(target)) {
      const std::uint32_t index = indexFor(model_, command, model_.families[family].objects.first);
      if (index != none) meanings.emplace_back(family, index);
      if (command.index != none || command.lookup != none) continue;
      // A mode that is given by number may be any.
      for (std::uint32_t mode = 0; mode < model_.cast->families[family].modes.size(); ++mode) {
        meanings.emplace_back(family, mode);
      }
    }
    return meanings;
  }

  const Model& model_;
  Occasions& occasions_;
  bool isRoamed_ = isRoamed(model_);
  const std::vector<std::uint32_t>* states_ = nullptr;
  std::set<std::uint32_t> listsSeen_;  ///< From the list that the chain starts with.
  std::int64_t stepsLeft_ = mostStepsTraced;
};

Occasions::Occasions(const Model& model) {
  Tracer(model, *this).traceAll();
  std::map<Fact, Demand::Tier> tiers;
  for (const auto& [fact, changes] : changes_) tiers[fact] = tierOf(fact);
  for (auto& [guard, hurdle] : hurdles_) {
    for (Demand& demand : hurdle.demands) {
      for (const auto& [fact, pull] : demand.pulls) {
        if (fact.kind == Fact::Kind::mode) demand.tier = std::min(demand.tier, Demand::flag);
        if (!demand.isBrief && tiers.contains(fact)) demand.tier = std::min(demand.tier, tiers[fact]);
      }
    }
  }
}

Demand::Tier Occasions::tierOf(const Fact& fact) const {
  Demand::Tier tier = Demand::flag;
  for (const Change& change : changes_.at(fact)) {
    if (!change.isStep) continue;
    if (change.occasion->origin <= Origin::touch) return Demand::counter;
    tier = Demand::stage;
  }
  return tier;
}

bool Occasions::ticks(const Fact& variable) const {
  const auto found = changes_.find(variable);
  return found != changes_.end() && std::ranges::any_of(found->second, [](const Change& change) {
           return change.isStep && change.occasion->origin != Origin::touch;
         });
}

std::vector<const Occasion*> Occasions::meansTo(const Pulls& pulls) const {
  std::vector<const Occasion*> means;
  for (const auto& [fact, pull] : pulls) {
    const auto found = changes_.find(fact);
    if (found == changes_.end()) continue;
    const bool isStepped = std::ranges::any_of(found->second, &Change::isStep);
    for (const Change& change : found->second) {
      if (change.isStep == isStepped && change.way * pull >= 0) means.push_back(change.occasion);
    }
  }
  return means;
}

}  // namespace xge
