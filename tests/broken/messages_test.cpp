// Each game in games/ lies beside the text that loading it must report. To rewrite those texts, run this
// test with XGE_UPDATE_EXPECTED=1, and read the difference as the author of each game would.

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/files.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

TEST(BrokenGames, ReportTheExpectedTextUnderEveryParser) {
  const std::filesystem::path folder = XGE_SOURCE_DIR "/tests/broken/games";
  const bool update = std::getenv("XGE_UPDATE_EXPECTED") != nullptr;
  int games = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".xml") continue;
    ++games;
    const std::string name = entry.path().filename().string();
    const auto expected = std::filesystem::path(entry.path()).replace_extension(".txt");
    for (const std::string_view parser : xmlParserNames()) {
      SCOPED_TRACE(name + " under " + std::string(parser));
      const LoadResult result =
          loadGame(readFile(entry.path()), name, *folderAssets(folder), findXmlParser(parser).value());
      std::string text = textOf(result.diagnostics);
      if (name.starts_with("warnings-meaning-")) {
        EXPECT_EQ(text, "") << "loading must leave these to the review";
        if (result.game) text = textOf(result.game->review());
      }
      if (update && parser == xmlParserNames().front()) std::ofstream(expected, std::ios::binary) << text;
      EXPECT_EQ(text, readFile(expected));
      EXPECT_NE(text, "");
      EXPECT_EQ(result.game.has_value(), name.starts_with("warnings-"));
    }
  }
  EXPECT_GT(games, 0);
}

}  // namespace
}  // namespace xge::test
