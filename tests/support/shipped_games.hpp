#pragma once

#include <filesystem>
#include <vector>

namespace xge::test {

/// With the base versions. The other folders hold the games' parts and assets.
inline std::vector<std::filesystem::path> everyShippedGame() {
  std::vector<std::filesystem::path> games;
  for (const char* folder : {XGE_SOURCE_DIR "/games", XGE_SOURCE_DIR "/games/base"}) {
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
      if (file.extension() == ".xml") games.push_back(file);
    }
  }
  return games;
}

}  // namespace xge::test
