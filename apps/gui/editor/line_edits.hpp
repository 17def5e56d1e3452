#pragma once

#include <QString>

class QTextCursor;
class QTextDocument;

/// Edits to the lines that a cursor touches. Each is one step to undo.
namespace xge::gui {

/// One level of the indentation that the document already uses.
QString indentUnitOf(const QTextDocument& document);

void indentLines(QTextCursor cursor);
void unindentLines(QTextCursor cursor);

/// Puts the lines in a comment, or takes away the comment that they lie in.
void toggleComment(QTextCursor cursor);

}  // namespace xge::gui
