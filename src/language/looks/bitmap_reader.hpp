#pragma once

#include <optional>

#include "language/reporter.hpp"
#include "picture/drawing.hpp"

namespace xge {

/// The rows and inks of a `<bitmap>` whose `*` has that colour. Gives nothing, after reporting it, if a row
/// is wrong.
std::optional<Bitmap> readBitmap(const Element& element, Color starColor, Reporter& reporter);

}  // namespace xge
