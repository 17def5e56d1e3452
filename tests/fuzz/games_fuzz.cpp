#include "fuzz/fuzzer.hpp"

void xge::fuzz::take(std::string_view input) {
  static const auto assets = folderAssets(XGE_SOURCE_DIR "/games");
  exercise(loadGame(std::string(input), "game.xml", *assets, XmlParser::pugixml));
}
