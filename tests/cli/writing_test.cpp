// No trouble in writing loses what was there before.

#include <csignal>

#include "cli/workspace.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;

class Writing : public Workspace {
public:
  Writing() {
    writeGame("walk.xml");
    write("out/earlier", "what was there");
  }

  std::ptrdiff_t filesInOut() const { return std::distance(fs::directory_iterator(folder / "out"), {}); }

  Outcome stopWhileWriting(int signal) const {
    Process process({XGE_PROGRAM, "sim", "walk", "--frames", "1000000", "--wav", "out/earlier"},
                    folder.path());
    EXPECT_TRUE(eventually([&] {
      std::error_code gone;
      return std::ranges::any_of(
          fs::directory_iterator(folder / "out"),
          [&](const fs::directory_entry& file) { return file.file_size(gone) > 1000 && !gone; });
    }));
    process.signal(signal);
    return process.wait();
  }
};

TEST_F(Writing, AFullDiskLeavesTheEarlierFileAndNoOther) {
  for (const char* command : {"sim walk --save", "sim walk --screenshot", "sim walk --frames 9 --gif",
                              "sim walk --frames 9 --wav", "solve walk --state paused -o"}) {
    // The limit on files would stop the messages too, but for the pipe.
    const std::string script =
        std::string("(ulimit -f 0; \"$0\" ") + command + " out/earlier; echo $?) 2>&1 | cat";
    const Outcome outcome = run({"sh", "-c", script, XGE_PROGRAM}, folder.path());
    EXPECT_THAT(outcome.out, testing::HasSubstr("cannot write 'out/earlier': File too large\n")) << command;
    EXPECT_THAT(outcome.out, testing::EndsWith("\n1\n")) << command;
    EXPECT_EQ(read("out/earlier"), "what was there") << command;
    EXPECT_EQ(filesInOut(), 1) << command;
  }
}

TEST_F(Writing, AKillInTheMiddleLeavesTheEarlierFile) {
  EXPECT_EQ(stopWhileWriting(SIGKILL).status, 128 + SIGKILL);
  EXPECT_EQ(read("out/earlier"), "what was there");
}

TEST_F(Writing, AnInterruptionLeavesNoOtherEither) {
  EXPECT_TRUE(ended(stopWhileWriting(SIGTERM), 1, "interrupted"));
  EXPECT_EQ(read("out/earlier"), "what was there");
  EXPECT_EQ(filesInOut(), 1);
}

TEST_F(Writing, TwoOutputsCannotShareAFile) {
  EXPECT_TRUE(ended(xge({"sim", "walk", "--gif", "z", "--wav", "./z"}), 2, "'./z' is named for two outputs"));
}

TEST_F(Writing, AGamesNameAddsNoLinesToItsScript) {
  for (const std::string name : {"two\nlines.xml", "caf\xE9.xml"}) {
    writeGame(name);
    EXPECT_TRUE(ended(xge({"solve", name, "--state", "paused", "-o", "out/found.play"}), 0));
    EXPECT_TRUE(ended(xge({"sim", name, "--play", "out/found.play"}), 0));
  }
}

TEST_F(Writing, TheSolversScriptPassesWhateverAStateIsCalled) {
  writeGame("walk.xml", "push state=\"paused\"", "push state='level #2'");
  std::string game = read("walk.xml");
  write("walk.xml", game.replace(game.find("paused"), 6, "level #2"));
  EXPECT_TRUE(ended(xge({"solve", "walk", "--state", "level #2", "-o", "walk.play"}), 0));
  EXPECT_TRUE(ended(xge({"test", "walk"}), 0));
}

}  // namespace
}  // namespace xge::test
