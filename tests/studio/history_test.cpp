#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "studio/exports.hpp"
#include "studio/studied.hpp"
#include "support/shipped_games.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

/// By frame, from 0.
std::vector<std::uint64_t> mash(Session& session, std::size_t frames) {
  std::vector hashes{session.now().world.hash()};
  for (Masher masher; hashes.size() <= frames; hashes.push_back(session.now().world.hash())) {
    session.play(masher.next(session.now()));
  }
  return hashes;
}

Playthrough playedOut(const Game& game, const Script& script) {
  Playthrough playthrough(game, parseScript(toText(script), "take.play"), {});
  while (playthrough.scriptIsPlaying()) playthrough.step();
  return playthrough;
}

void finish(Export& job) {
  while (job.work()) EXPECT_THAT(job.progress(), testing::AllOf(testing::Ge(0), testing::Le(1)));
}

TEST(History, EveryShippedGameGoesBackToJustWhatItWasTracedOrNot) {
  for (const auto& file : everyShippedGame()) {
    SCOPED_TRACE(file);
    Session session = sessionOf(gameFrom(loadGame(file)));
    session.setTracing(true);
    const auto traced = mash(session, 240);
    for (const auto& trace : session.journal().traces()) {
      for (const auto& run : trace->runs) {
        ASSERT_THAT(trace->version->rules().ofList(run.list).title, HasSubstr(": <"));
        ASSERT_THAT(causeText(*trace, run) + effectText(*trace, run), testing::Not(HasSubstr("\n")));
      }
    }
    session.setTracing(false);
    for (const std::uint64_t frame : {239, 0, 101, 29}) EXPECT_EQ(hashAt(session, frame), traced[frame]);
    while (session.now().frame() < 240) {
      session.replay();
      ASSERT_EQ(session.now().world.hash(), traced[session.now().frame()]);
    }
  }
}

