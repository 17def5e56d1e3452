#include <algorithm>

#include "play/save/baseline.hpp"
#include "play/save/holds.hpp"
#include "play/save/identity.hpp"
#include "play/save/maps.hpp"
#include "play/save/routines.hpp"
#include "play/save/snapshot.hpp"

namespace xge::save {
namespace {

std::string nameOn(const Element* element) { return std::string(attributeOf(*element, "name")); }

/// The start, with the maps that are in play now, and each object in the mode that it is in now.
World baselineOf(const World& world, const std::vector<SavedMap>& maps) {
  const WorldView now = WorldView::reading(world);
  World baseline = startOf(world, maps);
  const WorldView view(baseline);
  ModeChanges changes;
  for (const Conduct& conduct : now.model->conducts) {
    for (ObjectId id = conduct.objects.first; id < conduct.objects.end; ++id) {
      changes.emplace_back(id, now.lifeOf(id)->mode);
    }
  }
  enterModes(view, std::move(changes));
  return baseline;
}

World withTextsAfresh(World world) {
  layOutTextsAfresh(WorldView(world));
  return world;
}

bool isUntouched(const SavedObject& saved) {
  return saved.measures.empty() && saved.switches.empty() && saved.values.empty() && saved.tick == 0 &&
         saved.numbers.empty() && saved.counts.empty() && !saved.tie && saved.holds.empty() &&
         saved.touching.empty() && saved.edges == 0;
}

class Capturer {
public:
  explicit Capturer(const World& world)
      : maps_(captureMaps(WorldView::reading(world))),
        baselineWorld_(baselineOf(world, maps_)),
        laidOutWorld_(withTextsAfresh(world)),
        world_(WorldView::reading(world)),
        baseline_(baselineWorld_),
        laidOut_(laidOutWorld_) {
    for (const Conduct& conduct : model_.conducts) routines_.push_back(routinesOf(model_, conduct));
  }

  Snapshot capture() {
    const Header& header = *world_.header;
    snapshot_ = {.game = identityOf(cast_),
                 .seed = world_.opening->seed,
                 .frame = header.frame,
                 .draws = header.draws,
                 .maps = std::move(maps_)};
    if (header.pointer != baseline_.header->pointer) snapshot_.pointer = header.pointer;
    for (const std::uint32_t state : world_.stack()) snapshot_.stack.push_back(nameOn(cast_.states[state]));
    for (const std::uint8_t key : world_.keysDown()) snapshot_.keys.emplace_back(nameOf(model_.keys[key]));
    for (std::uint32_t global = 0; global < model_.globalCount; ++global) {
      addVariable(snapshot_.globals, cast_.globals[global].name, global);
    }
    addLinks(snapshot_.globals, cast_.globalLinks, world_.links(), baseline_.links());
    for (std::uint32_t state = 0; state < model_.states.size(); ++state) addState(state);
    for (const ObjectId id : model_.byRank) {
      if (!model_.objects[id].isTerrain) addObject(id);
    }
    return std::move(snapshot_);
  }

private:
  void addVariable(SavedValues& values, std::string_view name, std::uint32_t index) const {
    const double value = world_.variables[index];
    if (value != baseline_.variables[index]) values.variables.emplace_back(name, value);
  }

  void addLinks(SavedValues& values, const std::vector<const Element*>& elements, const Link* links,
                const Link* starts) const {
    for (std::size_t index = 0; index < elements.size(); ++index) {
      const ObjectId held = world_.linked(links[index]);
      if (held == starts[index].object) continue;
      values.links.emplace_back(nameOn(elements[index]), held == none ? "" : names_.of(held));
    }
  }

  void addState(std::uint32_t state) {
    Routines routines = routinesOfState(model_, state);
    std::vector<std::uint32_t> counts = routines.read(world_.counters());
    if (counts.empty()) return;
    snapshot_.states.emplace_back(nameOn(cast_.states[state]),
                                  SavedState{std::move(routines.marks), std::move(counts)});
  }

