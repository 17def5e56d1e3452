#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "language/reporter.hpp"
#include "xge/assets.hpp"
#include "xml/document.hpp"

namespace xge {

constexpr std::size_t mostIncludes = 256;

/// Reads the parts that a game includes, checks the structure of every file, and appends each part's lists to
/// the game's. The files share one range of offsets, so later passes need not know that there are several.
///
/// Gives the parts' paths from the game's folder. Gives nothing if some of the game could not be read, as
/// going on would report every use of the names that are in it.
std::optional<std::vector<std::string>> assembleGame(Document& document, const AssetSource& assets,
                                                     XmlParser parser, Reporter& reporter);

}  // namespace xge
