#pragma once

#include "language/maps/map_content.hpp"
#include "language/tiled/layer_style.hpp"
#include "language/tiled/objects.hpp"
#include "language/tiled/tag_writer.hpp"
#include "language/tiled/tile_sets.hpp"

namespace xge::tmx {

bool showsTile(const Object& object);

MapContent::Entrance entranceOf(const Object& object, const LayerStyle& style, TileSets& sets,
                                TagWriter& writer);

}  // namespace xge::tmx
