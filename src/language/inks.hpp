#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Writes each `<inks>` into the bitmaps that it colours. A member or a mode that has inks but no sprites
/// gets copies of its owner's.
void applyInks(Document& document, Reporter& reporter);

}  // namespace xge
