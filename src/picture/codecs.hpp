#pragma once

#include <string_view>

#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

// Each throws `Error` if the bytes are damaged, and prints nothing.

PixelSize measurePng(std::string_view bytes);
Picture decodePng(std::string_view bytes);

PixelSize measureJpeg(std::string_view bytes);
Picture decodeJpeg(std::string_view bytes);

}  // namespace xge
