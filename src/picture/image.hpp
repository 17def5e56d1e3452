#pragma once

#include <cstdint>
#include <string_view>

#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

enum class Flip : std::uint8_t { asIs, horizontal, vertical };

/// Reads only the header of a PNG or JPEG, so limits can be checked first. Throws `Error` if it is neither.
PixelSize measureImage(std::string_view bytes);

/// Throws `Error` if the image is damaged.
Picture decodeImage(std::string_view bytes, Flip flip);

}  // namespace xge
