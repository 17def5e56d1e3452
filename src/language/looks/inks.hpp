#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Writes each `<inks>` into the bitmaps that it colours. The document has been through `lendSprites`.
void applyInks(Document& document, Reporter& reporter);

}  // namespace xge
