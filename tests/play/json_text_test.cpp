#include "play/json_text.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <random>

#include "base/files.hpp"
#include "xge/save.hpp"

namespace xge::test {
namespace {

template <typename Value>
std::string written(const Value& value) {
  std::string text;
  appendJson(text, value);
  return text;
}

TEST(JsonText, IsSpeltAsTheLibrarySpellsIt) {
  for (const double number : {0.0, -0.0, 3.0, 0.1, 1e15, 1e21, 1e-5, 5e-324, HUGE_VAL}) {
    EXPECT_EQ(written(number), nlohmann::json(number).dump());
  }
  std::mt19937_64 dice(1);
  for (int each = 0; each < 1000; ++each) {
    const auto number = std::bit_cast<double>(dice());
    EXPECT_EQ(written(number), nlohmann::json(number).dump());
  }
  for (int byte = 0; byte < 256; ++byte) {
    const std::string text = "a" + std::string(1, static_cast<char>(byte));
    EXPECT_EQ(written(text), jsonText(nlohmann::json(text)));
  }
}

TEST(JsonText, AGameWhoseFileNameIsNotUtf8LoadsItsSave) {
  const Game game =
      loadGame(readFile(XGE_SOURCE_DIR "/games/pong.xml"), "p\xF6ng.xml", *memoryAssets()).game.value();
  const World world = game.start(3);
  EXPECT_EQ(parseSave(game, saveText(world), "save.json").world.hash(), world.hash());
}

}  // namespace
}  // namespace xge::test
