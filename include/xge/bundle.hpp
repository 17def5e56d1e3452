// A game with all its files, to send elsewhere.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "xge/game.hpp"

namespace xge {

/// A game's text and all that it reads, for a machine that lacks its files. `memoryAssets` takes the assets.
struct Bundle {
  std::string fileName;  ///< Without its folder.
  std::string text;
  std::map<std::string, std::string> assets;
};

/// `loadGame`, which also puts what it reads in `bundle`.
LoadResult loadAndBundle(const std::filesystem::path& file, Bundle& bundle,
                         XmlParser parser = defaultXmlParser());
/// The same for a game that is already in memory.
LoadResult loadAndBundle(std::string bytes, std::string fileName, const AssetSource& assets, Bundle& bundle,
                         XmlParser parser = defaultXmlParser());

}  // namespace xge
