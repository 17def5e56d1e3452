#include "cli/workspace.hpp"

namespace xge::test {
namespace {

class Saves : public Workspace {
public:
  Saves() {
    writeGame("walk.xml");
    write("go.play", "seed 7\nhold d\nwait 5\nrelease d\n");
    EXPECT_TRUE(ended(xge({"sim", "walk", "--play", "go.play", "--save", "s.json"}), 0));
  }
};

TEST_F(Saves, ARunInPiecesEndsAsTheWholeRunDoes) {
  EXPECT_TRUE(ended(xge({"sim", "walk", "--load", "s.json", "--frames", "4", "--save", "s.json"}), 0));
  const Outcome pieces = xge({"sim", "walk", "--load", "s.json", "--frames", "6"});
  EXPECT_THAT(pieces.out, testing::StartsWith("frame 15, "));
  EXPECT_EQ(pieces.out, xge({"sim", "walk", "--play", "go.play", "--frames", "10"}).out);
}

TEST_F(Saves, AScriptPlaysOnFromTheSaveUnderItsSeed) {
  write("more.play", "seed 8\nexpect box.x == 20\ntap d\nexpect box.x == 24\n");
  EXPECT_TRUE(
      ended(xge({"sim", "walk", "--load", "s.json", "--play", "more.play"}), 0, "the save's seed, 7,"));
  EXPECT_TRUE(ended(xge({"sim", "walk", "--load", "s.json", "--seed", "7"}), 2, "--seed cannot go with"));
  EXPECT_TRUE(ended(xge({"walk", "--load", "s.json", "--record", "r.play"}), 2, "--record cannot go with"));
}

TEST_F(Saves, NoInputIsOverwritten) {
  for (const char* input : {"./walk.xml", "go.play"}) {
    EXPECT_TRUE(ended(xge({"sim", "walk", "--play", "go.play", "--save", input}), 1, "would be overwritten"));
  }
  EXPECT_TRUE(ended(xge({"sim", "walk", "--load", "s.json", "--gif", "s.json"}), 1, "would be overwritten"));
  EXPECT_TRUE(ended(xge({"sim", "walk", "--save", "new", "--gif", "./new"}), 2, "two outputs"));
}

TEST_F(Saves, ARefusalOrAHaltLeavesTheSaveAsItWas) {
  const std::string before = read("s.json");
  writeGame("walk.xml", "\"walking\"", "\"walkin\"");
  EXPECT_TRUE(
      ended(xge({"sim", "walk", "--load", "s.json", "--save", "s.json"}), 1, "did you mean 'walkin'?"));
  writeHaltingGame("walk.xml");
  EXPECT_TRUE(ended(xge({"sim", "walk", "--frames", "1", "--save", "s.json"}), 1,
                    "cannot save: the world has halted"));
  EXPECT_EQ(read("s.json"), before);
}

}  // namespace
}  // namespace xge::test
