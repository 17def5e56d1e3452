#include "editor/line_edits.hpp"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>

#include "editor/cursor_text.hpp"
#include "language/completion/markup_lexer.hpp"

namespace xge::gui {
namespace {

struct Lines {
  /// A selection that ends at the start of a line does not take that line in.
  explicit Lines(const QTextCursor& cursor)
      : first(cursor.document()->findBlock(cursor.selectionStart())),
        last(cursor.document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0))) {}

  QTextBlock first;
  QTextBlock last;
};

template <typename Edit>
void editLines(QTextCursor& cursor, const Edit& edit) {
  const Lines lines(cursor);
  cursor.beginEditBlock();
  for (QTextBlock line = lines.first; line != lines.last.next(); line = line.next()) edit(line);
  cursor.endEditBlock();
}

/// A comment cannot hold two hyphens in a row, so the second is spelt out while it is in one.
const QLatin1String spelledHyphen("&#45;");

void comment(QTextDocument* document, const QString& text, int from, int to) {
  selectionOf(document, to, to).insertText(" -->");
  for (int place = to - 1; place > from; --place) {
    if (text[place] == '-' && text[place - 1] == '-') {
      selectionOf(document, place, place + 1).insertText(spelledHyphen);
    }
  }
  selectionOf(document, from, from).insertText("<!-- ");
}

void uncomment(QTextDocument* document, const QString& text, int from, int to) {
  const int start = from + (text[from + 4] == ' ' ? 5 : 4);
  const int end = std::max(start, to - (text[to - 4] == ' ' ? 4 : 3));
  selectionOf(document, end, to).removeSelectedText();
  const auto length = static_cast<int>(spelledHyphen.size());
  for (int place = end - length; place > start; --place) {
    if (QStringView(text).sliced(place).startsWith(spelledHyphen)) {
      selectionOf(document, place, place + length).insertText("-");
    }
  }
  selectionOf(document, from, start).removeSelectedText();
}

}  // namespace

QString indentUnitOf(const QTextDocument& document) {
  for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
    const QString text = line.text();
    QString indent = indentOf(text);
    if (!indent.isEmpty() && QStringView(text).sliced(indent.size()).startsWith('<')) return indent;
  }
  return "  ";
}

void indentLines(QTextCursor cursor) {
  const QString unit = indentUnitOf(*cursor.document());
  editLines(cursor, [&](const QTextBlock& line) {
    if (line.length() > 1) QTextCursor(line).insertText(unit);
  });
}

void unindentLines(QTextCursor cursor) {
  const QString unit = indentUnitOf(*cursor.document());
  editLines(cursor, [&](const QTextBlock& line) {
    const QString indent = indentOf(line.text());
    const qsizetype count =
        indent.startsWith('\t') ? 1 : std::min(indent.size(), unit == '\t' ? 4 : unit.size());
    selectionOf(cursor.document(), line.position(), line.position() + static_cast<int>(count))
        .removeSelectedText();
  });
}

void toggleComment(QTextCursor cursor) {
  const Lines lines(cursor);
  const QString text = cursor.document()->toRawText();
  int from = lines.first.position();
  int to = lines.last.position() + lines.last.length() - 1;
  while (from < to && text[from].isSpace()) ++from;
  while (to > from && text[to - 1].isSpace()) --to;

  const std::string bytes = text.toLatin1().toStdString();
  completion::MarkupLexer lexer(bytes);
  auto token = lexer.next();
  while (token && static_cast<int>(token->end()) <= from) token = lexer.next();
  cursor.beginEditBlock();
  if (token && token->kind == completion::Token::Kind::comment && static_cast<int>(token->end()) >= to &&
      lexer.state() == completion::MarkupLexer::State::content) {
    uncomment(cursor.document(), text, static_cast<int>(token->start), static_cast<int>(token->end()));
  } else {
    comment(cursor.document(), text, from, to);
  }
  cursor.endEditBlock();
}

}  // namespace xge::gui
