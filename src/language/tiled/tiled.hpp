#pragma once

#include <optional>

#include "language/maps/map_content.hpp"
#include "language/reporter.hpp"
#include "xge/assets.hpp"
#include "xge/xml_parser.hpp"

namespace xge {

/// Reads the `.tmx` file that a `<tiled>` element names. Gives nothing if it has reported an error.
/// An animation's durations are fitted to whole frames of the game.
std::optional<MapContent> readTiled(const Element& tiled, const AssetSource& assets, XmlParser parser,
                                    Reporter& reporter, double framesPerSecond);

}  // namespace xge
