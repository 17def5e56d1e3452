#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "xge/draw.hpp"

namespace xge {

/// The coverage of the glyphs that have been drawn, by glyph and size.
using GlyphStore = std::map<std::pair<int, int>, std::vector<std::uint8_t>>;

/// `drawText` for one of many texts, which then rasterise each glyph once between them.
Picture drawText(std::string_view text, int size, Color color, GlyphStore& glyphs);

}  // namespace xge
