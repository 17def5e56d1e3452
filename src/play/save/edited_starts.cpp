#include "play/save/edited_starts.hpp"

#include <algorithm>

#include "language/addresses.hpp"
#include "play/save/maps.hpp"
#include "play/save/names.hpp"

namespace xge::save {
namespace {

using Space = Cast::Space;

/// An object, or with `none` the game itself, as one game starts it.
struct Owner {
  const WorldView& start;
  ObjectId id;
  const Model& model = *start.model;
  const Cast& cast = *model.cast;
  std::uint32_t family = id == none ? none : model.objects[id].family;

  /// Nothing if there is no such variable. Nor for a kept one, whose value is the player's.
  std::optional<double> variable(std::string_view name) const {
    const std::uint32_t index = id == none ? cast.findGlobal(name) : cast.findVariable(family, name);
    if (index == none) return std::nullopt;
    if (model.initials[index + (id == none ? 0 : model.partOf(id).firstInitial)].isKept) return std::nullopt;
    return start.variables[index + (id == none ? 0 : model.variablesOf(id).first)];
  }

  /// The name of the object that the link holds, or an empty text.
  std::string link(std::string_view name) const {
    const std::uint32_t index = cast.find(Space::link, family, name);
    if (index == none) return {};
    const ObjectId held =
        (id == none ? start.links() : start.linksOf(*model.conductOf(id), id))[index].object;
    return held == none ? "" : nameOfObject(model, held);
  }

  std::string_view firstMode() const {
    const std::vector<Cast::Mode>& modes = cast.families[family].modes;
    return modes.empty() ? "" : attributeOf(*modes.front().element, "name");
  }

  bool hasMode(std::string_view name) const { return cast.find(Space::mode, family, name) != none; }
};

void yieldValues(SavedValues& saved, const Owner& before, const Owner& after) {
  std::erase_if(saved.variables, [&](const auto& variable) {
    const std::optional<double> edited = after.variable(variable.first);
    return edited && edited != before.variable(variable.first);
  });
  std::erase_if(saved.links,
                [&](const auto& link) { return before.link(link.first) != after.link(link.first); });
}

void yieldMode(SavedObject& saved, const Owner& before, const Owner& after) {
  if (saved.mode.empty()) return;
  // A first mode that was only renamed or removed says nothing about the others.
  const bool startsOtherwise = before.firstMode() != after.firstMode() && after.hasMode(before.firstMode());
  if (after.hasMode(saved.mode) && !startsOtherwise) return;
  // What a mode may have set goes with it.
  saved.mode.clear();
  saved.tick = 0;
  std::erase_if(saved.measures, [](const auto& each) {
    return isOneOf(each.first->name, {"ax", "ay", "drag", "waypoint"});
  });
  std::erase_if(saved.switches, [](const auto& each) { return each.first->name == "collides"; });
}

/// Where a pool waits says nothing of where one of it belongs once it has left.
bool hasLeftItsPool(const SavedObject& saved, const Owner& before, const Owner& after) {
  return !before.start.alive(before.id) && !after.start.alive(after.id) &&
         std::ranges::any_of(saved.switches, [](const auto& each) { return each.first->name == "alive"; }) &&
         std::ranges::any_of(saved.measures, [&](const auto& each) {
           return each.first->isPlace && each.second != *each.first->find(before.start, before.id);
         });
}

/// Half of an old place and half of a new one may lie in a wall.
void yieldPlaceOnMap(SavedObject& saved, const Owner& before, const Owner& after) {
  if (!after.model.objects[after.id].isPlaced && !hasEntrance(after.model, after.id)) return;
  if (before.start.body(before.id).position == after.start.body(after.id).position) return;
  std::erase_if(saved.measures, [](const auto& each) {
    return each.first->isPlace ||
           isOneOf(each.first->name, {"vx", "vy", "carryX", "carryY", "wishX", "wishY", "waypoint"});
  });
}

void yieldObject(SavedObject& saved, const Owner& before, const Owner& after) {
  yieldValues(saved.values, before, after);
  yieldMode(saved, before, after);
  const bool keepsItsPlace = hasLeftItsPool(saved, before, after);
  if (!keepsItsPlace) yieldPlaceOnMap(saved, before, after);
  std::erase_if(saved.measures, [&](const auto& each) {
    const Measure& measure = *each.first;
    const double* edited = measure.find(after.start, after.id);
    return edited != nullptr && *edited != *measure.find(before.start, before.id) &&
           !(measure.isPlace && keepsItsPlace);
  });
  std::erase_if(saved.switches, [&](const auto& each) {
    return each.first->read(before.start, before.id) != each.first->read(after.start, after.id);
  });
}

}  // namespace

void yieldToEditedStarts(Snapshot& snapshot, const WorldView& before, const WorldView& after) {
  yieldValues(snapshot.globals, {before, none}, {after, none});
  const Names oldNames(*before.model, "");
  const Names newNames(*after.model, "");
  for (SavedObject& saved : snapshot.objects) {
    const ObjectId id = newNames.maybeObject(saved.name);
    if (id != none && !after.model->objects[id].isTerrain) {
      yieldObject(saved, {before, oldNames.maybeObject(saved.name)}, {after, id});
    }
  }
}

}  // namespace xge::save
