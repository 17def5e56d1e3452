#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Writes out in full each element that is `like` others, its models, and then removes the traits, so that no
/// later pass knows of either. The document has been through `checkStructure`. A copied element keeps the
/// offset at which it is written. Past a limit, it reports that and empties the game.
void applyLikeness(Document& document, Reporter& reporter);

}  // namespace xge
