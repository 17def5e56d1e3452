#include "fuzz/fuzzer.hpp"

void xge::fuzz::take(std::string_view input) {
  static const auto assets = folderAssets(XGE_SOURCE_DIR "/games");
  const LoadResult loaded = loadGame(std::string(input), "game.xml", *assets, XmlParser::pugixml);
  if (loaded.game) favour(input);
  exercise(loaded);
}
