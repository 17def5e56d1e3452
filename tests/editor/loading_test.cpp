#include <QListWidget>
#include <QTabWidget>
#include <QTextBlock>

#include "editor/desk.hpp"
#include "editor/file_format.hpp"
#include "xge/draw.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Loading = Desk;

const std::string include = "<include file=\"parts/more.xml\" />";
const std::string part = "<part>\n<variables><variable name=\"lives\">3</variable></variables>\n</part>\n";

double livesIn(const Edition& edition) { return edition.start.value().globals().at(0).value; }

TEST_F(Loading, PlaysTheUnsavedText) {
  open(gameText());
  replace("First", "Second");
  EXPECT_EQ(nextTitle(), "Second");
  EXPECT_EQ(read("game.xml"), gameText());
}

TEST_F(Loading, DropsALoadThatTheTextHasMovedOnFrom) {
  write("game.xml", gameText());
  editor.open(folder / "game.xml");
  replace("First", "Second");
  editor.setParser(defaultXmlParser());
  replace("Second", "Third");
  EXPECT_EQ(nextTitle(), "Third");
}

TEST_F(Loading, StartsFromTheNewestSeed) {
  write("game.xml", gameText());
  editor.open(folder / "game.xml");
  editor.setSeed(7);
  EXPECT_EQ(nextEdition().start.value().seed(), 7);
}

TEST_F(Loading, AFileThatCannotBeOpenedLeavesAllAsItWas) {
  open(gameText());
  replace("First", "Second");
  EXPECT_THAT(errorOf([&] { editor.open(folder / "absent.xml"); }), HasSubstr("absent.xml"));
  EXPECT_THAT(errorOf([&] { editor.open(folder.path()); }), HasSubstr("cannot read"));
  EXPECT_TRUE(editor.isModified());
  EXPECT_EQ(nextTitle(), "Second");
}

TEST_F(Loading, MarksAnErrorAndLeadsToIt) {
  open(gameText());
  replace("<x>10", "<!--\U0001F400--><x>1 + bal.x");
  EXPECT_FALSE(nextEdition().game);
  EXPECT_EQ(label("outcome"), "1 error, 0 warnings");
  EXPECT_THAT(editor.findChild<QListWidget*>("problems")->item(0)->text().toStdString(),
              StartsWith("game.xml:9:25: error: "));
  const QTextEdit::ExtraSelection squiggle = view().extraSelections().back();
  EXPECT_EQ(squiggle.format.underlineStyle(), QTextCharFormat::WaveUnderline);
  EXPECT_EQ(squiggle.cursor.selectedText().toStdString(), "bal.x");
  const QPoint place = view().cursorRect(squiggle.cursor).center();
  EXPECT_THAT(tipAt(*view().viewport(), place - QPoint(10, 0)), HasSubstr("did you mean 'ball.x'?"));
  EXPECT_THAT(tipAt(*view().findChild<QWidget*>("gutter"), {3, place.y()}), HasSubstr("'bal.x'"));
  press(Qt::Key_F8);
  EXPECT_THAT(shown(), HasSubstr("-->|<x>"));

  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_TRUE(nextEdition().game);
  EXPECT_EQ(label("outcome"), "No problems");
}

TEST_F(Loading, UnderlinesTheWordAtFault) {
  open(gameText("First",
                R"(<sounds><sound name="sinew" wave="sin"><note pitch="A4">1</note></sound></sounds>)"));
  QTextCursor squiggle = view().extraSelections().back().cursor;
  EXPECT_EQ(squiggle.selectedText().toStdString(), "sin");
  EXPECT_EQ(view().document()->characterAt(squiggle.selectionEnd()), '"');
}

TEST_F(Loading, TooltipsShowMarkupAsText) {
  open(gameText());
  replace("false", "&lt;b>x&lt;/b>");
  nextEdition();
  const int row = view().cursorRect().center().y();
  EXPECT_THAT(tipAt(*view().findChild<QWidget*>("gutter"), {3, row}), HasSubstr("'<b>x</b>'"));
  editor.goTo((folder / "game.xml").string(), 8, 9);
  EXPECT_THAT(tipAt(*view().viewport(), view().cursorRect().center()),
              StartsWith("<sprite>: What an object looks like."));
}

