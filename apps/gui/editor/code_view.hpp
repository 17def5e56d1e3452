#pragma once

#include <QPlainTextEdit>
#include <vector>

#include "editor/highlighter.hpp"
#include "xge/diagnostic.hpp"

namespace xge::gui {

/// Shows XML: colours, line numbers, the marks of problems, and tooltips.
class CodeView : public QPlainTextEdit {
public:
  explicit CodeView(QWidget* parent = nullptr);

  /// The marks move with the text until the next call.
  void mark(const std::vector<Diagnostic>& problems);
  void markMatches(const QString& text, Qt::CaseSensitivity sensitivity);

  /// Both count from 1, as in a `Diagnostic`. A place beyond the text gives the nearest in it.
  QTextCursor cursorAt(int line, int column) const;
  /// Puts the cursor there, in the middle of the view, and takes the focus.
  void reveal(const QTextCursor& cursor);
  int line() const;
  int column() const;

protected:
  bool viewportEvent(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  QMimeData* createMimeDataFromSelection() const override;
  void insertFromMimeData(const QMimeData* source) override;

private:
  struct Mark {
    QTextCursor range;
    Severity severity;
    QString message;
  };

  QTextCursor rangeOf(const Diagnostic& problem) const;
  QString messagesIn(int from, int to) const;
  QString tipAt(QPoint point) const;
  void showSelections();
  void fitGutter();
  void paintGutter();

  Highlighter highlighter_;
  QWidget* gutter_;
  std::vector<Mark> marks_;
};

}  // namespace xge::gui
