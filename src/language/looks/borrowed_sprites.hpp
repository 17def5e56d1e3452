#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Copies an owner's sprites into each mode whose `<animation>` picks among them, and into each member or
/// mode that has `<inks>` but no sprites. The owner gives up the sprites that only its modes show.
void lendSprites(Document& document, Reporter& reporter);

}  // namespace xge
