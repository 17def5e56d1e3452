#pragma once

#include <QColor>
#include <QString>

#include "xge/diagnostic.hpp"

class QPalette;
class QTextBlock;
class QTextDocument;

namespace xge::gui {

/// Colours that can be read on a palette's base.
struct Theme {
  explicit Theme(const QPalette& palette);

  QColor of(Severity severity) const { return severity == Severity::error ? error : warning; }

  QColor tag, attribute, value, comment, error, warning, match, currentLine;
};

/// Colours only the lines that are on show, where `QSyntaxHighlighter` would do the whole file at each
/// `<!--`.
class Highlighter {
public:
  explicit Highlighter(QTextDocument& document) : document_(document) {}

  void noteChangeAt(int position);
  /// Text to mark wherever it is found.
  void setSought(const QString& text, Qt::CaseSensitivity sensitivity);
  void colour(const QTextBlock& first, int lines, const Theme& theme);

private:
  QTextDocument& document_;
  int linesKnown_ = 0;  ///< From the top, those whose `userState` says what they leave open.
  QString sought_;
  Qt::CaseSensitivity sensitivity_ = Qt::CaseInsensitive;
};

}  // namespace xge::gui
