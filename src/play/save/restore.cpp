#include <algorithm>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "play/save/baseline.hpp"
#include "play/save/holds.hpp"
#include "play/save/identity.hpp"
#include "play/save/maps.hpp"
#include "play/save/names.hpp"
#include "play/save/routines.hpp"
#include "play/save/snapshot.hpp"
#include "play/seat_names.hpp"
#include "sim/drivers.hpp"

namespace xge::save {
namespace {

/// The world remembers a touch only for a `once` rule that is about it.
bool isRemembered(const Model& model, LastingTouch touch) {
  if (touch.isAtEdge()) {
    return std::ranges::any_of(
        model.familyOf(touch.self).edgeRules.of(model.edgeRules),
        [&](const Rule& rule) { return rule.once && (rule.sides & maskOf(touch.side())) != 0; });
  }
  return touch.self != touch.other && std::ranges::any_of(model.rulesOf(touch.self), [&](const auto& rule) {
           return rule.once && rule.filter.matches(touch.other, model.familyOf(touch.other).classId);
         });
}

/// An object that is held, in the end, by itself; or `none`.
ObjectId findCircleOfTies(const WorldView& world) {
  if (world.model->tied.empty()) return none;
  std::vector<ObjectId> reachedFrom(world.model->objectCount(), none);
  for (ObjectId first = 0; first < reachedFrom.size(); ++first) {
    ObjectId id = first;
    for (; id != none && reachedFrom[id] == none;
         id = world.tieOf(id) ? world.tieOf(id)->holder.object : none) {
      reachedFrom[id] = first;
    }
    if (id != none && reachedFrom[id] == first) return id;
  }
  return none;
}

/// What becomes of a snapshot with a part that the game has no place for.
enum class Misfit : std::uint8_t { refused, dropped };

/// Lays a snapshot over a world that has just started.
class Restorer {
public:
  Restorer(World& world, const Snapshot& snapshot, const std::string& fileName, Misfit misfit)
      : world_(world), snapshot_(snapshot), fileName_(fileName), misfit_(misfit) {}

  std::vector<Diagnostic> restore() {
    enterMaps(world_, snapshot_.maps);
    findObjects();
    restoreGlobals();
    for (const SavedMap& map : snapshot_.maps) restoreTerrain(world_, map, names_, unused_);
    for (const auto& [id, saved] : objects_) restoreObject(id, *saved);
    settleMembers(world_);
    if (!model_.drivers.empty()) settleDrivers();
    if (misfit_ == Misfit::refused) names_.requireAll();
    for (ObjectId id = none; (id = findCircleOfTies(world_)) != none;) {
      refuseUnlessDropping(fmt::format("this save is damaged: {} is attached in a circle",
                                       inQuotes(nameOfObject(model_, id))));
      *world_.tieOf(id) = {};
    }
    storeTouches();

    Header& header = *world_.header;
    model_.motored.forEach([&](ObjectId id) {
      const Lift& lift = *world_.liftOf(id);
      header.carriedOrHopping |= lift.hopQueued || !isZero(lift.carry) || !isZero(lift.hop) ? bitOf(id) : 0;
    });
    header.attached = ~Bits{0};
    layOutTextsAfresh(world_);
    for (const auto& [id, saved] : objects_) restoreLayout(id, *saved);
    header.tiesStale = header.arrivalsStale = true;
    world_.dropForecast();
    world_.noteChange();
    std::vector<Diagnostic> warnings = unused_.take();
    std::ranges::move(names_.takeWarnings(), std::back_inserter(warnings));
    return warnings;
  }

private:
  void refuseUnlessDropping(std::string message) const {
    if (misfit_ == Misfit::refused) throw refusal(fileName_, std::move(message));
  }

  void findObjects() {
    ModeChanges modes;
    std::vector<bool> isFound(model_.objectCount());
    for (const SavedObject& saved : snapshot_.objects) {
      const ObjectId id = saved.isSpare ? names_.maybeObject(saved.name) : names_.object(saved.name);
      if (id == none) continue;
      if (model_.objects[id].isTerrain) {
        refuseUnlessDropping(
            fmt::format("this save has an object {}, which is a map in the game", inQuotes(saved.name)));
        continue;
      }
      if (isFound[id]) {
        refuseUnlessDropping(fmt::format("this save has two objects that are both {} in the game",
                                         inQuotes(nameOfObject(model_, id))));
        continue;
      }
      isFound[id] = true;
      objects_.emplace_back(id, &saved);
      if (saved.mode.empty()) continue;
      const std::uint32_t mode = names_.own(Cast::Space::mode, model_.objects[id].family, saved.mode);
      if (mode != none) modes.emplace_back(id, mode);
    }
    enterModes(world_, std::move(modes));
  }

