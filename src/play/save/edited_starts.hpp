#pragma once

#include "play/save/snapshot.hpp"
#include "sim/world_view.hpp"

namespace xge::save {

/// Takes out of the snapshot each value whose start an edit has changed, so that the new start shows through.
/// `before` and `after` are the two games as the snapshot's seed starts them, with its maps in play.
void yieldToEditedStarts(Snapshot& snapshot, const WorldView& before, const WorldView& after);

}  // namespace xge::save
