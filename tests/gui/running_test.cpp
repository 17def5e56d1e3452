#include <QtTest/qtestkeyboard.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <clocale>

#include "gui/user.hpp"
#include "keyboard.hpp"
#include "qt_window.hpp"
#include "recent_games.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Running : User {
  void choose(const char* option, const std::string& name) const {
    willFillIn(option,
               [=](QDialog& dialog) { dialog.findChild<QComboBox*>(option)->setCurrentText(name.c_str()); });
    trigger("options");
  }

  void expectDToMoveTheBat() {
    const double before = value("bat.x");
    screen().xdotool({"keydown", "d"});
    waitFor([&] { return value("bat.x") > before; });
    screen().xdotool({"keyup", "d"});
  }

  void waitUntilShownIn(const std::string& id) {
    Picture wanted;
    render(Painter().draw(session().now().world), wanted);
    waitFor([&] { return screen().capture(id).pixels == wanted.pixels; });
  }
};

TEST_F(Running, AShippedGameOpensByNameAndAnyOtherFromTheDialog) {
  window->open("pong");
  waitFor([&] { return window->workbench().session() != nullptr && frame() > 3; });
  EXPECT_THAT(window->windowTitle().toStdString(), StartsWith("pong.xml"));

  write("other.xml", court().xml());
  willChoose(folder / "other.xml");
  trigger("open");
  waitFor([&] { return window->workbench().session() != nullptr; });
  EXPECT_EQ(value("pace"), 2);
  EXPECT_EQ(QSettings().value("recent").toStringList().size(), 2);
}

TEST_F(Running, RecentGamesKeepTheBytesOfTheirNames) {
  const std::filesystem::path utf8 = folder / "caf\u00E9, 100%41.xml";
  const std::filesystem::path latin1 = folder / "caf\xE9, 100%41.xml";
  for (const auto& file : {latin1, utf8, latin1}) gui::noteRecentGame(file);
  EXPECT_THAT(gui::recentGames(), testing::ElementsAre(latin1, utf8));
}

TEST_F(Running, ANewGameIsWrittenAndPlayedAndNeverOverwritesOne) {
  willChoose(folder / "mine.xml");
  trigger("new");
  waitFor([&] { return window->workbench().session() != nullptr; });
  EXPECT_EQ(session().now().version->game().window().title, "mine");
  write("yours.xml", "precious");
  willChoose(folder / "yours.xml");
  trigger("new");
  EXPECT_THAT(notice(), HasSubstr("is there already"));
  EXPECT_EQ(read("yours.xml"), "precious");
}

TEST_F(Running, RealKeysPlayPauseStepAndReset) {
  open(court().xml());
  expectDToMoveTheBat();
  screen().xdotool({"key", "F5"});
  waitFor([&] { return isPaused(); });
  const std::uint64_t paused = frame();
  screen().xdotool({"key", "F7", "F7", "F7", "F6"});
  waitFor([&] { return session().history().last() == paused + 3 && frame() == paused + 2; });
  screen().xdotool({"key", "ctrl+r"});
  waitFor([&] { return session().history().last() == 0; });
  EXPECT_EQ(value("bat.x"), 0);
}

TEST_F(Running, AKeyThatTheGameBindsIsNotAShortcutAndOneTypedInTheEditorIsNotTheGames) {
  GameText text = court();
  text.first().key("f5", inc("score", 100)).key("tab", inc("score", 1000));
  open(text.xml());
  screen().xdotool({"key", "F5", "Tab"});
  waitFor([&] { return value("score") >= 1100; });
  EXPECT_FALSE(isPaused());

  part<QPlainTextEdit>().setFocus();
  screen().xdotool({"key", "d", "F5"});
  waitFor([&] { return isPaused(); });
  EXPECT_TRUE(window->isWindowModified());
  EXPECT_EQ(value("bat.x"), 0);
}

