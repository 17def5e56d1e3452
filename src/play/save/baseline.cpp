#include "play/save/baseline.hpp"

#include <algorithm>

#include "play/save/maps.hpp"
#include "sim/modes.hpp"
#include "sim/texts.hpp"

namespace xge::save {

World startOf(const World& world, const std::vector<SavedMap>& maps) {
  World start = world;
  const WorldView view(start);
  std::ranges::copy(view.opening->memory, view.memory);
  enterMaps(view, maps);
  return start;
}

void enterModes(const WorldView& world, ModeChanges changes) {
  std::erase_if(changes, [](const auto& change) { return change.second == 0; });
  if (changes.empty()) return;
  // Entering may draw numbers, so the order counts.
  std::ranges::sort(changes, {}, [&](const auto& change) { return world.model->objects[change.first].rank; });
  Faults unheard;
  unheard.prepare(*world.model);
  Frame frame(*world.model, unheard);
  frame.world = world;
  for (const auto& [id, mode] : changes) {
    try {
      enterMode(frame, id, mode);
    } catch (const Halt&) {
      continue;  // It has its mode and look by now, and the save holds the forces that differ.
    }
  }
}

bool followsText(const WorldView& world, ObjectId id) {
  const Model& model = *world.model;
  if (model.partOf(id).text != none) return true;
  return world.homeOf(id) != nullptr &&
         (!hasEntrance(model, id) ||
          std::ranges::count(model.placements, model.objects[id].part, &Placement::part) != 0);
}

void layOutTextsAfresh(const WorldView& world) {
  const Model& model = *world.model;
  if (model.texts.empty()) return;
  const WorldView start = world.start();
  std::copy_n(start.numbers(), model.textNumbers.size(), world.numbers());
  for (ObjectId id = 0; id < model.movableCount; ++id) {
    if (!followsText(world, id)) continue;
    world.bodies[id].position = start.bodies[id].position;
    if (Vec2* home = world.homeOf(id)) *home = *start.homeOf(id);
    if (model.partOf(id).text != none) world.bodies[id].size = start.bodies[id].size;
  }
  world.noteChange();
  try {
    Senses senses;
    refreshTexts(world, senses);
  } catch (const Halt&) {
    return;  // The next frame meets the same limit, and reports it.
  }
}

}  // namespace xge::save
