// What the shells and `man` are told.

#include "cli/workspace.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Completion : public Workspace {
public:
  std::string after(const std::string& line) const { return xge({"complete", "--", line}).out; }

  std::string inBash(const std::string& line) const {
    const std::filesystem::path program = XGE_PROGRAM;
    const char* const script = R"(PATH=$0:$PATH; compopt() { :; }; . "$1"; COMP_LINE=$2 COMP_POINT=${#2}
      _xge xge "${2##* }"; printf '%s|' "${COMPREPLY[@]}")";
    const char* const completion = XGE_SOURCE_DIR "/packaging/xge.bash";
    return run({"bash", "-c", script, program.parent_path(), completion, line}, folder.path()).out;
  }
};

TEST_F(Completion, OffersCommandsGamesOptionsAndBackends) {
  EXPECT_EQ(after("xge so"), "solve\nsokoban\n:files\n");
  EXPECT_EQ(after("xge sim so"), "sokoban\n:files\n");
  EXPECT_EQ(after("xge sim pong --s"), "--seed\n--save\n--screenshot\n");
  EXPECT_EQ(after("xge pong --wa"), "--watch\n");
  EXPECT_EQ(after("xge pong -a n"), "none\n");
  EXPECT_EQ(after("xge sim pong --gif "), ":files\n");
  EXPECT_EQ(after("xge sim pong --frames "), "");
  EXPECT_EQ(after("xge sim my\\ "), ":files\n");
  EXPECT_EQ(after("xge list "), "");
  EXPECT_EQ(after("xgegui so"), "sokoban\n:files\n");
  EXPECT_THAT(after(""), HasSubstr("check\n"));
}

TEST_F(Completion, BashAddsFilesAndRunsNoneOfTheirNames) {
  write("so $(touch ran).xml", "");
  EXPECT_EQ(inBash("xge check so"), "sokoban|so $(touch ran).xml|");
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST_F(Completion, TheManPageHasEachCommandWithItsOptions) {
  const std::string page = xge({"manpage"}).out;
  EXPECT_THAT(page, HasSubstr(".SS xge \\&check GAME...\n"));
  EXPECT_THAT(page, HasSubstr(".SS xge \\&play [GAME]\n"));
  EXPECT_THAT(page, HasSubstr("\\fB\\&\\-o, \\-\\-output\\fR \\fI\\&F.play\\fR\n"));
  EXPECT_THAT(page, Not(HasSubstr("--")));
}

}  // namespace
}  // namespace xge::test
