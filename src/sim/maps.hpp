#pragma once

#include "sim/commands.hpp"

/// Maps coming into play and starting afresh, with the objects that they place.
namespace xge {

/// A map is in play while a state on the stack shows it and its `<while>` holds.
void judgeMaps(Frame& frame);

/// Whether the object is a member that a map has placed, and that map is out of play.
inline bool isAway(const WorldView& world, ObjectId id) {
  const Model& model = *world.model;
  return model.objects[id].isPlaced && !world.inPlay(model.maps[model.partOf(id).map].object);
}

/// A command whose object is a map or a tile.
void runOnTerrain(Frame& frame, const Command& command, ObjectId id);
/// Carries out the resets that had to wait for the end of the move.
void resetWaitingMaps(Frame& frame);
void remakeMazes(Frame& frame);

}  // namespace xge
