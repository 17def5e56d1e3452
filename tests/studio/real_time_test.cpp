#include "play/desk.hpp"
#include "studio/studied.hpp"
#include "studio/studio.hpp"

namespace xge::test {
namespace {

using Mode = Studio::Mode;

/// Stands in for a window that its owner may destroy.
struct Loan : Window {
  explicit Loan(Window& real) : lent(real) {}
  std::vector<WindowEvent> poll() override { return lent.poll(); }
  void draw(const DrawList& frame) override { lent.draw(frame); }

  Window& lent;
};

struct Workroom : testing::Test {
  explicit Workroom(const Game& game = gameFrom(court())) : studio(sessionOf(game), desk) { lendWindow(); }

  void lendWindow() {
    studio.replaceWindow([this](const WindowSettings&) { return std::make_unique<Loan>(desk); });
  }
  void pass(Clock::Time span) {
    for (const Clock::Time end = desk.time + span; desk.time < end;) {
      desk.time = std::min(end, desk.time + studio.tick());
    }
  }
  void feed(std::vector<WindowEvent> events) {
    desk.events[desk.time] = std::move(events);
    studio.tick();
  }
  void playFor(Clock::Time span) {
    studio.setMode(Mode::playing);
    pass(span);
  }
  void click(int x, int y) { feed({moveTo(x, y), down("mouse.left"), up("mouse.left")}); }
  std::uint64_t frame() const { return studio.session().now().frame(); }
  double value(const char* expression) const { return valueOf(studio.session(), expression); }

  Desk desk;
  Studio studio;
};

TEST_F(Workroom, PlaysAtTheGamesRateTimesTheSpeedAndDrawsNothingInAPause) {
  playFor(1s);
  EXPECT_EQ(frame(), 60);
  studio.setSpeed(0.1);
  pass(1s);
  EXPECT_EQ(frame(), 66);
  studio.setSpeed(4);
  pass(1s);
  EXPECT_EQ(frame(), 306);
  studio.setMode(Mode::paused);
  const int drawings = desk.drawings;
  pass(10s);
  EXPECT_EQ(desk.drawings, drawings);
  studio.setSpeed(1);
  playFor(1s);
  EXPECT_EQ(frame(), 366);
}

TEST_F(Workroom, AStepTakesTheKeysThatAreHeldAndNotThoseThatCameAndWent) {
  feed({down("d"), up("d")});
  studio.step();
  EXPECT_EQ(value("bat.x"), 0);
  feed({down("d")});
  studio.step();
  studio.step();
  EXPECT_EQ(value("bat.x"), 4);
  EXPECT_EQ(frame(), 3);
}

TEST_F(Workroom, AKeyThatWasDownInThePastIsNotLeftStuck) {
  feed({down("d")});
  playFor(1s);
  feed({up("d")});
  studio.seek(30);
  pass(1s);
  playFor(1s);
  EXPECT_EQ(frame(), 90);
  EXPECT_EQ(value("bat.x"), 60);
}

TEST_F(Workroom, AReplayIgnoresThePlayerAndPausesAtTheEnd) {
  playFor(1s);
  studio.seek(10);
  feed({down("d")});
  studio.step();
  studio.setMode(Mode::replaying);
  pass(5s);
  EXPECT_EQ(studio.mode(), Mode::paused);
  EXPECT_EQ(frame(), 60);
  EXPECT_EQ(value("bat.x"), 0);
}

TEST_F(Workroom, APauseStopsOnItsOwnFrameAtAnySpeed) {
  studio.session().pauses().addExpression("score > 0", studio.session().now());
  studio.setSpeed(4);
  desk.timeToDraw = 30ms;
  playFor(1s);
  EXPECT_EQ(frame(), 10);
  EXPECT_EQ(studio.takeNews().pause.value().reason, "score > 0 became true");
}

TEST_F(Workroom, PlayGoesOnUndisturbedInAnotherWindowOrAfterOneFailsToOpen) {
  playFor(500ms);
  EXPECT_THROW(
      studio.replaceWindow([](const WindowSettings&) -> std::unique_ptr<Window> { throw Error("no"); }),
      Error);
  EXPECT_FALSE(studio.hasWindow());
  desk.time += 3s;
  lendWindow();
  pass(500ms);
  Session straight = sessionOf(gameFrom(court()));
  playOn(straight, 60);
  EXPECT_EQ(studio.session().now().world.hash(), straight.now().world.hash());
}

TEST_F(Workroom, ClosingTheWindowPausesAndLetsGoOfItsKeys) {
  feed({down("d")});
  playFor(500ms);
  feed({{Kind::closed}});
  EXPECT_TRUE(studio.takeNews().windowClosed);
  EXPECT_EQ(studio.mode(), Mode::paused);
  lendWindow();
  playFor(1s);
  EXPECT_EQ(value("bat.x"), 60);
}

TEST_F(Workroom, AClickSelectsAndTheSelectionKeepsToItsName) {
  click(105, 90);
  EXPECT_EQ(studio.selection(), 1);
  GameText text;
  text.box("wall");
  const Game edited = gameFrom(text);
  studio.session().edit(edited, edited.start(7));
  EXPECT_EQ(studio.selection(), 0);
  click(300, 200);
  EXPECT_EQ(studio.selection(), std::nullopt);
}

struct WorkroomWithMouse : Workroom {
  WorkroomWithMouse() : Workroom(clickingGame()) {}
};

TEST_F(WorkroomWithMouse, AClickIsTheGamesInPlayAndSelectsInAPause) {
  click(3, 4);
  EXPECT_EQ(studio.selection(), 0);
  playFor(1s);
  EXPECT_EQ(value("speed"), 2);
  click(50, 60);
  pass(1s);
  EXPECT_EQ(value("speed"), 50'062);
  EXPECT_EQ(studio.selection(), 0);
}

TEST(PlayInRealTime, GoesOnInASecondWindowWithNoKeyLeftDown) {
  Playthrough playthrough(walkingGame(), {}, {});
  Desk first;
  first.events[0ms] = {down("d")};
  playInRealTime(playthrough, first, first, [&] { return playthrough.world().frame() < 30; });
  Desk second;
  second.time = 1h;
  playInRealTime(playthrough, second, second, [&] { return second.time < 1h + 500ms; });
  EXPECT_EQ(playthrough.world().frame(), 60);
  EXPECT_EQ(playthrough.world().object(0).x, 60);
  EXPECT_EQ(second.lastFrame.quads.size(), 1);
}

}  // namespace
}  // namespace xge::test
