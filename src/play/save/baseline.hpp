#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "play/save/snapshot.hpp"
#include "sim/world_view.hpp"

/// What follows from the rest of a world. Saving and loading both work it out in the same way, so a save
/// holds only where the world departs from it, and an edit to a mode or a text takes effect.
namespace xge::save {

using ModeChanges = std::vector<std::pair<ObjectId, std::uint32_t>>;

/// The world as it started, but with those maps in play.
World startOf(const World& world, const std::vector<SavedMap>& maps = {});

/// Puts objects of a world that has just started in modes, with the looks and forces of those.
void enterModes(const WorldView& world, ModeChanges changes);

/// Whether the object is a live text, or is placed by the size of one.
bool followsText(const WorldView& world, ObjectId id);

/// Puts those objects back as they started, then works out the texts and places them.
void layOutTextsAfresh(const WorldView& world);

}  // namespace xge::save
