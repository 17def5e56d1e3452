#pragma once

#include <QString>
#include <cstddef>
#include <string>

class QTextCursor;
class QTextDocument;

namespace xge::gui {

/// A document in UTF-8, as the engine's completion reads it.
std::string utf8Of(const QTextDocument& document);

/// That, and a cursor's place in it.
struct CursorText {
  explicit CursorText(const QTextCursor& at);

  /// The document's position for a place in `text`.
  int positionOf(std::size_t offset) const;

  std::string text;
  std::size_t cursor = 0;

private:
  int position_;
};

/// The white space that a line starts with.
QString indentOf(const QString& line);

QTextCursor selectionOf(QTextDocument* document, int from, int to);

}  // namespace xge::gui
