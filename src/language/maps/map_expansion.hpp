#pragma once

#include <memory>
#include <vector>

#include "language/maps/map_content.hpp"
#include "language/reporter.hpp"
#include "xge/assets.hpp"
#include "xge/xml_parser.hpp"

namespace xge {

/// Reads a game's maps, and writes into the document what they add, so that the rest of the compiler meets
/// only objects and groups:
///
/// - a `<map>` gets a position, a clear sprite of its size, and a `<legend>` of just its tiles;
/// - a group gets a `<member map="NUMBER" place="COLUMN,ROW">` for each of its places, and an object that has
///   no position its first;
/// - `<objects>` ends with a `<tile map="NUMBER">` for each class on each map, which are its stand-ins.
///
/// What is left in the contents' `entrances` is the places of named objects.
std::vector<MapContent> expandMaps(const std::shared_ptr<Document>& document, const AssetSource& assets,
                                   XmlParser parser, Reporter& reporter);

}  // namespace xge