TEST(History, ReachesBackTenMinutesAndNoFarther) {
  Session session = sessionOf(gameFrom(court()));
  const auto hashes = mash(session, 40'000);
  const std::size_t bytes = session.history().bytes();
  EXPECT_EQ(session.history().first(), 4000);
  EXPECT_EQ(hashAt(session, 4000), hashes[4000]);
  session.seek(0);
  EXPECT_EQ(session.goal(), 4000);
  hashAt(session, 40'000);
  playOn(session, 9000);
  EXPECT_EQ(session.history().bytes(), bytes);
}

TEST(History, ALargeWorldKeepsFewerStillsAndLosesNoFrame) {
  const Game game = gameFrom(court());
  const std::size_t room = 6 * sessionOf(game).history().bytes();
  Session session = sessionOf(game, {.bytes = room});
  const auto hashes = mash(session, 3000);
  for (const std::uint64_t frame : {0, 2999, 1500, 17, 2222, 3000}) {
    EXPECT_EQ(hashAt(session, frame), hashes[frame]);
    EXPECT_LE(session.history().bytes(), room);
  }
}

TEST(History, EarlierEditionsCountAgainstTheLimit) {
  const std::size_t room = 4 * sessionOf(gameFrom(court())).start().version->bytes();
  Session session = sessionOf(gameFrom(court()), {.bytes = room});
  for (int pace = 0; pace < 20; ++pace) {
    playOn(session, 5);
    const Game edited = gameFrom(court(pace));
    session.edit(edited, edited.start(7));
    EXPECT_LE(session.history().bytes(), room);
  }
  EXPECT_GT(session.history().first(), 70);
  EXPECT_LT(session.history().first(), 100);
}

TEST(History, TooMuchInputIsDroppedOnlyWhereItIsOutOfReach) {
  Session session = sessionOf(gameFrom(court()), {.seconds = 2, .inputs = 50});
  const auto hashes = mash(session, 2000);
  EXPECT_EQ(hashAt(session, 1880), hashes[1880]);
  EXPECT_EQ(hashAt(session, 1999), hashes[1999]);
  EXPECT_THAT([&] { ScriptExport{session}; }, testing::ThrowsMessage<Error>(HasSubstr("too much input")));
}

TEST(History, PlayingInThePastReplacesWhatCameNext) {
  Session session = sessionOf(gameFrom(court()));
  playOn(session, 100);
  session.seek(40);
  playOn(session, 5, {press(keyD)});
  EXPECT_EQ(session.history().last(), 45);
  EXPECT_EQ(valueOf(session, "bat.x"), 10);
  playOn(session, 60);
  hashAt(session, 61);
  EXPECT_EQ(valueOf(session, "bat.x"), 42);
}

TEST(History, AValueSetInThePastKeepsTheLaterKeys) {
  Session session = sessionOf(gameFrom(court()));
  playOn(session, 50);
  playOn(session, 20, {press(keyD)});
  session.seek(45);
  session.set("pace", 5);
  hashAt(session, 44);
  EXPECT_EQ(valueOf(session, "pace"), 2);
  hashAt(session, 70);
  EXPECT_EQ(valueOf(session, "bat.x"), 100);
}

TEST(History, AValueThatIsRefusedLeavesNoMark) {
  Session session = sessionOf(gameFrom(court()));
  const auto hashes = mash(session, 50);
  EXPECT_THROW(session.set("wall.vx", 5), Error);
  EXPECT_EQ(session.now().world.hash(), hashes[50]);
  EXPECT_THAT(session.history().editsOf(50), testing::IsEmpty());
}

TEST(History, GoesBackAcrossAnEditAndPlaysOnInTheNewestEdition) {
  Session session = sessionOf(gameFrom(court()));
  playOn(session, 10, {press(keyD)});
  const Game edited = gameFrom(court(5));
  session.edit(edited, edited.start(99));
  playOn(session, 10);
  EXPECT_EQ(valueOf(session, "bat.x"), 70);
  EXPECT_EQ(session.now().world.seed(), 7);
  const std::uint64_t end = session.now().world.hash();

  hashAt(session, 5);
  EXPECT_EQ(valueOf(session, "pace"), 2);
  while (session.now().frame() < 20) session.replay();
  EXPECT_EQ(session.now().world.hash(), end);
  hashAt(session, 5);
  playOn(session, 1);
  EXPECT_EQ(valueOf(session, "bat.x"), 15);
}

TEST(History, AnEditMendsAGameThatHasHalted) {
  GameText broken = court();
  broken.box("looper").action("loop", trigger("looper", "loop")).after(0.5, trigger("looper", "loop"));
  Session session = sessionOf(gameFrom(broken));
  playOn(session, 100);
  ASSERT_TRUE(session.now().world.halted());
  EXPECT_EQ(session.history().last(), 30);
  EXPECT_THROW(session.set("pace", 1), Error);

  const Game mended = gameFrom(court());
  session.edit(mended, mended.start(7));
  playOn(session, 11);
  EXPECT_FALSE(session.now().world.halted());
  EXPECT_EQ(session.now().frame(), 40);
  EXPECT_EQ(valueOf(session, "score"), 1);
}

TEST(History, ARestartForgetsAll) {
  Session session = sessionOf(gameFrom(court()));
  const auto hashes = mash(session, 50);
  session.set("pace", 9);
  session.restart(7);
  EXPECT_EQ(session.history().last(), 0);
  EXPECT_EQ(mash(session, 50), hashes);
  session.restart(8);
  EXPECT_EQ(session.now().world.seed(), 8);
}

TEST(Exports, AScriptPassesAndHasTheValuesThatWereSet) {
  const Game game = gameFrom(court());
  Session session = sessionOf(game);
  session.set("pace", 3);
  mash(session, 100);
  session.set("ball.vy", 0.1);
  session.set("ball.x", 20);
  playOn(session, 100);
  const std::uint64_t end = hashAt(session, 150);
  ScriptExport job(session);
  finish(job);
  EXPECT_TRUE(job.endsAlike());
  EXPECT_THAT(toText(job.script()), HasSubstr("set ball.vy 0.1\n"));

  const Playthrough test = playedOut(game, job.script());
  EXPECT_FALSE(test.failed());
  EXPECT_GT(test.expectations(), 0);
  EXPECT_EQ(test.world().hash(), end);
}

TEST(Exports, AScriptIsOfTheNewestEditionAndSaysIfThatEndsElsewhere) {
  Session session = sessionOf(gameFrom(court()));
  playOn(session, 10, {press(keyD)});
  const Game edited = gameFrom(court(5));
  session.edit(edited, edited.start(7));
  ScriptExport job(session);
  finish(job);
  EXPECT_FALSE(job.endsAlike());
  EXPECT_FALSE(playedOut(edited, job.script()).failed());
}

TEST(Exports, AGifHasJustTheFramesAskedForAndACancelledOneLeavesNothing) {
  const ScratchFolder folder;
  const Game game = gameFrom(court());
  Session session = sessionOf(game);
  playOn(session, 100);
  GifExport job(session, 40, folder / "take.gif");
  finish(job);

  World world = game.start(7);
  GifWriter writer(folder / "wanted.gif", 400, 300, 60);
  Painter painter;
  for (Stepper stepper(world); world.frame() < 100;) {
    stepper.step(world);
    if (world.frame() > 60) writer.add(painter.draw(world));
  }
  writer.finish();
  EXPECT_EQ(readFile(folder / "take.gif"), readFile(folder / "wanted.gif"));

  GifExport(session, 40, folder / "cancelled.gif").work();
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 2);
}

}  // namespace
}  // namespace xge::test
