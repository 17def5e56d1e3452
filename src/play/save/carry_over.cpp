#include <map>

#include "play/save/baseline.hpp"
#include "play/save/edited_starts.hpp"
#include "play/save/holds.hpp"
#include "play/save/names.hpp"
#include "play/save/snapshot.hpp"
#include "sim/drivers.hpp"
#include "sim/keys.hpp"
#include "xge/save.hpp"

namespace xge {
namespace {

std::size_t countHolds(const World& world) {
  const WorldView view = WorldView::reading(world);
  std::size_t count = 0;
  view.model->piloted.forEach([&](ObjectId id) { count += view.holdsOf(id).size(); });
  return count;
}

/// Lets go of what a body's old driver held, wherever the edit has given it another. Gives whether any has.
bool followNewDrivers(const WorldView& before, const WorldView& after) {
  if (after.model->drivers.empty()) return false;
  const save::Names oldNames(*before.model, "");
  const save::Names newNames(*after.model, "");
  bool hasChanged = false;
  after.model->piloted.forEach([&](ObjectId id) {
    const ObjectId was = driverOf(before, oldNames.maybeObject(newNames.of(id)));
    const ObjectId is = driverOf(after, id);
    if ((was == none ? "" : oldNames.of(was)) == (is == none ? "" : newNames.of(is))) return;
    save::dropHoldsOfMind(after, id);
    hasChanged = true;
  });
  return hasChanged;
}

/// As after a change of state: each key that is down takes hold of what it drives now.
void rebindHeldKeys(World& world) {
  World rebound = world;
  const WorldView view(rebound);
  Faults unheard;
  unheard.prepare(*view.model);
  Frame frame(*view.model, unheard);
  frame.world = view;
  frame.keysAreStale = true;
  try {
    rebindKeys(frame);
  } catch (const Halt&) {
    return;  // The keys drive again from their next press, which meets the same limit and reports it.
  }
  world = rebound;
}

}  // namespace

void copyKept(const World& from, World& into) {
  // If a global hides an object's variable, the name is the global's, which comes first.
  std::map<std::string, double> values;
  for (const Variable& variable : from.kept()) values.emplace(variable.name, variable.value);
  for (const Variable& variable : into.kept()) {
    const auto kept = values.extract(variable.name);
    if (kept && kept.mapped() != variable.value) into.set(variable.name, kept.mapped());
  }
}

World carryOver(const World& world, World start) {
  if (start.seed() != world.seed() || start.frame() != 0) {
    throw Error("play can be carried over only to a game that has just started from the same seed");
  }
  if (world.halted()) {
    copyKept(world, start);
    return start;
  }
  save::Snapshot snapshot = save::capture(world);
  const World before = save::startOf(world, snapshot.maps);
  const World after = save::startOf(start, snapshot.maps);
  save::yieldToEditedStarts(snapshot, WorldView::reading(before), WorldView::reading(after));
  save::restoreWhatFits(start, snapshot);
  const bool hasNewDrivers = followNewDrivers(WorldView::reading(world), WorldView(start));
  if (hasNewDrivers || countHolds(start) < countHolds(world)) rebindHeldKeys(start);
  return start;
}

}  // namespace xge
