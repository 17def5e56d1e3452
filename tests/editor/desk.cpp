#include "editor/desk.hpp"

#include <QtTest/qtestkeyboard.h>

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QTabWidget>

namespace xge::test {
namespace {

[[maybe_unused]] const auto* const application =
    testing::AddGlobalTestEnvironment(new Application([] { qputenv("QT_QPA_PLATFORM", "offscreen"); }));

}  // namespace

std::string gameText(const std::string& title, const std::string& more) {
  return "<game>\n  <window name=\"" + title + R"(">
    <width>200</width><height>100</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>)" +
         more + R"(
  <objects>
    <object name="ball">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>10</x><y>20</y></position>
    </object>
  </objects>
  <states><state name="play"><shows><show object="ball" /></shows></state></states>
</game>
)";
}

Desk::Desk() {
  QObject::connect(&editor, &gui::GameEditor::loaded,
                   [this](const Edition& edition) { editions.push_back(edition); });
  editor.resize(800, 600);
  editor.show();
  editor.activateWindow();
  waitFor([&] { return editor.isActiveWindow(); });
}

void Desk::saveAs(const std::filesystem::path& file) {
  willChoose(file);
  trigger("saveAs");
}

void Desk::open(const std::string& bytes) {
  write("game.xml", bytes);
  editor.open(folder / "game.xml");
  nextEdition();
  editor.setFocus();
}

void Desk::openAt(std::string text) {
  const std::size_t from = text.find('|');
  const std::size_t to = std::max(text.rfind('|') - 1, from);
  const bool selects = text.rfind('|') != from;
  std::erase(text, '|');
  open(text);
  QTextCursor cursor = view().textCursor();
  cursor.setPosition(static_cast<int>(from));
  if (selects) cursor.setPosition(static_cast<int>(to), QTextCursor::KeepAnchor);
  view().setTextCursor(cursor);
}

Edition Desk::nextEdition() {
  waitFor([&] { return editions.size() > editionsSeen_; });
  return editions[editionsSeen_++];
}

std::string Desk::nextTitle() {
  const Edition edition = nextEdition();
  return edition.game ? edition.game->window().title : toText(edition.diagnostics.at(0));
}

QPlainTextEdit& Desk::view() const {
  return *editor.findChild<QTabWidget*>()->currentWidget()->findChild<QPlainTextEdit*>();
}

std::string Desk::shown() const {
  return view().toPlainText().insert(view().textCursor().position(), '|').toStdString();
}

void Desk::replace(const char* from, const QString& to) const {
  view().moveCursor(QTextCursor::Start);
  ASSERT_TRUE(view().find(from, QTextDocument::FindCaseSensitively)) << from;
  view().insertPlainText(to);
}

void Desk::type(std::string_view keys) const {
  for (const char key : keys) {
    if (key == '\n' || key == '\t') {
      press(key == '\n' ? Qt::Key_Return : Qt::Key_Tab);
    } else {
      QTest::keyClick(editor.focusWidget(), key);
      QCoreApplication::processEvents();
    }
  }
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
  QTest::keyClick(editor.focusWidget(), key, modifiers);
  QCoreApplication::processEvents();
}

void Desk::trigger(const char* action) const { editor.findChild<QAction*>(action)->trigger(); }

void Desk::click(const QString& button) const {
  for (QAbstractButton* each : editor.findChildren<QAbstractButton*>()) {
    if (each->isVisible() && each->text().startsWith(button)) return each->click();
  }
  FAIL() << "there is no button " << button.toStdString();
}

std::string Desk::label(const char* name) const {
  for (const QLabel* each : editor.findChildren<QLabel*>(name)) {
    EXPECT_EQ(each->textFormat(), Qt::PlainText);
    if (each->isVisible()) return each->text().toStdString();
  }
  return "";
}

}  // namespace xge::test
