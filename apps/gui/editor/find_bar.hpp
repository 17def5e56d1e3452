#pragma once

#include <QPointer>
#include <QTextDocument>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace xge::gui {

class CodeView;

/// Finds and replaces plain text in one view.
class FindBar : public QWidget {
public:
  explicit FindBar(QWidget* parent);

  /// May be null.
  void setView(CodeView* view);
  /// Shows the bar, with the selected text to find.
  void start();
  /// Both go round the end of the text.
  void findNext();
  void findPrevious();

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  Qt::CaseSensitivity sensitivity() const;
  QTextCursor matchFrom(int position, QTextDocument::FindFlags flags = {}) const;
  void find(int position, QTextDocument::FindFlags flags = {});
  void replace();
  void replaceAll();
  void showMatches();
  void finish();

  QPointer<CodeView> view_;
  QLineEdit* sought_;
  QLineEdit* replacement_;
  QCheckBox* matchCase_;
  QLabel* outcome_;
};

}  // namespace xge::gui