  void restoreGlobals() {
    Header& header = *world_.header;
    header.frame = snapshot_.frame;
    header.draws = snapshot_.draws;
    if (snapshot_.pointer) {
      for (const Axis axis : {xAxis, yAxis}) {
        header.pointer[axis] = std::min((*snapshot_.pointer)[axis], model_.window[axis]);
      }
    }
    for (const std::string& name : snapshot_.stack) {
      const std::uint32_t state = names_.state(name);
      if (state != none) world_.enterState(state, &name == snapshot_.stack.data());
    }
    for (const std::string& name : snapshot_.keys) {
      const std::uint8_t key = keyNamed(model_, name);
      if (key == noKey || std::ranges::count(world_.keysDown(), key) != 0) continue;
      ++header.keysDown;
      world_.keysDown().back() = key;
    }
    restoreValues(snapshot_.globals, none, world_.variables, world_.links());
    for (const auto& [name, saved] : snapshot_.states) {
      const std::uint32_t state = model_.cast->findState(name);
      if (state == none) continue;
      const Routines routines = routinesOfState(model_, state);
      routines.write(world_.counters(), routines.match(saved.routines), saved.counts);
    }
  }

  void restoreValues(const SavedValues& saved, std::uint32_t family, double* variables, Link* links) {
    for (const auto& [name, value] : saved.variables) {
      const std::uint32_t index = names_.own(Cast::Space::variable, family, name);
      if (index != none) variables[index] = value;
    }
    for (const auto& [name, target] : saved.links) {
      const std::uint32_t index = names_.own(Cast::Space::link, family, name);
      const ObjectId held = target.empty() ? none : names_.object(target);
      if (index != none) links[index] = world_.linkTo(held);
    }
  }

  void settleDrivers() const {
    linkBodiesToDrivers(world_);
    model_.piloted.forEach([&](ObjectId id) {
      if (driverOf(world_, id) == none) dropHoldsOfMind(world_, id);
    });
    for (Vec2& pointer : world_.pointers()) {
      pointer = {std::min(pointer.x, model_.window.x), std::min(pointer.y, model_.window.y)};
    }
  }

  void noteUnused(ObjectId id, std::string_view what) {
    unused_.add(fmt::format("the saved '{}' of {} is not used, as nothing in the game can change that now",
                            what, inQuotes(model_.cast->families[model_.objects[id].family].name)));
  }

  void restoreObject(ObjectId id, const SavedObject& saved) {
    if (world_.movable(id) && (!saved.measures.empty() || !model_.familyOf(id).sleeps)) world_.wake(id);
    world_.rouse(id);
    for (const auto& [measure, value] : saved.measures) {
      if (double* place = measure->find(world_, id)) {
        *place = value;
      } else {
        noteUnused(id, measure->name);
      }
    }
    for (const auto& [which, value] : saved.switches) {
      if (!which->write(world_, id, value)) noteUnused(id, which->name);
    }
    const Conduct* conduct = model_.conductOf(id);
    restoreValues(saved.values, model_.objects[id].family, world_.variables + model_.variablesOf(id).first,
                  conduct == nullptr ? nullptr : world_.linksOf(*conduct, id));
    if (conduct != nullptr && !saved.counts.empty()) restoreCounts(id, *conduct, saved);
    if (saved.tie) restoreTie(id, *saved.tie);
    restoreTick(id, saved.tick);
    holds_.write(id, saved.holds);
    for (const Side side : sidesInOrder) {
      if ((saved.edges & maskOf(side)) != 0) touches_.push_back({id, LastingTouch::edge(side)});
    }
    for (const std::string& name : saved.touching) {
      if (const ObjectId other = names_.maybeTouched(name); other != none) touches_.push_back({id, other});
    }
  }

