#pragma once

#include <string>
#include <vector>

#include "play/save/findings.hpp"
#include "play/save/names.hpp"
#include "play/save/snapshot.hpp"
#include "sim/world_view.hpp"

namespace xge::save {

/// Those that are in play or have changed.
std::vector<SavedMap> captureMaps(const WorldView& world);

/// In a world that has just started, brings just these maps into play, with their members, and sends the
/// objects that they place to their entrances.
void enterMaps(const WorldView& world, const std::vector<SavedMap>& maps);

/// Makes the maze, and empties each saved cell that still has the tile which it had.
void restoreTerrain(const WorldView& world, const SavedMap& saved, Names& names, Findings& unused);

/// Keeps each living member out of play while its map is, and otherwise in it unless it has a `<while>`.
void settleMembers(const WorldView& world);

/// Whether some map has a place for this named object.
bool hasEntrance(const Model& model, ObjectId id);

}  // namespace xge::save
