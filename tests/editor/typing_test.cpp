#include <QLineEdit>
#include <QListWidget>
#include <array>
#include <random>

#include "editor/desk.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

class Typing : public Desk {
public:
  bool isSuggesting() const { return view().findChild<QListWidget*>("completions")->isVisible(); }
};

TEST_F(Typing, ClosesATagAndIndentsWithinIt) {
  openAt("<game>\n\t<objects>|\n</game>");
  type("\n<trait>\n");
  EXPECT_EQ(shown(), "<game>\n\t<objects>\n\t\t<trait>\n\t\t\t|\n\t\t</trait>\n</game>");
}

TEST_F(Typing, AddsNoEndThatIsThereAlready) {
  openAt("<game><objects|</objects></game>");
  type("><trait /><!-- <a> -->");
  EXPECT_EQ(shown(), "<game><objects><trait /><!-- <a> -->|</objects></game>");
}

TEST_F(Typing, FinishesAClosingTagAtItsOpenersIndent) {
  openAt("<game>\n  <objects>\n      |\n</game>");
  type("</");
  EXPECT_EQ(shown(), "<game>\n  <objects>\n  </objects>|\n</game>");
}

TEST_F(Typing, AGameTypedInFullComesOutAsItWasWritten) {
  std::string keys = gameText();
  for (std::size_t indent = 0; (indent = keys.find("\n ")) != std::string::npos;) keys.erase(indent + 1, 1);
  openAt("|");
  type(keys);
  EXPECT_EQ(shown(), gameText() + "|");
}

TEST_F(Typing, TabIndentsTheSelectedLinesAndShiftTabGoesBack) {
  openAt("<a>\n  <b|/>\n\n  <c/>\n|</a>");
  press(Qt::Key_Tab);
  EXPECT_EQ(shown(), "<a>\n    <b/>\n\n    <c/>\n|</a>");
  for (int count = 0; count < 3; ++count) press(Qt::Key_Backtab, Qt::ShiftModifier);
  EXPECT_EQ(shown(), "<a>\n<b/>\n\n<c/>\n|</a>");
}

TEST_F(Typing, CommentsOutLinesThatHaveCommentsAndBringsThemBack) {
  openAt("<a>\n  <b|/><!-- note -->\n  <row>---</row>|\n</a>");
  const QString original = view().toPlainText();
  press(Qt::Key_Slash, Qt::ControlModifier);
  EXPECT_EQ(view().toPlainText().toStdString(),
            "<a>\n  <!-- <b/><!-&#45; note -&#45;>\n  <row>-&#45;&#45;</row> -->\n</a>");
  press(Qt::Key_Slash, Qt::ControlModifier);
  EXPECT_EQ(view().toPlainText().toStdString(), original.toStdString());
}

TEST_F(Typing, CompletesATagAndTabsThroughItsBlanks) {
  openAt("<game><objects><object name='a'>|</object></objects></game>");
  type("<pos");
  EXPECT_THAT(label("completionHelp"), HasSubstr("The top left"));
  type("\n1\tsq\n4\t\t\t");
  EXPECT_THAT(shown(), HasSubstr("<position><x>1</x><y>sqrt(4)</y></position>  |</object>"));
}

TEST_F(Typing, CompletesANameFromAnotherFileAfterOddCharacters) {
  write("more.xml", "<part><sounds><sound name='ping'/><sound name='p\u00F6ng'/></sounds></part>");
  openAt("<game><include file='more.xml'/><states><state>|</state></states></game>");
  view().insertPlainText("<!-- \U0001F400 -->");
  type("<mus\n");
  press(Qt::Key_Down);
  type("\n\"");
  EXPECT_THAT(shown(), HasSubstr("<music sound=\"p\u00F6ng\"| />"));
}

TEST_F(Typing, GoesToADeclarationInAnotherFile) {
  write("more.xml", "<part><!-- \u20AC --><sounds><sound name='ping'/></sounds></part>");
  openAt("<game><include file='more.xml'/><states><state><music sound='pi|ng'/></state></states></game>");
  press(Qt::Key_F12);
  EXPECT_THAT(shown(), HasSubstr("<sounds>|<sound "));
}

TEST_F(Typing, UndoTakesBackAnyRunOfKeys) {
  constexpr std::string_view keys = "<<//>>\"'= \n\n\t!-.(sobx";
  constexpr std::array others{Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Up,     Qt::Key_Down,
                              Qt::Key_Left,      Qt::Key_End,    Qt::Key_Backtab};
  constexpr std::array actions{"comment", "complete", "goToDeclaration", "nextProblem", "undo"};
  const std::string original = gameText("\U0001F400\xE9", "\r\n\r");
  open(original);
  std::minstd_rand dice(1);
  for (int count = 0; count < 1500; ++count) {
    type(keys.substr(dice() % keys.size(), 1));
    if (dice() % 3 == 0) {
      press(others.at(dice() % others.size()), dice() % 4 == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    }
    if (dice() % 15 == 0) trigger(actions.at(dice() % actions.size()));
  }
  ASSERT_TRUE(editor.isModified());
  while (view().document()->isUndoAvailable()) trigger("undo");
  EXPECT_FALSE(editor.isModified());
  saveAs(folder / "copy.xml");
  EXPECT_EQ(read("copy.xml"), original);
}

TEST_F(Typing, TheListComesWhenAskedForAndGoesWhenLeft) {
  openAt("<game>\n|\n</game>");
  EXPECT_FALSE(isSuggesting());
  press(Qt::Key_Space, Qt::ControlModifier);
  EXPECT_TRUE(isSuggesting());
  press(Qt::Key_Escape);
  EXPECT_FALSE(isSuggesting());
  type("<w");
  EXPECT_TRUE(isSuggesting());
  press(Qt::Key_Left);
  EXPECT_FALSE(isSuggesting());
}

TEST_F(Typing, FindsRoundTheEndAndReplaces) {
  openAt("ball Ball| ball");
  press(Qt::Key_F, Qt::ControlModifier);
  type("ball\n");
  EXPECT_EQ(shown(), "ball| Ball ball");
  EXPECT_EQ(label("findOutcome"), "3 found");
  editor.findChild<QLineEdit*>("replacement")->setText("balls");
  click("Match case");
  click("Replace all");
  EXPECT_EQ(view().toPlainText().toStdString(), "balls Ball balls");
  trigger("undo");
  EXPECT_FALSE(editor.isModified());
  press(Qt::Key_Escape);
  EXPECT_TRUE(view().hasFocus());
}

TEST_F(Typing, TheTextGrowsAndShrinks) {
  open(gameText());
  const int size = view().font().pointSize();
  trigger("largerText");
  EXPECT_EQ(view().font().pointSize(), size + 1);
  trigger("smallerText");
  EXPECT_EQ(view().font().pointSize(), size);
}

}  // namespace
}  // namespace xge::test