  void restoreCounts(ObjectId id, const Conduct& conduct, const SavedObject& saved) {
    const auto marks = snapshot_.routines.find(model_.cast->families[conduct.family].name);
    if (marks == snapshot_.routines.end()) return;
    const auto [entry, isNew] = matched_.try_emplace(conduct.family);
    auto& [routines, matches] = entry->second;
    if (isNew) {
      routines = routinesOf(model_, conduct);
      matches = routines.match(marks->second);
    }
    routines.write(world_.countersOf(conduct, id), matches, saved.counts);
  }

  void restoreTie(ObjectId id, const SavedTie& saved) {
    const ObjectId holder = names_.object(saved.holder);
    if (holder == none) return;
    if (!model_.objects[id].tied || !model_.objects[holder].holds) return noteUnused(id, "holder");
    *world_.tieOf(id) = {world_.linkTo(holder), saved.offset};
  }

  /// An edit may have made the animation shorter.
  void restoreTick(ObjectId id, std::uint32_t tick) const {
    const Look& look = world_.lookOf(id);
    if (look.framesPerPicture == 0) return;
    const std::uint32_t period = look.framesPerPicture * static_cast<std::uint32_t>(look.arts.size());
    *world_.tickOf(id) = look.playsOnce ? std::min(tick, period - 1) : tick % period;
  }

  void storeTouches() {
    std::erase_if(touches_, [&](LastingTouch touch) { return !isRemembered(model_, touch); });
    std::ranges::sort(touches_);
    touches_.erase(std::unique(touches_.begin(), touches_.end()), touches_.end());
    if (touches_.size() > model_.lastingRoom) {
      refuseUnlessDropping(fmt::format("this save has {} lasting touches, and the game has room for {}",
                                       touches_.size(), model_.lastingRoom));
      touches_.resize(model_.lastingRoom);
    }
    world_.header->lastingCount = static_cast<std::uint32_t>(touches_.size());
    std::ranges::copy(touches_, world_.lastingTouches().begin());
  }

  /// Where the saved world departs from the texts as they have just been laid out.
  void restoreLayout(ObjectId id, const SavedObject& saved) const {
    if (!followsText(world_, id)) return;
    for (const auto& [measure, value] : saved.measures) {
      if (double* place = measure->find(world_, id); place != nullptr && measure->isPlace) *place = value;
    }
    const Part& part = model_.partOf(id);
    if (part.text == none || id != part.objects.first ||
        saved.numbers.size() != world_.numbersOf(id).size()) {
      return;
    }
    std::ranges::copy(saved.numbers, world_.numbersOf(id).begin());
    const Vec2 size = toVec2(model_.looks[part.look].font->measure(saved.numbers));
    for (ObjectId cell = part.objects.first; cell < part.objects.end; ++cell) world_.bodies[cell].size = size;
  }

  const WorldView world_;
  const Snapshot& snapshot_;
  const std::string& fileName_;
  Misfit misfit_;
  const Model& model_ = *world_.model;
  Names names_{model_, fileName_};
  Findings unused_{Severity::warning, fileName_};
  HoldNames holds_{world_};
  std::vector<std::pair<ObjectId, const SavedObject*>> objects_;
  std::map<std::uint32_t, std::pair<Routines, std::vector<std::uint32_t>>> matched_;  ///< By family.
  std::vector<LastingTouch> touches_;
};

}  // namespace

Restored restore(const Game& game, const Snapshot& snapshot, const std::string& fileName) {
  const World checked = game.start(0);
  if (!isSameGame(snapshot.game, *WorldView::reading(checked).model->cast)) {
    throw refusal(fileName, fmt::format("this is a save of another game: {}, with the title {}",
                                        inQuotes(snapshot.game.file), inQuotes(snapshot.game.title)));
  }
  Restored restored{game.start(snapshot.seed)};
  try {
    for (const auto& [control, value, seat] : snapshot.pending) {
      restored.pending.push_back({control, value, seatNamed(game.seats(), seat)});
    }
  } catch (const Error& error) {
    throw refusal(fileName, fmt::format("this save has input that waits, but {}", error.what()));
  }
  restored.warnings = Restorer(restored.world, snapshot, fileName, Misfit::refused).restore();
  return restored;
}

void restoreWhatFits(World& world, const Snapshot& snapshot) {
  Restorer(world, snapshot, "", Misfit::dropped).restore();
}

}  // namespace xge::save
