#pragma once

#include <string_view>

#include "picture/mask.hpp"
#include "picture/reshape.hpp"
#include "xge/draw.hpp"

namespace xge {

/// Reads only the header of a PNG or JPEG, so limits can be checked first. Throws `Error` if it is neither.
PixelSize measureImage(std::string_view bytes);

/// Throws `Error` if the image is damaged.
Picture decodeImage(std::string_view bytes, Flip flip);

}  // namespace xge
