#pragma once

#include "xge/environments.hpp"

namespace xge {

/// Plays the recording again, to write it down. Throws `Error` if it is lost, or leads elsewhere.
Script scriptLeadingTo(const Game& game, const World& world, const Recording& recording);

}  // namespace xge