  void addProperties(SavedObject& saved, ObjectId id) const {
    // Where a pool waits says nothing of where a command put one of it, even if the two agree on an axis.
    const bool wasBroughtIn = world_.alive(id) && !baseline_.alive(id);
    // Half of an old velocity and half of an edited one is a direction that neither game has.
    const bool hasTurned = world_.body(id).velocity != baseline_.body(id).velocity;
    // Likewise, half of an old place and half of a moved entrance may lie in a wall.
    const bool hasLeftEntrance = world_.homeOf(id) != nullptr && hasEntrance(model_, id) &&
                                 world_.body(id).position != baseline_.body(id).position;
    for (const Measure& measure : measures()) {
      const double* value = measure.find(world_, id);
      if (value == nullptr) continue;
      const bool isLaidOut = measure.isPlace && followsText(world_, id);
      const bool isWhole =
          ((wasBroughtIn || hasLeftEntrance) && !isLaidOut && isOneOf(measure.name, {"x", "y"})) ||
          ((wasBroughtIn || hasTurned) && isOneOf(measure.name, {"vx", "vy"}));
      if (isWhole || *value != *measure.find(isLaidOut ? laidOut_ : baseline_, id)) {
        saved.measures.emplace_back(&measure, *value);
      }
    }
    for (const Switch& each : switches()) {
      const bool value = each.read(world_, id);
      if (value != each.read(baseline_, id)) saved.switches.emplace_back(&each, value);
    }
    if (const std::uint32_t* tick = world_.tickOf(id)) saved.tick = *tick;
    if (model_.partOf(id).text != none && model_.cellOf(id) == 0 &&
        !std::ranges::equal(world_.numbersOf(id), laidOut_.numbersOf(id))) {
      saved.numbers.assign(world_.numbersOf(id).begin(), world_.numbersOf(id).end());
    }
  }

  void addLife(SavedObject& saved, ObjectId id, const Conduct& conduct) {
    const Cast::Family& family = cast_.families[conduct.family];
    addLinks(saved.values, family.links, world_.linksOf(conduct, id), baseline_.linksOf(conduct, id));
    const Routines& routines = routines_[model_.familyOf(id).conduct];
    saved.counts = routines.read(world_.countersOf(conduct, id));
    if (!saved.counts.empty()) snapshot_.routines.try_emplace(std::string(family.name), routines.marks);
    const Tie* tie = world_.tieOf(id);
    if (tie != nullptr && world_.linked(tie->holder) != none) {
      saved.tie = {names_.of(tie->holder.object), tie->offset};
    }
  }

  void addTouches(SavedObject& saved, ObjectId id) const {
    const auto touches = world_.lastingTouches();
    for (auto next = std::ranges::lower_bound(touches, id, {}, &LastingTouch::self);
         next != touches.end() && next->self == id; ++next) {
      const LastingTouch touch = *next;
      if (touch.isAtEdge()) {
        saved.edges |= maskOf(touch.side());
      } else {
        saved.touching.push_back(names_.of(touch.other));
      }
    }
  }

  void addObject(ObjectId id) {
    const Cast::Family& family = cast_.families[model_.objects[id].family];
    SavedObject saved{.holds = holds_.read(id)};
    addProperties(saved, id);
    std::uint32_t index = model_.variablesOf(id).first;
    for (const Element* variable : family.variables) {
      addVariable(saved.values, attributeOf(*variable, "name"), index++);
    }
    if (const Conduct* conduct = model_.conductOf(id)) addLife(saved, id, *conduct);
    addTouches(saved, id);

    const std::uint32_t mode = family.modes.empty() ? 0 : world_.lifeOf(id)->mode;
    if (mode == 0 && isUntouched(saved)) return;
    // Even the first mode is named, since an edit may put another before it.
    if (!family.modes.empty() && (mode != 0 || world_.alive(id))) {
      saved.mode = nameOn(family.modes[mode].element);
    }
    saved.isSpare = !world_.alive(id) && !baseline_.alive(id) && saved.values.variables.empty();
    saved.name = names_.of(id);
    snapshot_.objects.push_back(std::move(saved));
  }

  std::vector<SavedMap> maps_;
  World baselineWorld_, laidOutWorld_;
  const WorldView world_, baseline_, laidOut_;
  const Model& model_ = *world_.model;
  const Cast& cast_ = *model_.cast;
  Names names_{model_, ""};
  HoldNames holds_{world_};
  std::vector<Routines> routines_;  ///< By conduct.
  Snapshot snapshot_;
};

}  // namespace

Snapshot capture(const World& world) { return Capturer(world).capture(); }

}  // namespace xge::save
