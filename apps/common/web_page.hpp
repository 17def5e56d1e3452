#pragma once

#include "xge/bundle.hpp"

namespace xge {

/// The web runtime, which is a page that lacks only its game, with that put in. Throws `Error` if the runtime
/// is not of this version, or the game is too large.
std::string webPageOf(std::string_view runtime, const Game& game, const Bundle& bundle);

}  // namespace xge
