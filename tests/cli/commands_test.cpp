#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/workspace.hpp"
#include "xge/game.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

class Commands : public Workspace {
public:
  Commands() { writeGame("walk.xml"); }
};

TEST_F(Commands, HelpAndVersionGoToStandardOutput) {
  const Outcome help = xge({"--help"});
  EXPECT_TRUE(ended(help, 0));
  for (const std::string command :
       {"check", "show", "sim", "test", "bench", "solve", "new", "list", "schema", "reference"}) {
    EXPECT_THAT(help.out, HasSubstr("\n  " + command + " "));
    EXPECT_THAT(xge({command, "-h"}).out, HasSubstr("Usage: xge " + command));
  }
  EXPECT_THAT(xge({"--version"}).out, testing::MatchesRegex("xge [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Commands, WrongUsageExitsWithTwo) {
  const std::string parsers = fmt::to_string(fmt::join(xmlParserNames(), ", "));
  const std::vector<std::pair<Words, std::string>> cases{
      {{"chekc", "walk"}, "no command or game is named 'chekc'; did you mean 'check'?"},
      {{"sim"}, "GAME is required"},
      {{"check"}, "GAME is required"},
      {{"solve", "walk"}, "give --goal, --explore, or --state with one of: 'walking', 'paused'"},
      {{"solve", "walk", "--state", "paused", "--explore"}, "only one of"},
      {{"solve", "walk", "--explore", "--seconds", "soon"}, "--seconds needs a number above 0"},
      {{"test"}, "is required"},
      {{"sim", "walk", "pong"}, "'pong' is one argument too many"},
      {{"sim", "walk", "--frmaes", "3"}, "no option is named '--frmaes'; did you mean '--frames'?"},
      {{"sim", "walk", "--frames"}, "--frames needs a value"},
      {{"sim", "walk", "--frames", "-1"}, "--frames needs a whole number"},
      {{"sim", "walk", "--seed", "18446744073709551616"}, "--seed needs a whole number"},
      {{"sim", "walk", "--seed", "1", "--seed", "1"}, "--seed can be given only once"},
      {{"sim", "walk", "--dump", "--dump"}, "--dump can be given only once"},
      {{"sim", "walk", "-x", "expat"}, "no XML library named 'expat'; it has: " + parsers},
      {{"bench", "walk", "--frames", "0"}, "at least 1"},
      {{"bench", "walk", "--worlds", "0"}, "--worlds must be from 1 to 1,000,000"},
      {{"bench", "walk", "--worlds", "1000001"}, "--worlds must be from 1 to 1,000,000"},
      {{"bench", "walk", "--worlds", "many"}, "--worlds needs a whole number"},
      {{"bench", "walk", "--worlds", "2", "--threads", "0"}, "--threads must be from 1 to 1,024"},
      {{"bench", "walk", "--threads", "2"}, "--threads needs --worlds"},
      {{"sim", "walk", "--dump=no"}, "--dump takes no value"},
      {{"walk", "pong"}, "'pong' is one argument too many"},
      {{"walk", "-gpong"}, "the game can be given only once"},
      {{"new", "a\nb"}, "'a\\nb' cannot be the name of a game"}};
  for (const auto& [words, message] : cases) {
    const Outcome outcome = xge(words);
    EXPECT_TRUE(ended(outcome, 2, message));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(Commands, AMisspeltGameGetsASuggestion) {
  EXPECT_TRUE(ended(xge({"sim", "wlak"}), 1, "no game is named 'wlak'; did you mean 'walk'?"));
  EXPECT_TRUE(ended(xge({"show", "pnog.xml"}), 1, "did you mean 'pong.xml'?"));
  EXPECT_TRUE(ended(xge({"show", "\x1b[2J"}), 1, "'\\x1b[2J'"));
}

TEST_F(Commands, GamesAreLookedForInTheOriginalsOrder) {
  const auto foundOurs = [&](const std::string& name) {
    return xge({"show", name}).out.find("veil") != std::string::npos;
  };
  EXPECT_TRUE(ended(xge({"show", "pong"}), 0));
  writeGame("games/pong.xml");
  EXPECT_FALSE(foundOurs("pong"));
  fs::create_directory(folder / "assets");
  EXPECT_TRUE(foundOurs("pong"));
  write("pong.xml", "<game />");
  EXPECT_TRUE(ended(xge({"show", "pong"}), 1, "pong.xml:1:"));
  EXPECT_TRUE(foundOurs("games/pong"));
  EXPECT_TRUE(ended(xge({"show", "gone/walk.xml"}), 0, "there is no 'gone/walk.xml', so walk.xml is used"));
}

TEST_F(Commands, OnlyCheckWarnsOfWhatHasNoEffect) {
  EXPECT_TRUE(ended(xge({"check", "walk"}), 0, "warning: nothing leaves the state 'paused'"));
  EXPECT_THAT(xge({"check", "walk", "--json"}).out, HasSubstr("the variable 'luck' is never used"));
  EXPECT_EQ(xge({"show", "walk"}).err, "");
}

TEST_F(Commands, CheckPrintsProblemsAndNothingElse) {
  ASSERT_TRUE(ended(xge({"new", "mine"}), 0));
  std::string parser(xmlParserNames().back());
  parser.front() -= 'a' - 'A';
  const Outcome good = xge({"check", "mine", "-x" + parser});
  EXPECT_TRUE(ended(good, 0));
  EXPECT_EQ(good.out + good.err, "");
  EXPECT_EQ(xge({"check", "mine", "--json"}).out, "[]\n");

  writeGame("warns.xml", "color.red", "color.rde");
  EXPECT_TRUE(ended(xge({"check", "warns"}), 0, "warning: "));

  writeGame("bad.xml", "\"paused\"", "\"pasued\"");
  const Outcome bad = xge({"check", "missing", "bad", "walk"});
  EXPECT_TRUE(ended(bad, 1, "bad.xml:39:"));
  EXPECT_THAT(bad.err, HasSubstr("no game is named 'missing'"));
  EXPECT_EQ(bad.out, "");

  const Outcome json = xge({"check", "--json", "bad"});
  EXPECT_EQ(json.status, 1);
  EXPECT_EQ(json.err, "");
  EXPECT_THAT(json.out,
              testing::ContainsRegex(R"("file": "bad.xml",\s*"line": 39,\s*"column": [0-9]+,\s*)"
                                     R"("severity": "error",\s*"message": "no state is named 'pasued')"));
}

TEST_F(Commands, SimPlaysTheScriptAndThenTheFrames) {
  write("go.play", "seed 5\nwait 2\nhold d");
  const Outcome outcome = xge({"sim", "walk", "--play", "go.play", "--frames", "010", "--dump"});
  EXPECT_TRUE(ended(outcome, 0));
  EXPECT_THAT(outcome.out, StartsWith(R"({"frame":12,"state":"walking","stack":["walking"],"hash":")"));
  EXPECT_THAT(outcome.out, HasSubstr(R"({"name":"box","class":"","x":40,"y":0,"vx":4,)"));
  EXPECT_THAT(xge({"sim", "walk"}).out, StartsWith("frame 0, state walking, hash "));
}

TEST_F(Commands, SimsSeedIsTheOptionsOrTheScriptsOrZero) {
  write("seed.play", "seed 5");
  const std::string zero = xge({"sim", "walk", "--seed", "0"}).out;
  EXPECT_EQ(xge({"sim", "walk"}).out, zero);
  EXPECT_EQ(xge({"sim", "walk", "--play", "seed.play", "--seed", "0"}).out, zero);
  EXPECT_NE(xge({"sim", "walk", "--play", "seed.play"}).out, zero);
}

TEST_F(Commands, SimStillDumpsAfterAFailedExpectationButNotAfterAWrongScript) {
  write("fails.play", "tap d\nexpect box.x == 5\n");
  const Outcome failed = xge({"sim", "walk", "--play", "fails.play", "--dump"});
  EXPECT_EQ(failed.status, 1);
  EXPECT_EQ(failed.err,
            "fails.play:2:8: error: at frame 1, expected 'box.x == 5', but box.x is 4\n"
            "    2 | expect box.x == 5\n"
            "      |        ^\n");
  EXPECT_THAT(failed.out, StartsWith("{\"frame\":1,"));

  write("wrong.play", "wait 99999999999999\nexpect bocks.x\n");
  const Outcome wrong = xge({"sim", "walk", "--play", "wrong.play", "--dump"});
  EXPECT_TRUE(ended(wrong, 1, "wrong.play:2:8: error: "));
  EXPECT_EQ(wrong.out, "");
  EXPECT_TRUE(ended(xge({"sim", "walk", "--play", "none.play"}), 1, "cannot read 'none.play'"));
}

TEST_F(Commands, AFaultInPlayIsAWarningOnStandardError) {
  writeGame("divides.xml", ">speed</move>", ">1 / (speed - 4)</move>");
  write("go.play", "hold d\nwait 3");
  EXPECT_TRUE(ended(xge({"sim", "divides", "--play", "go.play"}), 0, "divides.xml:15:"));
}

TEST_F(Commands, AHaltEndsPlayAndExitsWithOne) {
  writeHaltingGame("halt.xml");
  EXPECT_TRUE(ended(xge({"sim", "halt", "--frames", "99999999999999"}), 1, "the game halted"));
  EXPECT_TRUE(ended(xge({"bench", "halt"}), 1, "the game halted"));
  EXPECT_TRUE(ended(xge({"bench", "halt", "--worlds", "2"}), 1, "the game halted"));
  EXPECT_TRUE(ended(xge({"bench", "halt", "--worlds", "1000000"}), 1, "past the limit of 8,192 MiB"));
}

TEST_F(Commands, SimWritesPicturesAndRefusesBadPathsBeforePlaying) {
  EXPECT_TRUE(ended(xge({"sim", "walk", "--screenshot", "a.png", "--gif", "a.gif"}), 0));
  EXPECT_THAT(read("a.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(read("a.gif"), StartsWith("GIF89a"));
  for (const std::string option : {"--screenshot", "--gif"}) {
    EXPECT_TRUE(
        ended(xge({"sim", "walk", "--frames", "99999999999999", option, "no/a"}), 1, "cannot write 'no/a'"));
    EXPECT_TRUE(ended(xge({"sim", "walk", option, "./walk.xml"}), 1, "'walk.xml' would be overwritten"));
  }
}

TEST_F(Commands, AnOutputNeverReplacesAFileThatTheGameReads) {
  ASSERT_TRUE(ended(xge({"sim", "walk", "--screenshot", "hero.png"}), 0));
  write("hero.xml", R"(<game><window><width>9</width><height>9</height><background>color.black</background>
    <fullscreen>0</fullscreen><framerate>60</framerate></window><objects><object name="a">
    <sprite><image><path>hero.png</path></image></sprite><position><x>0</x><y>0</y></position></object></objects>
    <states><state name="s"><shows><show object="a" /></shows></state></states></game>)");
  const std::string picture = read("hero.png");
  for (const std::string option : {"--screenshot", "--gif", "--wav", "--save"}) {
    EXPECT_TRUE(ended(xge({"sim", "hero", option, "hero.png"}), 1, "would be overwritten"));
  }
  EXPECT_EQ(read("hero.png"), picture);
}

TEST_F(Commands, AFullDiskIsNoticed) {
  EXPECT_TRUE(ended(run({"sh", "-c", "\"$0\" sim walk --dump >/dev/full", XGE_PROGRAM}, folder.path()), 1,
                    "could not be written"));
}

TEST_F(Commands, TestRunsEveryScriptOfAGameAndOnlyThose) {
  EXPECT_TRUE(ended(xge({"test", "walk"}), 1, "'walk.xml' has no play scripts"));
  write("walk.play", "tap d\nexpect box.x == 4");
  write("walk.pause.play", "tap p\nwait 1\nexpect state paused\nexpect box.x == 0");
  write("walker.play", "expect 0");
  writeGame("walk.two.xml");
  write("walk.two.play", "expect 0");
  const Outcome passing = xge({"test", "walk"});
  EXPECT_TRUE(ended(passing, 0));
  EXPECT_EQ(passing.out,
            "ok      walk.pause.play (2 expectations, 2 frames)\nok      walk.play (1 expectation, 1 frame)\n"
            "2 passed, 0 failed\n");

  const Outcome mixed = xge({"test", "walker.play", "walk.two.play", "walk.pause.play"});
  EXPECT_TRUE(ended(mixed, 1, "there is no 'walker.xml' beside 'walker.play'"));
  EXPECT_THAT(mixed.out, HasSubstr("1 passed, 2 failed\n"));
}

TEST_F(Commands, BenchReportsTheFramesAskedFor) {
  const Outcome json = xge({"bench", "walk", "--frames", "1001", "--json"});
  EXPECT_TRUE(ended(json, 0));
  for (const char* field :
       {"\"frames\": 1001,", "\"state\": \"walking\"", "\"share_in_play\": 1,", "\"touches\"",
        "\"frames_per_second\"", "\"copies_per_second\"", "\"state_bytes\"", "\"episodes\""}) {
    EXPECT_THAT(json.out, HasSubstr(field));
  }
  EXPECT_THAT(xge({"bench", "walk"}).out, HasSubstr("(100.0% in play)"));
}

TEST_F(Commands, BenchPlaysABatchOnlyWhenAsked) {
  const Outcome json =
      xge({"bench", "walk", "--worlds", "30", "--threads", "1", "--frames", "101", "--json"});
  EXPECT_TRUE(ended(json, 0));
  for (const char* field : {"\"worlds\": 30,", "\"threads\": 1", "\"frames\": 3030,", "\"episodes\": 30,",
                            "\"share_in_play\": 1,"}) {
    EXPECT_THAT(json.out, HasSubstr(field));
  }
  const Outcome text = xge({"bench", "walk", "--worlds", "1000", "--threads", "1024", "--frames", "5"});
  EXPECT_THAT(text.out, HasSubstr("worlds           1,000 on "));
  EXPECT_EQ(text.err, "");
  EXPECT_THAT(xge({"bench", "walk", "--frames", "5"}).out, testing::StartsWith("frames a second"));
  EXPECT_THAT(xge({"bench", "walk", "--frames", "5", "--json"}).out, testing::Not(HasSubstr("worlds")));
}

TEST_F(Commands, SolveWritesAScriptThatTestConfirmsWhereverItIs) {
  write("far/away.txt", "");
  for (const std::string script : {"walk.edge.play", "far/answer.play"}) {
    EXPECT_TRUE(ended(xge({"solve", "walk", "--goal", "box.x == 300", "--seed", "5", "-o", script}), 0));
    EXPECT_THAT(read(script),
                StartsWith(script.starts_with("far") ? "game ../walk.xml\nseed 5\n" : "seed 5\n"));
    EXPECT_THAT(xge({"test", script}).out, HasSubstr("(1 expectation, "));
    EXPECT_TRUE(ended(xge({"test", script}), 0));
  }
  write("walk.printed.play", xge({"solve", "walk", "--state", "paused"}).out);
  EXPECT_THAT(read("walk.printed.play"), HasSubstr("expect state paused"));
  EXPECT_TRUE(ended(xge({"test", "walk.printed.play"}), 0));
}

TEST_F(Commands, SolveThatFindsNothingClaimsNothingAndWritesNothing) {
  write("old.play", "wait 1");
  EXPECT_TRUE(ended(xge({"solve", "walk", "--goal", "box.y over 0", "--seconds", "0.1", "-o", "old.play"}), 1,
                    "there may still be one"));
  EXPECT_EQ(read("old.play"), "wait 1");
}

TEST_F(Commands, ExploreSavesAScriptForAFault) {
  writeGame("odd.xml", "speed</move>", "speed / box.x</move>");
  const Outcome outcome = xge({"solve", "odd", "--explore", "--seconds", "2", "-o", "odd.fault.play"});
  EXPECT_TRUE(ended(outcome, 1));
  EXPECT_THAT(outcome.out, HasSubstr("odd.fault.play shows it"));
  EXPECT_TRUE(ended(xge({"test", "odd.fault.play"}), 0, "infinite or undefined"));
}

TEST_F(Commands, NewWritesAGameThatPassesItsOwnTest) {
  for (const std::string name : {"mine", "Tom & \"Jerry's\" <{0}> -- caf\xC3\xA9", "v1.2"}) {
    EXPECT_TRUE(ended(xge({"new", name}), 0));
    const Outcome tested = xge({"test", name});
    EXPECT_TRUE(ended(tested, 0));
    EXPECT_EQ(tested.err, "");
    EXPECT_EQ(loadGame(folder / (name + ".xml")).game.value().window().title, name);
  }
}

TEST_F(Commands, NewNeverOverwrites) {
  EXPECT_TRUE(ended(xge({"new", "walk.xml"}), 1, "'walk.xml' is there already"));
  EXPECT_FALSE(fs::exists(folder / "walk.play"));
  write("kept.play", "mine");
  EXPECT_TRUE(ended(xge({"new", "kept"}), 1, "'kept.play' is there already"));
  EXPECT_EQ(read("kept.play"), "mine");
  EXPECT_FALSE(fs::exists(folder / "kept.xml"));
}

TEST_F(Commands, SchemaAndReferencePrintTheLanguage) {
  EXPECT_EQ(xge({"schema"}).out, languageSchema());
  EXPECT_EQ(xge({"reference"}).out, languageReference());
}

}  // namespace
}  // namespace xge::test
