#pragma once

#include "language/cast.hpp"
#include "play/save/snapshot.hpp"

namespace xge::save {

Identity identityOf(const Cast& cast);

/// True if two of the three signs agree.
bool isSameGame(const Identity& saved, const Cast& cast);

}  // namespace xge::save