TEST_F(Loading, ShowsTheReviewsWarnings) {
  open(gameText("First", "<variables><variable name=\"idle\">1</variable></variables>"));
  EXPECT_TRUE(editions.back().game);
  EXPECT_THAT(editions.back().diagnostics.at(0).message, HasSubstr("'idle'"));
  EXPECT_EQ(label("outcome"), "0 errors, 1 warning");
}

TEST_F(Loading, UsesTheUnsavedTextOfAPart) {
  write("parts/more.xml", part);
  open(gameText("First", include));
  editor.goTo((folder / "parts/more.xml").string(), 2, 12);
  EXPECT_THAT(shown(), HasSubstr("<variables>|<variable"));
  replace("3", "5");
  EXPECT_EQ(livesIn(nextEdition()), 5);
  EXPECT_EQ(editor.findChild<QTabWidget*>()->tabText(1).toStdString(), "more.xml*");
  trigger("save");
  EXPECT_THAT(read("parts/more.xml"), HasSubstr(">5<"));
}

TEST_F(Loading, EditsAPartInTheAssetsBesideTheFolder) {
  write("assets/more.xml", part);
  write("games/game.xml", gameText("First", "<include file=\"assets\\more.xml\" />"));
  editor.open(folder / "games/game.xml");
  nextEdition();
  editor.findChild<QTabWidget*>()->setCurrentIndex(1);
  replace("3", "oops");
  const Diagnostic error = nextEdition().diagnostics.at(0);
  EXPECT_TRUE(std::filesystem::equivalent(error.file, folder / "assets/more.xml"));
  EXPECT_EQ(view().extraSelections().back().cursor.selectedText().toStdString(), "oops");
}

TEST_F(Loading, TabsComeAndGoWithTheIncludes) {
  const auto tabCount = [&] { return editor.findChild<QTabWidget*>()->count(); };
  open(gameText("First", include));
  EXPECT_EQ(tabCount(), 1);
  write("parts/more.xml", part);
  EXPECT_EQ(livesIn(nextEdition()), 3);
  EXPECT_EQ(tabCount(), 2);
  replace(include.c_str(), "");
  nextEdition();
  EXPECT_EQ(tabCount(), 1);
}

TEST_F(Loading, OpensNoPartThatTheGameMayNotRead) {
  write("more.xml", part);
  write("games/game.xml", gameText("First", "<include file=\"../more.xml\" />"));
  editor.open(folder / "games/game.xml");
  EXPECT_THAT(nextTitle(), HasSubstr("leads outside"));
  EXPECT_EQ(editor.findChild<QTabWidget*>()->count(), 1);
}

TEST_F(Loading, LoadsAgainWhenAnImageChangesAndKeepsTheEdits) {
  open(gameText());
  replace("<circle><radius>4</radius></circle>", "<image><path>ball.png</path></image>");
  EXPECT_THAT(nextTitle(), HasSubstr("no such file"));
  savePng({1, 1, {{255, 0, 0, 255}}}, folder / "ball.png");
  EXPECT_THAT(nextEdition().game.value().assetPaths(), testing::ElementsAre("ball.png"));
}

TEST_F(Loading, AFileTooLargeToEditIsStillPlayedAndWatched) {
  const std::string padding(gui::FileFormat::mostBytes, ' ');
  open(gameText("First", padding));
  EXPECT_TRUE(editions.back().game);
  EXPECT_THAT(label("refusal"), HasSubstr("larger than"));
  EXPECT_FALSE(view().isVisible());
  write("game.xml", gameText("Second", padding));
  EXPECT_EQ(nextTitle(), "Second");
  write("game.xml", gameText("Third"));
  waitFor([&] { return view().isVisible(); });
  EXPECT_THAT(shown(), HasSubstr("Third"));
}

TEST_F(Loading, ColoursFollowThePaletteAndTheComments) {
  const auto colourOfLine = [&](int line) {
    editor.grab();
    return view().document()->findBlockByNumber(line).layout()->formats().at(0).format.foreground().color();
  };
  open(gameText());
  const QColor tag = colourOfLine(6);
  EXPECT_LT(tag.lightness(), 128);
  type("<!--");
  EXPECT_NE(colourOfLine(6), tag);
  trigger("undo");
  editor.setPalette(QPalette(Qt::white, Qt::black, Qt::gray, Qt::gray, Qt::gray, Qt::white, Qt::black));
  EXPECT_GT(colourOfLine(6).lightness(), 128);
}

}  // namespace
}  // namespace xge::test