TEST_F(Running, EveryKeyOfTheLanguageCanBePressed) {
  struct Listener : QWidget {
    bool event(QEvent* event) override {
      if (event->type() != QEvent::KeyPress) return QWidget::event(event);
      if (const auto control = gui::controlOf(*static_cast<QKeyEvent*>(event))) {
        heard.emplace(nameOf(*control));
      }
      return true;
    }
    std::set<std::string> heard;
  } listener;
  listener.show();
  focus(listener);
  // By X11's codes, without those that lock the keyboard's state.
  Words keys{"key", "--delay", "0"};
  for (int code = 10; code <= 135; ++code) {
    if (code != 66 && code != 77) keys.push_back(std::to_string(code));
  }
  keys.insert(keys.end(), {"Escape", "191", "192", "193"});
  screen().xdotool(keys);
  waitFor([&] { return listener.heard.contains("f15"); });
  for (const std::string_view name : controlNames()) {
    if (name.starts_with("mouse.") || (name.starts_with("pad") && name.find('.') != std::string::npos)) {
      continue;
    }
    EXPECT_TRUE(listener.heard.contains(std::string(name))) << name;
  }
}

TEST_F(Running, TheTimelineGoesBackAndPlayGoesOnFromThere) {
  openPaused();
  step(300);
  auto& timeline = part<QSlider>("timeline");
  QTest::qWait(50);
  const auto along = [&](int tenths) {
    return timeline.mapToGlobal(QPoint(timeline.width() * tenths / 10, 8));
  };
  const std::string y = std::to_string(along(0).y());
  screen().xdotool({"mousemove", std::to_string(along(9).x()), y, "mousedown", "1", "mousemove",
                    std::to_string(along(5).x()), y, "mouseup", "1"});
  waitFor([&] { return frame() < 160 && frame() > 140 && !session().isSeeking(); });
  EXPECT_EQ(value("clock"), 2);
  EXPECT_EQ(session().history().last(), 300);

  part<QComboBox>("speed").setCurrentText("1/30");
  trigger("play");
  waitFor([&] { return session().history().last() < 300; });
  EXPECT_EQ(session().history().last(), frame());
}

TEST_F(Running, AnEditReloadsTheRunningGameAndABrokenOneLeavesItRunning) {
  openPaused();
  step(15);
  replace(">2</variable>", ">9</variable>");
  waitFor([&] { return value("pace") == 9; });
  EXPECT_EQ(value("score"), 1);
  EXPECT_EQ(frame(), 15);

  replace("<bounce", "<bounse");
  waitFor([&] { return part<QLabel>("outcome").text().startsWith("1 error"); });
  step(45);
  EXPECT_EQ(value("score"), 2);
  EXPECT_EQ(read("game.xml"), court().xml());
}

