#include <fmt/format.h>
#include <gmock/gmock.h>

#include <clocale>
#include <cstdlib>
#include <sstream>

#include "base/scratch_folder.hpp"
#include "play/expression_parts.hpp"
#include "play/small_games.hpp"
#include "xge/json.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> summaries(const std::vector<Diagnostic>& problems) {
  std::vector<std::string> lines;
  lines.reserve(problems.size());
  for (const Diagnostic& problem : problems) {
    lines.push_back(fmt::format("{}:{} {}", problem.line, problem.column, problem.message));
  }
  return lines;
}

std::vector<std::string> refusalsOf(const std::string& script) {
  try {
    played(script);
  } catch (const Error& error) {
    return summaries(error.diagnostics());
  }
  return {};
}

std::vector<std::string> failuresOf(const std::string& script) {
  return summaries(played(script).takeProblems());
}

std::string rewritten(const std::string& text) {
  const Script script = parseScript(text, "test.play");
  EXPECT_THAT(summaries(script.problems), IsEmpty());
  return toText(script);
}

std::string dumpOf(const Playthrough& playthrough) {
  std::ostringstream out;
  writeJson(out, playthrough.game(), playthrough.world());
  return out.str();
}

TEST(Script, EveryKindOfLineReadsBackAsWritten) {
  const std::string text =
      "seed 18446744073709551615\nhold ;\nwait 3\nrelease \\\ntap f12\nset a.b -0.1\nexpect a < 2\n"
      "expect state game over\nexpect hash 00000000000000ff\n";
  EXPECT_EQ(rewritten(text), text);
  EXPECT_EQ(parseScript(text, "").frames(), 4U);
}

TEST(Script, TakesWhatEditorsSave) {
  const std::string plain = "tap space\nwait 2\n";
  EXPECT_EQ(rewritten("\xEF\xBB\xBFtap space\r\nwait 2\r\n"), plain);
  EXPECT_EQ(rewritten("tap space\rwait 2"), plain);
  EXPECT_EQ(rewritten("# caf\xC3\xA9\n\n \tTAP\t Space  # go\nWait 2#no space\n  "), plain);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : plain) utf16 += {letter, '\0'};
  EXPECT_EQ(rewritten(utf16), plain);
  EXPECT_EQ(rewritten("set a +1e3"), "set a 1000\n");
  EXPECT_EQ(rewritten(""), "");
}

TEST(Script, AnEmptyNameIsWrittenInQuotes) {
  EXPECT_EQ(toText(parseScript("set \"\"2", "a.play")), "set \"\" 2\n");
}

TEST(Script, AllProblemsComeAtOnceInFileOrder) {
  EXPECT_THAT(
      refusalsOf("hodl d\nexpect state wlaking\ntap spcae\nwait -1\nset walker.feul 1\nexpect sped > 1\n"
                 "set speed 1,5\nhold a d\nexpect hash xyz\nseed 3\nrelease\n"),
      ElementsAre("1:1 no instruction is named 'hodl'; did you mean 'hold'?",
                  "2:14 no state is named 'wlaking'; did you mean 'walking'?",
                  "3:5 no key is named 'spcae'; did you mean 'space'?",
                  "4:6 'wait' needs a whole number of frames, as in 'wait 60', not '-1'",
                  testing::MatchesRegex("5:5 .*did you mean 'walker.fuel'\\?"),
                  testing::MatchesRegex("6:8 .*did you mean 'speed'\\?"),
                  "7:11 'set' needs a variable and a number, as in 'set ship.fuel 2.5', not '1,5'; decimals "
                  "take a point, not a comma, as in 1.5",
                  HasSubstr("8:8 'd' is left over"),
                  "9:13 'expect hash' needs up to 16 hexadecimal digits, not 'xyz'",
                  "10:1 'seed' must come before the first 'wait' or 'tap'",
                  "11:8 'release' needs a key, as in 'release space'"));
}

