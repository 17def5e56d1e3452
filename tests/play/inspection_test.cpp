#include <nlohmann/json.hpp>
#include <sstream>

#include "play/saved_games.hpp"
#include "xge/json.hpp"

namespace xge::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

Json dumpOf(const Game& game, const std::string& script) {
  std::ostringstream text;
  writeJson(text, game, after(game, script));
  return Json::parse(text.str());
}

TEST(Dump, GivesTheCameraAndWhatIsLeftOfEachMap) {
  const Json dump = dumpOf(cellar(), "tap right\nwait 80");
  EXPECT_EQ(dump["camera"], Json::parse(R"({"x": 100, "y": 0})"));
  EXPECT_EQ(dump["maps"][0], Json::parse(R"({"name": "cellar", "columns": 10, "rows": 5, "alive": true,
      "remaining": {"wall": 32, "coin": 2, "nettle": 3}, "emptied": [[3, 2, 1], [4, 2, 1], [5, 2, 1]]})"));
  EXPECT_EQ(dump["maps"][1]["alive"], false);
}

TEST(Dump, HasNeitherForAGameOfOneScreen) {
  const Json dump = dumpOf(fair(), "wait 1");
  EXPECT_FALSE(dump.contains("camera") || dump.contains("maps"));
}

TEST(Description, TellsOfTheWorldAndItsMapsButNotOfStandIns) {
  const std::string text = cellar({{"<world>", "<world wrap='vertical'>"},
                                   {"<y>153</y></position>", "<y>153</y></position><mass>1 + 2</mass>"}})
                               .describe(0);
  for (const char* part :
       {"\nworld: 200 by 160, wraps vertical\n",
        "\nmap cellar\n  10 by 5 cells of 20 by 20 at (0, 0)\n  tiles: 32 wall, 5 coin, 3 nettle\n",
        "\n  places hero at (20, 20)\n  places 2 of rats\n  places 1 of bats\n  while level == 1\n",
        "\nmap hedge\n  a maze of 19 by 5 cells of 10 by 10 at (0, 100)\n  tiles: 60 bush, 35 grass\n",
        "\n  mass 3\n", "\n  scroll 0\n", "\n  cell 20\n",
        "\n  follow relative=true: speed 0.3; point x 0 y 5;", "\n  camera follow=hero\n",
        "\n  rats.3, on attic: circle"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(text, testing::Not(HasSubstr("cellar.wall")));
}

}  // namespace
}  // namespace xge::test
