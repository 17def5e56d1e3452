#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTreeView>
#include <QWindow>

#include "gui/user.hpp"
#include "log_model.hpp"
#include "qt_window.hpp"

namespace xge::test {
namespace {

using gui::LogModel;
using testing::HasSubstr;
using testing::StartsWith;

struct Studying : User {
  QTreeView& tree() const { return part<QTreeView>("data"); }
  QAbstractItemView& log() const { return part<QAbstractItemView>("log"); }

  void change(const QStringList& path, const QString& typed) const {
    tree().setCurrentIndex(row(path));
    trigger("changeValue");
    auto* field = qobject_cast<QLineEdit*>(tree().indexWidget(row(path).siblingAtColumn(1)));
    ASSERT_NE(field, nullptr);
    QTest::keyClicks(field, typed);
    QTest::keyClick(field, Qt::Key_Return);
    waitFor([&] { return tree().indexWidget(row(path).siblingAtColumn(1)) == nullptr; });
    QCoreApplication::processEvents();
  }

  static bool shows(QWidget& widget, QColor color) {
    const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());  // NOLINT(*-reinterpret-cast)
    return std::count(pixels, pixels + image.sizeInBytes() / 4, color.rgb()) > 0;
  }
};

TEST_F(Studying, AClickSelectsAnObjectWhoseValuesMoveCanBeChangedAndLeadToTheXml) {
  openPaused();
  clickGame({57, 105});
  waitFor([&] { return tree().currentIndex().isValid(); });
  EXPECT_EQ(tree().currentIndex(), row({"Objects", "ball"}));
  EXPECT_TRUE(tree().isExpanded(tree().currentIndex()));
  trigger("showXml");
  EXPECT_THAT(textAtCursor(), StartsWith("<object name=\"ball\""));

  step(2);
  EXPECT_EQ(textOf(row({"Objects", "ball", "x"}), 1), "60");
  change({"Objects", "ball", "vy"}, "-pace / 4");
  step(2);
  EXPECT_EQ(textOf(row({"Objects", "ball", "y"}), 1), "99");
  change({"Variables", "score"}, "scor + 1");
  EXPECT_THAT(notice(), HasSubstr("did you mean 'score'"));
  EXPECT_FALSE(row({"Objects", "wall", "x"}).siblingAtColumn(1).flags().testFlag(Qt::ItemIsEditable));
}

TEST_F(Studying, AValueThatIsOpenedAndLeftIsNotRounded) {
  openPaused();
  change({"Variables", "pace"}, "1 / 3");
  change({"Variables", "pace"}, "");
  EXPECT_EQ(value("pace"), 1.0 / 3);
}

TEST_F(Studying, TheTreeKeepsItsPlaceThroughEditsAndQtsRules) {
  openPaused();
  const QAbstractItemModelTester tester(tree().model(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  enter("objectSearch", "BA");
  enter("objectSearch", "BA");
  EXPECT_EQ(tree().currentIndex(), row({"Objects", "bat"}));
  replace("<objects>",
          "<objects><object name='new'><sprite><circle><radius>1</radius></circle></sprite>"
          "<position><x>0</x><y>0</y></position></object>");
  waitFor([&] { return tree().model()->rowCount(row({"Objects"})) == 4; });
  EXPECT_EQ(tree().currentIndex(), row({"Objects", "bat"}));
  EXPECT_TRUE(tree().isExpanded(tree().currentIndex()));
  EXPECT_EQ(studio().selection(), 3);
}

TEST_F(Studying, NoRowOfAHundredThousandObjectsHasManyChildren) {
  GameText text;
  text.pool("crowd", 100'000);
  openPaused(text);
  enter("objectSearch", "crowd.87654");
  EXPECT_EQ(textOf(tree().currentIndex(), 0), "crowd.87654");
  for (QModelIndex each = tree().currentIndex(); each.isValid(); each = each.parent()) {
    EXPECT_LE(tree().model()->rowCount(each), 200);
  }
}

TEST_F(Studying, OverlaysAreDrawnOverTheGame) {
  openPaused();
  step(10);
  for (const auto& [action, color] : {std::pair{"shapes", Overlay::shapeColor},
                                      {"velocities", Overlay::velocityColor},
                                      {"touches", Overlay::touchColor}}) {
    if (!window->workbench().options().hasTwoWindows()) trigger("twoWindows");
    const QColor wanted(color.r, color.g, color.b);
    EXPECT_FALSE(shows(part<QWidget>(gui::gameViewName), wanted)) << action;
    trigger(action);
    waitFor([&] { return shows(part<QWidget>(gui::gameViewName), wanted); });
  }
}

TEST_F(Studying, TheLogLeadsToARulesLineAndFrameAndPausesOnIt) {
  openPaused();
  step(30);
  enter("logFilter", "score");
  ASSERT_EQ(log().model()->rowCount(), 1);
  const QModelIndex entry = log().model()->index(0, 0);
  EXPECT_EQ(textOf(entry, LogModel::frameColumn), "10");
  EXPECT_EQ(textOf(entry, LogModel::effectColumn), "ball.vx 4 → -4; score 0 → 1");
  log().setCurrentIndex(entry);
  trigger("showLine");
  EXPECT_THAT(textAtCursor(), StartsWith("<collision object='wall'"));
  trigger("pauseOnRule");
  trigger("goToFrame");
  waitFor([&] { return frame() == 10; });

  trigger("play");
  waitFor([&] { return !notice().empty(); });
  EXPECT_EQ(notice(), "Paused on frame 57: ball: <collision object=\"wall\"> ran");
  trigger("step");
  EXPECT_EQ(notice(), "");
}

TEST_F(Studying, ADoubleClickInTheLogDuringPlayShowsTheXmlAndSetValuesAreListed) {
  open(court().xml());
  enter("logFilter", "score");
  waitFor([&] { return log().model()->rowCount() > 0; });
  const QPoint place = log().viewport()->mapToGlobal(log().visualRect(log().model()->index(0, 1)).center());
  screen().xdotool({"mousemove", std::to_string(place.x()), std::to_string(place.y()), "click", "--repeat",
                    "2", "--delay", "20", "1"});
  waitFor([&] { return textAtCursor().starts_with("<collision object='wall'"); });
  change({"Variables", "score"}, "70");
  EXPECT_EQ(textOf(log().model()->index(log().model()->rowCount() - 1, 0), LogModel::ruleColumn),
            "you set score to 70");
}

TEST_F(Studying, NothingIsTracedWhileTheLogIsOutOfSight) {
  openPaused();
  part<QTabWidget>("tools").setCurrentIndex(1);
  step(30);
  EXPECT_TRUE(session().journal().traces().empty());
  part<QTabWidget>("tools").setCurrentIndex(0);
  waitFor([&] { return log().model()->rowCount() == 1; });
}

TEST_F(Studying, PausesAreAddedSwitchedOffAndRemoved) {
  openPaused();
  enter("pauseExpression", "scor > 0");
  EXPECT_THAT(notice(), HasSubstr("did you mean 'score'"));
  enter("pauseExpression", "score > 0");
  willFillIn("rules", [](QDialog& dialog) { dialog.findChild<QLineEdit*>()->setText("LEFT"); });
  part<QAbstractButton>("chooseRule").click();
  auto& list = part<QListWidget>("pauses");
  ASSERT_EQ(list.count(), 2);
  list.item(0)->setCheckState(Qt::Unchecked);
  trigger("play");
  waitFor([&] { return isPaused(); });
  EXPECT_EQ(frame(), 34);
  list.setCurrentRow(1);
  part<QAbstractButton>("removePause").click();
  EXPECT_EQ(session().pauses().count(), 1);
}

TEST_F(Studying, APlotIsDrawnOfThePastTooAndAClickOnItGoesThere) {
  openPaused();
  step(200);
  tree().setCurrentIndex(row({"Objects", "ball", "x"}));
  trigger("plotValue");
  auto& plots = part<QWidget>("plots");
  EXPECT_TRUE(plots.isVisible());
  waitFor([&] { return session().plots().value(0, 2) == 60 && shows(plots, 0x3b8ee8); });
  QTest::mouseClick(&plots, Qt::LeftButton, {}, {(254 + plots.width() - 8) / 2, 20});
  EXPECT_NEAR(static_cast<double>(session().goal()), 100, 2);
  QTest::mouseClick(&plots, Qt::LeftButton, {}, {10, 10});
  EXPECT_EQ(session().plots().count(), 0);
}

TEST_F(Studying, WhatWasPlayedIsSavedAsATestAGifAndAScreenshot) {
  open(court().xml());
  screen().xdotool({"key", "d"});
  waitFor([&] { return value("bat.x") > 0 && frame() > 12; });
  willChoose(folder / "take.play");
  trigger("saveScript");
  EXPECT_THAT(notice(), StartsWith("Saved"));
  const Outcome test = run({XGE_PROGRAM, "test", "take.play"}, folder.path());
  EXPECT_EQ(test.status, 0) << test.out << test.err;

  willChoose(folder / "take.png");
  trigger("saveScreenshot");
  willChoose(folder / "take.gif");
  willFillIn("QInputDialog", [](QDialog& dialog) {
    auto& seconds = static_cast<QInputDialog&>(dialog);
    seconds.setIntValue(seconds.intMaximum());
  });
  trigger("saveGif");
  run({XGE_PROGRAM, "sim", "game.xml", "--play", "take.play", "--screenshot", "sim.png", "--gif", "sim.gif"},
      folder.path());
  EXPECT_EQ(read("take.png"), read("sim.png"));
  EXPECT_EQ(read("take.gif"), read("sim.gif"));
}

TEST_F(Studying, ATestOfAnEditedGameIsOfWhatIsOnTheDisk) {
  openPaused();
  step(20);
  replace("<x>4</x>", "<x>3+</x>");
  trigger("saveScript");
  EXPECT_THAT(notice(), HasSubstr("cannot be saved"));
  replace("3+", "3");
  waitFor([&] { return std::abs(value("ball.vx")) == 3; });
  willAnswer(QMessageBox::Save);
  willAnswer(QMessageBox::Save);
  willChoose(folder / "take.play");
  trigger("saveScript");
  EXPECT_THAT(questions, testing::ElementsAre(HasSubstr("Save your edits"), HasSubstr("end somewhere else")));
  EXPECT_EQ(run({XGE_PROGRAM, "test", "take.play"}, folder.path()).status, 0);
}

TEST_F(Studying, TheAuthorsTextStaysPlainText) {
  const std::string markup = "<b>[*]&amp;";
  std::string text = court().xml();
  text.insert(text.find("<window name='") + 14, "&lt;b>[*]&amp;amp;");
  open(text);
  tree().expand(row({"Game"}));
  const QPoint title = tree().visualRect(row({"Game", "title"})).center();
  EXPECT_THAT(tipAt(*tree().viewport(), title), StartsWith("title: " + markup));
  enter("objectSearch", markup.c_str());
  EXPECT_THAT(notice(), HasSubstr(markup));
  for (const QLabel* label : window->findChildren<QLabel*>()) {
    if (label->isVisible() && !label->isWindow()) {
      EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
    }
  }
  trigger("twoWindows");
  EXPECT_THAT(part<QWidget>(gui::gameViewName).windowHandle()->title().toStdString(), StartsWith(markup));
}

}  // namespace
}  // namespace xge::test