TEST(Script, TakesButtonsAndThePointer) {
  EXPECT_EQ(rewritten("POINT  +3\t-4.50 # there\ntap Mouse.Left\nhold pad4.rt"),
            "point 3 -4.5\ntap mouse.left\nhold pad4.rt\n");
  EXPECT_THAT(refusalsOf("point 3,4\npoint 1,5 2\nset fuel 1,5\nwait 1,000"),
              ElementsAre(HasSubstr("with a space between them"), HasSubstr("not a comma, as in 1.5"),
                          HasSubstr("not a comma, as in 1.5"), HasSubstr("1000")));
  EXPECT_THAT(refusalsOf("point 3\npoint 3, 4\npoint 1 2 3\nhold mouse.x\ntap pad.strat"),
              ElementsAre("1:7 'point' needs two numbers, as in 'point 320 200', not '3'",
                          HasSubstr("not '3, 4'"), HasSubstr("not '1 2 3'"),
                          "4:6 'mouse.x' is not a key; the pointer is moved with 'point X Y'",
                          HasSubstr("did you mean 'pad.start'?")));
}

TEST(Script, ANameThatIsNotOneWordGoesInQuotes) {
  EXPECT_EQ(rewritten("set \"player #1.best\" 3 # so far\nset \"a\" 1"),
            "set \"player #1.best\" 3\nset a 1\n");
  EXPECT_THAT(refusalsOf("set \"speed\" \nset \"a b 1\\"),
              ElementsAre(HasSubstr("1:12 'set' needs"), HasSubstr("'set' needs")));
}

TEST(Script, NumbersMustFit) {
  EXPECT_THAT(refusalsOf("seed 18446744073709551616"), ElementsAre(HasSubstr("1:6 'seed' needs")));
  EXPECT_THAT(refusalsOf("seed 1\nseed 2"), ElementsAre("2:1 the script already has a seed"));
  EXPECT_THAT(refusalsOf("set speed nan\nset speed 1e999\nwait 1.5"), testing::SizeIs(3));
  EXPECT_EQ(parseScript("wait 18446744073709551615\ntap a\nwait 9", "").frames(), UINT64_MAX);
}

TEST(Script, BytesThatAreNotTextAreRefused) {
  EXPECT_THAT(refusalsOf("tap d\n# caf\xE9\n"), ElementsAre(testing::MatchesRegex("2:6 .*UTF-8.*")));
}

TEST(Playthrough, KeysActFromTheNextFrame) {
  EXPECT_EQ(played("hold d").world().frame(), 0U);
  EXPECT_EQ(played("hold d\nwait 5\nrelease d\nwait 5").world().object(0).x, 10);
  EXPECT_EQ(played("tap d\nwait 0\ntap d\nwait 5").world().object(0).x, 4);
  EXPECT_EQ(played("set speed 7\ntap d").world().object(0).x, 7);
}

TEST(Playthrough, ChangesLeftAtTheEndGoToTheNextFramePlayed) {
  Playthrough holding = played("wait 1\nhold d");
  holding.step();
  EXPECT_EQ(holding.world().object(0).x, 2);

  Playthrough tapping = played("tap d");
  tapping.step();
  EXPECT_EQ(tapping.world().object(0).x, 2);
}

TEST(Playthrough, TheOptionsSeedOverridesTheScripts) {
  EXPECT_EQ(played("").world().seed(), 0U);
  EXPECT_EQ(played("seed 7").world().seed(), 7U);
  EXPECT_EQ(played("seed 7", {.seed = 0}).world().seed(), 0U);
}

TEST(Playthrough, EveryFailedExpectationSaysWhatWasFound) {
  EXPECT_THAT(
      failuresOf("tap d\nexpect walker.x == 3\nexpect walker.x == 2\nwait 2\nexpect state over\n"
                 "expect max(walker.x, 1) + 1 under speed\nexpect 0\nexpect hash 1"),
      ElementsAre(
          "2:8 at frame 1, expected 'walker.x == 3', but walker.x is 2",
          "5:14 at frame 3, expected state 'over', but the state is 'walking'",
          "6:8 at frame 3, expected 'max(walker.x, 1) + 1 under speed', but max(walker.x, 1) + 1 is 3, "
          "speed is 2, walker.x is 2",
          "7:8 at frame 3, expected '0', but it is false",
          HasSubstr("8:13 at frame 3, expected hash 0000000000000001, but the hash is ")));
  EXPECT_TRUE(played("expect 0").failed());
  EXPECT_TRUE(played("expect sqrt(0 - speed)").failed());
  EXPECT_FALSE(played("expect 1").failed());
}

