#include "editor/typist.hpp"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTextBlock>

#include "editor/cursor_text.hpp"
#include "editor/line_edits.hpp"
#include "editor/plain_text.hpp"
#include "language/completion/markup_lexer.hpp"
#include "xge/completion.hpp"

namespace xge::gui {
namespace {

QString textBefore(const QTextCursor& cursor) {
  return cursor.block().text().first(cursor.positionInBlock());
}
QString textAfter(const QTextCursor& cursor) {
  return cursor.block().text().sliced(cursor.positionInBlock());
}

}  // namespace

Typist::Typist(QPlainTextEdit& view) : QObject(&view), view_(view) {
  view.installEventFilter(this);
  connect(&view, &QPlainTextEdit::cursorPositionChanged, this, [this] { typedAhead_.clear(); });
}

bool Typist::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress || !press(static_cast<const QKeyEvent&>(*event))) return false;
  view_.ensureCursorVisible();
  return true;
}

bool Typist::press(const QKeyEvent& key) {
  // AltGr comes as Control and Alt together.
  if (key.modifiers().testFlag(Qt::ControlModifier) && !key.modifiers().testFlag(Qt::AltModifier)) {
    return false;
  }
  switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: breakLine(); return true;
    case Qt::Key_Tab: tab(); return true;
    case Qt::Key_Backtab: unindentLines(view_.textCursor()); return true;
    default: return key.text().size() == 1 && !view_.textCursor().hasSelection() && type(key.text().front());
  }
}

bool Typist::type(QChar letter) {
  if (typedAhead_.startsWith(letter)) {
    typedAhead_.remove(0, 1);
    return true;
  }
  if (letter == '/') return finishClosingTag();
  if (letter == '"') return stepOverQuote();
  if (letter == '>') endTag();
  return letter == '>';
}

void Typist::tab() {
  const QTextCursor cursor = view_.textCursor();
  if (cursor.hasSelection()) return indentLines(cursor);
  view_.insertPlainText(indentUnitOf(*view_.document()));
}

void Typist::breakLine() {
  QTextCursor cursor = view_.textCursor();
  cursor.beginEditBlock();
  cursor.removeSelectedText();
  const CursorText at(cursor);
  QString indent = indentOf(textBefore(cursor));
  QString below;
  if (const auto open = openElementAt(at.text, at.cursor); open && indent != textBefore(cursor)) {
    const QTextBlock opening = view_.document()->findBlock(at.positionOf(open->start));
    const QString outer = indentOf(opening.text());
    const bool isAtEnd = textAfter(cursor).startsWith("</");
    const bool isAtStart = open->content == at.cursor;
    if (isAtEnd && isAtStart) below = '\n' + outer;
    if (isAtEnd && !isAtStart) {
      indent = outer;
    } else if (isAtStart || opening == cursor.block()) {
      indent = outer + indentUnitOf(*view_.document());
    }
  }
  cursor.insertText('\n' + indent + below);
  cursor.setPosition(cursor.position() - static_cast<int>(below.size()));
  cursor.endEditBlock();
  view_.setTextCursor(cursor);
}

void Typist::endTag() {
  QTextCursor cursor = view_.textCursor();
  cursor.insertText(">");
  const CursorText at(cursor);
  const int inside = cursor.position();
  const auto open = openElementAt(at.text, at.cursor);
  if (open && open->content == at.cursor && open->lacksEnd && !open->tag.empty()) {
    cursor.insertText("</" + fromUtf8(open->tag) + '>');
    cursor.setPosition(inside);
  }
  view_.setTextCursor(cursor);
}

bool Typist::finishClosingTag() {
  QTextCursor cursor = view_.textCursor();
  const QString before = textBefore(cursor);
  if (!before.endsWith('<')) return false;
  const CursorText at(cursor);
  const auto open = openElementAt(at.text, at.cursor - 1);
  if (!open || completion::isNameByte(at.text[at.cursor])) return false;
  const std::string closing = "</" + open->tag + '>';
  const std::size_t next =
      std::min(at.text.find_first_not_of(completion::whiteSpace, at.cursor), at.text.size());
  const bool isThere = !open->lacksEnd && at.text.compare(next, closing.size(), closing) == 0;
  const bool startsLine = indentOf(before).size() == before.size() - 1;
  const QString outer = indentOf(view_.document()->findBlock(at.positionOf(open->start)).text());
  const int end = isThere ? at.positionOf(next + closing.size()) : cursor.position();
  cursor.setPosition(startsLine ? cursor.block().position() : cursor.position() - 1);
  cursor.setPosition(end, QTextCursor::KeepAnchor);
  cursor.insertText((startsLine ? outer : QString()) + fromUtf8(closing));
  view_.setTextCursor(cursor);
  typedAhead_ = fromUtf8(closing).sliced(2);
  return true;
}

bool Typist::stepOverQuote() {
  const QTextCursor cursor = view_.textCursor();
  const bool closesValue = textAfter(cursor).startsWith('"') && textBefore(cursor).count('"') % 2 == 1;
  if (closesValue) view_.moveCursor(QTextCursor::NextCharacter);
  return closesValue;
}

}  // namespace xge::gui