TEST_F(Running, ItAsksBeforeItDropsEdits) {
  openPaused();
  replace(">2</variable>", ">9</variable>");
  willAnswer(QMessageBox::Cancel);
  window->open("pong");
  willAnswer(QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  EXPECT_EQ(value("score"), 0);
  willAnswer(QMessageBox::Save);
  EXPECT_TRUE(window->close());
  EXPECT_THAT(read("game.xml"), HasSubstr(">9</variable>"));
}

TEST_F(Running, ErrorsAreShownAndTheApplicationGoesOn) {
  write("broken.xml", std::string(court().xml()).insert(court().xml().find("<bounce"), "<leap/>"));
  window->open((folder / "broken.xml").string());
  waitFor([&] { return part<QLabel>("placeholder").text().contains("<leap>"); });
  EXPECT_THAT(textAtCursor(), HasSubstr("leap/>"));
  replace("<leap/>", "<trigger object='ball' action='loop' />");
  replace(
      "</collisions>",
      "</collisions><actions><action name='loop'><trigger object='ball' action='loop' /></action></actions>");
  waitFor([&] { return !notice().empty(); });
  EXPECT_TRUE(session().now().world.halted());
  part<QPushButton>("noticeLink").click();
  EXPECT_THAT(textAtCursor(), StartsWith("<trigger object='ball' action='loop' /></action>"));

  window->open("pang");
  EXPECT_THAT(notice(), HasSubstr("did you mean 'pong'"));
  trigger("stepBack");
  waitFor([&] { return frame() == 9; });
}

TEST_F(Running, TheGameMovesThroughEveryWindowAndParserUndisturbed) {
  openPaused();
  step(20);
  const std::string title = session().now().version->game().window().title;
  for (const WindowBackend& backend : windowBackends()) {
    SCOPED_TRACE(backend.name);
    const std::uint64_t hash = session().now().world.hash();
    // In UTF-8 SDL stores a title in a form that xdotool cannot search.
    std::setlocale(LC_CTYPE, "C");
    choose("window", std::string(backend.name));
    EXPECT_EQ(session().now().world.hash(), hash);
    ASSERT_EQ(window->workbench().options().window, backend.name) << notice();
    waitUntilShownIn(screen().focus(title));
    screen().xdotool({"key", "F5"});
    expectDToMoveTheBat();
    screen().xdotool({"key", "F5"});
    waitFor([&] { return isPaused(); });
  }
  choose("window", "qt");
  EXPECT_FALSE(part<QWidget>(gui::gameViewName).isWindow());

  const std::uint64_t hash = session().now().world.hash();
  const std::vector<std::string_view> parsers = xmlParserNames();
  for (auto parser = parsers.rbegin(); parser != parsers.rend() && parsers.size() > 1; ++parser) {
    const auto earlier = session().now().version;
    choose("parser", std::string(*parser));
    waitFor([&] { return session().now().version != earlier; });
    EXPECT_EQ(session().now().world.hash(), hash) << *parser;
  }
}

TEST_F(Running, InItsOwnWindowTheGameHasItsOwnPixelsAndCanBeClosedAndOpenedAgain) {
  openPaused();
  trigger("twoWindows");
  auto& view = part<QWidget>(gui::gameViewName);
  const std::string id = std::to_string(view.winId());
  waitUntilShownIn(id);
  focus(view);
  screen().xdotool({"key", "F5"});
  expectDToMoveTheBat();

  screen().askToClose(id);
  waitFor([&] { return !studio().hasWindow(); });
  EXPECT_TRUE(isPaused() && window->isVisible());
  trigger("play");
  EXPECT_TRUE(part<QWidget>(gui::gameViewName).isVisible());
}

TEST_F(Running, SettingsAreRememberedAndDamagedOnesPassedOver) {
  const std::string parser(xmlParserNames().back());
  choose("parser", parser);
  for (const char* action : {"twoWindows", "shapes", "showEditor", "dark"}) trigger(action);
  window->resize(1000, 700);
  window->close();
  trigger("system");
  QSettings().setValue("view/theme", "dark");
  QSettings().setValue("options/window", "gone");
  launch();
  EXPECT_EQ(window->workbench().options(),
            (gui::Options{"qt", true, parser, std::string(audioBackends()[0].name)}));
  EXPECT_TRUE(window->workbench().overlays().shapes);
  EXPECT_FALSE(part<QAction>("showEditor").isChecked());
  EXPECT_EQ(window->size(), QSize(1000, 700));
  EXPECT_LT(QApplication::palette().window().color().lightness(), 100);
  trigger("system");
}

TEST_F(Running, TheProgramPlaysAGameAndRefusesWhatItCannotDo) {
  const Outcome blind = run({"QT_QPA_PLATFORM=", XGE_GUI_PROGRAM, "pong"});
  EXPECT_EQ(blind.status, 1);
  EXPECT_THAT(blind.err, HasSubstr("no display"));
  for (const Words& words : {Words{"-w", "gdi"}, {"-x", "expat"}, {"--seed", "soon"}, {"pong", "extra"}}) {
    const Outcome outcome = run({XGE_GUI_PROGRAM, words[0], words[1]});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(words[1]));
  }

  Process program({screen().setting(), XGE_GUI_PROGRAM, "-g", "breakout", "--seed", "3"});
  screen().askToClose(screen().focus("breakout.xml.*"));
  EXPECT_EQ(program.wait().status, 0);
}

}  // namespace
}  // namespace xge::test
