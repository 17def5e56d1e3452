#include "editor/cursor_text.hpp"

#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>

#include "editor/plain_text.hpp"

namespace xge::gui {
namespace {

QString linesOf(const QTextDocument& document) {
  return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

}  // namespace

std::string utf8Of(const QTextDocument& document) { return linesOf(document).toStdString(); }

CursorText::CursorText(const QTextCursor& at) : position_(at.position()) {
  const QString lines = linesOf(*at.document());
  text = QStringView(lines).first(position_).toUtf8().toStdString();
  cursor = text.size();
  text += QStringView(lines).sliced(position_).toUtf8().toStdString();
}

int CursorText::positionOf(std::size_t offset) const {
  const auto [from, to] = std::minmax(offset, cursor);
  const auto length = static_cast<int>(fromUtf8(std::string_view(text).substr(from, to - from)).size());
  return offset < cursor ? position_ - length : position_ + length;
}

QString indentOf(const QString& line) {
  const auto isInk = [](QChar letter) { return letter != ' ' && letter != '\t'; };
  return line.first(std::ranges::find_if(line, isInk) - line.begin());
}

QTextCursor selectionOf(QTextDocument* document, int from, int to) {
  QTextCursor cursor(document);
  cursor.setPosition(from);
  cursor.setPosition(to, QTextCursor::KeepAnchor);
  return cursor;
}

}  // namespace xge::gui
