#include "sim/maps.hpp"

#include <algorithm>

#include "sim/lifecycle.hpp"
#include "sim/maze.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

// Of work on cells, as much as testing a pair.
constexpr std::uint32_t cellsForATest = 4;
// Its room and up to four passages are laid over it, and it is then counted.
constexpr std::uint32_t testsForACellOfRooms = 2;

void setBarred(const WorldView& world, ObjectId id, bool isBarred) {
  if (world.alive(id) && world.inPlay(id) == isBarred) world.toggleBarred(id);
}

void sendToEntrances(Frame& frame, const Map& map) {
  const WorldView& world = frame.world;
  for (const auto& [id, position] : map.entrances) {
    placeAt(frame, id, *world.homeOf(id) = position);
    frame.paths.setVelocity(id, world.start().bodies[id].velocity);
    frame.paths.setCarry(id, {});
    if (Course* course = world.courseOf(id)) *course = {};
  }
}

void toggle(Frame& frame, const Map& map) {
  const WorldView& world = frame.world;
  world.toggleBarred(map.object);
  const bool enters = world.inPlay(map.object);
  for (const Range members : map.members) {
    frame.countTests(members.size(), {map.object, map.object});
    for (ObjectId id = members.first; id < members.end; ++id) {
      if (!enters || !frame.model.familyOf(id).isGated) setBarred(world, id, !enters);
    }
  }
  if (enters) sendToEntrances(frame, map);
}

void remake(Frame& frame, const Map& map) {
  const bool hasRooms = map.maze.value().rooms != nullptr;
  frame.countTests(hasRooms ? map.cellCount() * testsForACellOfRooms : map.cellCount() / cellsForATest,
                   {map.object, map.object});
  makeMaze(frame.world, map, ++frame.world.header->draws, frame.mazeRoom);
}

void resetMap(Frame& frame, const Map& map) {
  frame.countTests(map.tiles().size() / (64 * cellsForATest), {map.object, map.object});
  if (map.maze) {
    remake(frame, map);
  } else {
    restoreTiles(frame.world, map);
  }
  for (const Range members : map.members) {
    frame.countTests(members.size(), {map.object, map.object});
    for (ObjectId id = members.first; id < members.end; ++id) resetObject(frame, id);
  }
  if (frame.world.inPlay(map.object)) sendToEntrances(frame, map);
  frame.recall.forget();
}

}  // namespace

void judgeMaps(Frame& frame) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  const std::size_t bottom = frame.notes.size();
  for (std::uint32_t index = 0; index < model.maps.size(); ++index) {
    const bool isShown = std::ranges::any_of(world.stack(), [&](std::uint32_t state) {
      return std::ranges::binary_search(model.states[state].maps, index);
    });
    const Map& map = model.maps[index];
    if ((isShown && frame.valueOf(map.gate, acting(none)) != 0) != world.inPlay(map.object)) {
      frame.notes.push_back(index);
    }
  }
  if (frame.notes.size() == bottom) return;
  for (const std::uint32_t index : std::span(frame.notes).subspan(bottom)) toggle(frame, model.maps[index]);
  frame.notes.resize(bottom);
  world.showTopState();
  frame.forgetPresence();
}

void runOnTerrain(Frame& frame, const Command& command, ObjectId id) {
  const Model& model = frame.model;
  if (model.isStandIn(id)) {
    if (command.verb != Verb::die) return;
    // An earlier command may have dug another maze.
    if (const auto tile = tileNumbered(frame.world, frame.world.tileOf(id).number)) {
      emptyTile(frame.world, *tile);
    }
    return frame.recall.forget();
  }
  if (command.verb != Verb::resetObjects) return;
  const std::uint32_t index = model.partOf(id).map;
  // Touches that are queued already were found on the map as it is.
  if (!frame.paths.isUnderWay()) return resetMap(frame, model.maps[index]);
  if (std::ranges::find(frame.mapsToReset, index) == frame.mapsToReset.end()) {
    frame.mapsToReset.push_back(index);
  }
}

void resetWaitingMaps(Frame& frame) {
  for (const std::uint32_t index : frame.mapsToReset) resetMap(frame, frame.model.maps[index]);
  frame.mapsToReset.clear();
}

void remakeMazes(Frame& frame) {
  for (const Map& map : frame.model.maps) {
    if (map.maze) remake(frame, map);
  }
}

}  // namespace xge
