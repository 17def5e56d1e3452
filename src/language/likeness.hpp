#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Writes out in full each object, group and state that is `like` another, its model, so that no later pass
/// knows of `like`. The document has been through `checkStructure`. A copied element keeps the offset at
/// which it is written. Past a limit, it reports that and empties the game.
void applyLikeness(Document& document, Reporter& reporter);

}  // namespace xge
