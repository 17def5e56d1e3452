#pragma once

#include <QFrame>
#include <QTextCursor>
#include <QTimer>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "xge/completion.hpp"

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace xge::gui {

/// The list of completions at the cursor. It lies over the view and is no popup, since a popup would take the
/// keyboard from the window's shortcuts.
class Suggester : public QFrame {
public:
  using OtherTexts = std::function<std::vector<std::string_view>()>;

  /// It belongs to the view.
  Suggester(QPlainTextEdit& view, OtherTexts otherTexts);

  /// Shows all that fits here, even if nothing has been typed.
  void suggest();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  bool press(const QKeyEvent& key);
  bool choose(const QKeyEvent& key);
  void refresh();
  void place();
  void dismiss();
  /// False if the text has it already.
  bool accept();
  bool goToNextBlank();
  void enterBlank();

  QPlainTextEdit& view_;
  OtherTexts otherTexts_;
  QListWidget* list_;
  QLabel* help_;
  QTimer soon_;
  bool wasAskedFor_ = false;
  std::vector<Completion> items_;
  QTextCursor word_;                ///< What an item replaces.
  QTextCursor written_;             ///< The start of the last item that had blanks.
  std::deque<QTextCursor> blanks_;  ///< Those of them that Tab has yet to visit, and then its end.
};

}  // namespace xge::gui