TEST(Playthrough, AFailedQuestionIsShownWholeAndItsNamesAreNotTakenForNumbers) {
  const std::vector<Variable> globals{{"level"}};
  EXPECT_THAT(partsOf("remaining(bombs, it.y over ship.y + level) == 2", globals),
              ElementsAre("remaining(bombs, it.y over ship.y + level)", "ship.y", "level"));
  EXPECT_THAT(partsOf("not is(ghost, angry)", globals), ElementsAre("is(ghost, angry)"));
  EXPECT_THAT(partsOf("shot.owner == ship", globals), ElementsAre("shot.owner", "ship"));
}

TEST(Playthrough, StateCanAlsoBeAGlobal) {
  EXPECT_THAT(failuresOf("expect state == 4\nexpect state over 3\ntap p\nexpect state over"), IsEmpty());
  EXPECT_THAT(refusalsOf("expect state == walking"), ElementsAre(HasSubstr("'expect state NAME'")));
}

TEST(Recording, ReadsWellAndReplaysToTheSameHash) {
  const Control d = findControl("d").value();
  Playthrough live = played("set speed 0.1", {.seed = 9, .record = true});
  const std::vector<std::vector<Input>> frames{
      {}, {}, {press(d)}, {release(d)}, {press(d)}, {}, {release(d), press(findControl("p").value())}};
  for (const std::vector<Input>& keys : frames) live.step(keys);

  const std::string text = toText(live.recording());
  EXPECT_EQ(text,
            "seed 9\nset speed 0.1\nwait 2\ntap d\nwait 1\nhold d\nwait 2\nrelease d\nhold p\nwait 1\n"
            "expect state over\nexpect hash " +
                hashText(live.world().hash()) + "\n");
  const Playthrough replay = played(text);
  EXPECT_FALSE(replay.failed());
  EXPECT_EQ(replay.expectations(), 2U);
}

TEST(Recording, KeepsThePointerInOrderWithTheClicks) {
  const Control click = findControl("mouse.left").value();
  Playthrough live(clickingGame(), {}, {.record = true});
  live.step(std::vector<Input>{{pointerY, 9}, press(click), release(click)});
  const double speed = live.world().globals().at(0).value;
  live.step(std::vector<Input>{{pointerX, 100}, {pointerY, 5}, press(click), {pointerX, 0.25}});
  live.step(std::vector<Input>{release(click), press(click)});

  const std::string text = toText(live.recording());
  EXPECT_THAT(text, HasSubstr("point 100 5\nhold mouse.left\npoint 0.25 5\nwait 1\n"));
  Playthrough replay(clickingGame(),
                     parseScript(text + fmt::format("expect speed == {} + 100005 + 255", speed), ""), {});
  while (replay.scriptIsPlaying()) replay.step();
  EXPECT_THAT(summaries(replay.takeProblems()), IsEmpty());
}

TEST(Dump, HasEveryFieldAndWholeNumbersHaveNoPoint) {
  const Playthrough playthrough = played("set luck -0\nset state 9007199254740992\ntap d\ntap p");
  EXPECT_EQ(dumpOf(playthrough), R"({"frame":2,"state":"over","stack":["walking","over"],"hash":")" +
                                     hashText(playthrough.world().hash()) +
                                     R"(",
"globals":{"speed":2,"state":9007199254740992,"luck":0},
"objects":[
{"name":"walker","class":"","x":2,"y":0,"vx":0,"vy":0,"width":10,"height":10,"heading":0,"alive":true,)"
                                     R"("variables":{"fuel":0.5}}
]}
)");
}

TEST(Locale, ADecimalCommaChangesNothing) {
  const ScratchFolder locales;
  const std::string command = "localedef -i de_DE -f ISO-8859-1 " + (locales / "de_DE").string();
  ASSERT_EQ(std::system(command.c_str()), 0);
  setenv("LOCPATH", locales.path().c_str(), 1);
  ASSERT_NE(std::setlocale(LC_NUMERIC, "de_DE"), nullptr);
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");

  const Playthrough playthrough = played("set speed 1.5\ntap d\nexpect walker.fuel == 0.5", {.record = true});
  EXPECT_FALSE(playthrough.failed());
  EXPECT_THAT(dumpOf(playthrough), HasSubstr(R"("x":1.5,)"));
  EXPECT_THAT(toText(playthrough.recording()), HasSubstr("set speed 1.5\n"));
  std::setlocale(LC_NUMERIC, "C");
}

}  // namespace
}  // namespace xge::test
